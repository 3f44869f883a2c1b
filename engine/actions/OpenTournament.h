#pragma once

#include "model/Tournament.h"

namespace ringside {

/// Whether it is a file that Ringside made, in any release.
bool isTournamentFile(const QString& path);
/// Never changes the file.
Tournament openTournament(const QString& path, Tournament::Keeps keeps = Tournament::Keeps::Results);
/// The moves and the bots' notes of one of its results.
MatchRecord readMatch(const QString& path, const MatchResult& result);

/// Of the file as it is now, with its history, even while it is being run. It never replaces a file.
void saveCopy(const QString& path, const QString& copyPath);

} // namespace ringside
