#pragma once

#include "core/Match.h"
#include "model/Entrant.h"
#include "model/Regrade.h"
#include "store/Database.h"

namespace ringside {

void insertEntrant(const Database& database, EntrantId id, const Entrant& entrant);
/// Inserts it, or makes it the new version of the entrant with that id. The old version is kept.
void storeVersion(const Database& database, EntrantId id, const Entrant& entrant);
/// Stores what the check on entry found, and what the organiser has decided.
void updateCheck(const Database& database, EntrantId id, const Entrant& entrant);
void updateStudents(const Database& database, EntrantId id, const std::vector<Student>& students);
BotSource selectSource(const Database& database, int bot);
std::vector<Entrant> selectEntrants(const Database& database);

void insertRegrade(const Database& database, const Regrade& regrade);
std::vector<Regrade> selectRegrades(const Database& database);

} // namespace ringside
