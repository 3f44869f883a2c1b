#pragma once

#include "games/Game.h"

namespace ringside::highlow {

std::vector<Builtin> highLowBuiltins();

} // namespace ringside::highlow
