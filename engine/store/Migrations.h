#pragma once

#include "store/Database.h"

namespace ringside {

/// Brings a file of an older format up to this build's, with one transaction for each format on the way.
void upgradeFile(const Database& database);

/// Makes an older file read as this build's format, and leaves it as it is: the tables that changed are
/// copied to SQLite's temporary database, where they hide the file's own, and upgraded there. Call it inside
/// a transaction. The tables of matches can be read without it.
void upgradeForReading(const Database& database);

} // namespace ringside
