#pragma once

#include "model/Entrant.h"
#include "model/Rules.h"

namespace ringside {

/// If a gauntlet has too few entrants for its game, this adds guests to fill the table, so that two bots are
/// enough; and likewise beside a student and a baseline. Each is the game's random built-in, or else a copy
/// of the first rival.
std::vector<Entrant> withFillers(const Rules& rules, std::vector<Entrant> entrants);

/// The same for entrants that may have fillers already. Any that are no longer needed are rejected.
std::vector<Entrant> withFillersAdjusted(const Rules& rules, std::vector<Entrant> entrants);

/// Whether withFillers() added it.
bool isFiller(const Entrant& entrant);

} // namespace ringside
