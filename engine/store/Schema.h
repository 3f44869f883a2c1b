#pragma once

#include "store/Database.h"

namespace ringside {

/// The format that this build writes: SQLite's user_version. docs/file-format.md describes it.
constexpr int formatVersion = 2;

void createSchema(const Database& database);
bool hasOurApplicationId(const Database& database);
/// Throws Error unless `database` is a tournament that this build can read.
void requireKnownSchema(const Database& database, const QString& path);

} // namespace ringside
