#pragma once

#include "games/Game.h"

namespace ringside {

/// The languages that have starter bots.
std::vector<Keyword> starterLanguages();
bool hasStarters(const Game& game);

/// Writes a working bot into `folder`, which is made if need be, and returns its file. It replaces nothing.
/// A Python game has one starter, whatever `language` is. Throws UsageError for an unknown language.
QString writeStarter(const QString& folder, const Game& game, const QString& language);

/// The same for a working Python game. Returns its game.py.
QString writeStarterGame(const QString& folder);

} // namespace ringside
