#pragma once

#include "games/Game.h"

namespace ringside::rps {

/// Weakest first.
std::vector<Builtin> rpsBuiltins();

} // namespace ringside::rps
