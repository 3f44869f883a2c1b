#pragma once

#include "games/Game.h"

namespace ringside::referee {

/// Any game whose rules are kept by an outside program. Its matches have no moves, only what was said.
const Game& game();

} // namespace ringside::referee
