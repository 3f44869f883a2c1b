#pragma once

#include "model/Rules.h"

namespace ringside {

/// Throws Error if the tournament was tested in an environment and none is in use, since its bots would
/// forfeit for that.
void requireEnvironment(const Rules& rules);

/// A warning that lists how the environments in use differ from the tournament's; empty if they do not.
QString environmentDifference(const Rules& rules);

} // namespace ringside
