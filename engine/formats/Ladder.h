#pragma once

#include "formats/Format.h"

namespace ringside {

/// Rounds of tables seated from the top, among entrants who may come, go and change between rounds.
const Format& ladder();

/// The sizes of the tables for `entrants`, from the top. Those beyond their sum sit the round out.
std::vector<int> ladderTables(int entrants, int tableSize, SeatRange seats);

} // namespace ringside
