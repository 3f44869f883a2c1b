#pragma once

#include "games/Game.h"
#include "model/Entrant.h"

namespace ringside {

/// Those who played in an earlier tournament, best first and at most `max`, as guests under its term's
/// label.
std::vector<Entrant> entrantsOfTerm(const QString& path, const Game& game, int max);

} // namespace ringside
