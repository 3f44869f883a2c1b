#pragma once

#include "core/source/FileKind.h"
#include "games/Game.h"

namespace ringside {

/// `support` is what every bot is given.
BotRecogniser recogniserFor(const Game& game, const BotFiles& support = {});

/// Whether a file has the words with which a program plays that game, such as "ready".
bool speaksProtocolOf(const Game& game, const BotFile& file);

} // namespace ringside
