#pragma once

#include "games/Game.h"

namespace ringside::python {

inline constexpr auto storedName = "python";
/// Scores are kept to three decimals.
constexpr int scoreScale = 1000;

/// What the log calls the game.
Keyword speaker();

/// Imports the game's file in a sandbox, to learn its settings. `name` is as in GameDescription, and `origin`
/// is where it was read from. Throws Error, with the traceback, if that fails.
std::shared_ptr<const Game> importGame(BotFiles files, const QString& mainFile, const QString& name,
                                       const QString& origin, const MatchEnvironment& environment);

/// From what such a game gave as its program(). Nothing is run.
std::shared_ptr<const Game> gameOf(const Program& program);

/// Where it was read from, to suggest when it is replaced. Empty for any other kind of game.
QString originOf(const Game& game);

inline bool isPythonGame(const Game& game) {
    return game.storedName() == QLatin1String(storedName);
}

} // namespace ringside::python
