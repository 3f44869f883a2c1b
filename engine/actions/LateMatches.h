#pragma once

#include "model/Tournament.h"

namespace ringside {

/// What gives a bot that has no place in the standings as many matches against each baseline as the class
/// had, under `rules`. None unless the format or the rubric has baselines.
std::vector<Change> lateMatchesOf(EntrantId entrant, const Tournament& tournament, const Rules& rules);

} // namespace ringside
