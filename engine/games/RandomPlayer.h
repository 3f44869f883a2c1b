#pragma once

#include "games/Game.h"

namespace ringside {

/// The built-in "random" of every game.
Builtin randomBuiltin();

} // namespace ringside
