#pragma once

#include "games/Game.h"

namespace ringside {

/// What `--game` takes, but for paths.
QStringList gameNames();

/// A compiled game, a shipped Python game, or one in a file or folder. A Python game is imported in a
/// sandbox. Throws UsageError if there is none, and Error if it does not load.
std::shared_ptr<const Game> loadGame(const QString& nameOrPath, Isolation isolation = Isolation::Bubblewrap,
                                     const std::stop_token& stop = {});

} // namespace ringside
