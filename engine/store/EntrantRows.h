#pragma once

#include "core/Entrant.h"
#include "core/Match.h"
#include "store/Database.h"

namespace ringside {

void insertEntrant(const Database& database, EntrantId id, const Entrant& entrant);
/// Inserts it, or makes it the new version of the entrant with that id. The old version is kept.
void storeVersion(const Database& database, EntrantId id, const Entrant& entrant);
/// Stores what the check on entry found: the name, whether it built, and the findings.
void updateCheck(const Database& database, EntrantId id, const Entrant& entrant);
std::vector<Entrant> selectEntrants(const Database& database);

} // namespace ringside
