#pragma once

#include "games/Game.h"

namespace ringside::highlow {

const Game& game();

} // namespace ringside::highlow
