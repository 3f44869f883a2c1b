#pragma once

#include "core/Entrant.h"
#include "games/Game.h"

#include <stop_token>

class QFileInfo;

namespace ringside {

/// The entrants in a file, a folder or an archive, each with its student. A course system's download gives
/// one for each student. Throws Error for an archive that cannot be unpacked.
std::vector<Entrant> entrantsAt(const QFileInfo& place, const Game& game, const std::stop_token& stop);

/// The bot in one student's file, folder or archive.
Entrant replacementAt(const QString& path, const Game& game, const std::stop_token& stop);

/// Those who played in an earlier tournament, best first and at most `most`, as guests under its term's
/// label.
std::vector<Entrant> entrantsOfTerm(const QString& path, const Game& game, int most);

/// Makes guests of the bots that were given by themselves, if a whole class enters beside them.
void settleGuests(std::vector<Entrant>& entrants);

} // namespace ringside
