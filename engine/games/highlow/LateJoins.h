#pragma once

#include "games/Game.h"

namespace ringside::highlow {

/// The setting that says at which game each player sits down.
SettingSpec joinsSetting();
/// Why its value does not fit `entered` entrants, of whom `seats` seats play at once; empty if it does.
QString joinsProblem(const Settings& settings, int entered, int seats);
/// The game, from 1, for each seat.
std::vector<int> joiningGames(const MatchSetup& setup, Random& random);

} // namespace ringside::highlow
