#pragma once

#include "core/Match.h"
#include "model/Entrant.h"

#include <span>

namespace ringside {

class Database;

/// `records` follow the stored ones.
void insertMatches(const Database& database, std::span<const MatchRecord> records,
                   const std::vector<Entrant>& entrants);
/// All the results, in pieces for an Unpacker.
QByteArrayList selectPackedResults(const Database& database);
/// Makes that match the last of a row of results.
void splitResultsAfter(const Database& database, int match);
/// Throws Error for rows that do not fit `result`.
MatchRecord selectRecord(const Database& database, const MatchResult& result);

void selectFramesAndTurnNotes(const Database& database, MatchRecord& record);

// See TournamentFile::hold().
void insertHeldMatches(const Database& database, std::span<const MatchRecord> records);
std::vector<MatchRecord> selectHeldMatches(const Database& database, bool onlyWaiting);

} // namespace ringside
