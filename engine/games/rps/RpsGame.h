#pragma once

#include "games/Game.h"

namespace ringside::rps {

const Game& game();

} // namespace ringside::rps
