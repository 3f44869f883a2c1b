#pragma once

#include "games/Game.h"

namespace ringside::sevens {

const Game& game();

} // namespace ringside::sevens
