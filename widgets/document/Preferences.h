#pragma once

#include "document/TournamentDraft.h"

namespace ringside {

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString& path);

/// An empty draft with the game and format that were last used. Rules start from their defaults every time,
/// so that one odd tournament cannot change the next.
TournamentDraft rememberedDraft();
void rememberDraft(const TournamentDraft& draft);

/// The file or folder of the user's own bot for that game; empty if none is known, or it has gone.
QString ownBot(const Game& game);
void rememberOwnBot(const Game& game, const QString& path);

} // namespace ringside
