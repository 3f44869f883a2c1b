#pragma once

#include "core/Match.h"

#include <span>

namespace ringside {

class Database;

/// `records` follow the stored ones.
void insertMatches(const Database& database, std::span<const MatchRecord> records);
/// All the results, in pieces for an Unpacker.
QByteArrayList selectPackedResults(const Database& database);
/// Throws Error for rows that do not fit `result`.
MatchRecord selectRecord(const Database& database, const MatchResult& result);

} // namespace ringside
