#pragma once

#include "formats/Format.h"

namespace ringside {

/// The field of `setup`, dealt into `count` groups of about equal strength.
std::vector<PairingSetup> groupsOf(const PairingSetup& setup, int count);

/// Each group plays `format` by itself. The standings go group by group, with the ranks in each.
std::unique_ptr<Pairing> playedInGroups(const Format& format, const std::vector<PairingSetup>& groups);

/// "A", …, "Z", "AA" for a group, from 0.
QString groupName(int group);

} // namespace ringside
