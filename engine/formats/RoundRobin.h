#pragma once

#include "formats/Format.h"

namespace ringside {

/// Everyone meets everyone, as evenly as the tables allow.
const Format& roundRobin();

/// The rounds in which each pair of `entrants` meets once, and nobody plays twice in a round.
int pairRounds(int entrants);
/// One of those, from 0. Over all of them, each entrant is first about as often as second.
std::vector<std::pair<int, int>> pairsOfRound(int entrants, int round);

} // namespace ringside
