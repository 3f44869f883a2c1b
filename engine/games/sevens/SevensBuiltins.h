#pragma once

#include "games/Game.h"

namespace ringside::sevens {

std::vector<Builtin> sevensBuiltins();

} // namespace ringside::sevens
