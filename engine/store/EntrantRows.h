#pragma once

#include "core/Match.h"
#include "model/Entrant.h"
#include "store/Database.h"

namespace ringside {

void insertEntrant(const Database& database, EntrantId id, const Entrant& entrant);
/// Inserts it, or makes it the new version of the entrant with that id. The old version is kept.
void storeVersion(const Database& database, EntrantId id, const Entrant& entrant);
/// Stores what the check on entry found, and which version counts. Rulings are in the history.
void updateCheck(const Database& database, EntrantId id, const Entrant& entrant);
void updateStudents(const Database& database, EntrantId id, const std::vector<Student>& students);
BotSource selectSource(const Database& database, int bot);
std::vector<Entrant> selectEntrants(const Database& database);

/// A regrade's bot or an upload, which is no entrant of the tournament, and so has a negative id.
EntrantId insertReplacement(const Database& database, const Entrant& entrant);
std::optional<Entrant> selectReplacement(const Database& database, EntrantId id);

} // namespace ringside
