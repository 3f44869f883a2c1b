#pragma once

#include "core/source/FileKind.h"
#include "games/Game.h"

namespace ringside {

/// `game` must outlive it.
BotRecogniser recogniserFor(const Game& game);

} // namespace ringside
