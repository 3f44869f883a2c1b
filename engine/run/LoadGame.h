#pragma once

#include "games/Game.h"

namespace ringside {

/// What `--game` takes, but for paths.
QStringList gameNames();

struct Rules;

/// With its game and its files read in, and the seed 0.
Rules loadRules(const QString& rulesPath, Isolation isolation, const std::stop_token& stop);

/// A compiled game, a shipped Python game, or one in a file or folder. A Python game is imported in a
/// sandbox. Throws UsageError if there is none, and Error if it does not load.
std::shared_ptr<const Game> loadGame(const QString& nameOrPath, Isolation isolation = Isolation::Bubblewrap,
                                     const std::stop_token& stop = {});

} // namespace ringside
