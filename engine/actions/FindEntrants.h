#pragma once

#include "intake/Intake.h"
#include "model/Rules.h"

#include <stop_token>

namespace ringside {

/// The unchecked entrants that each argument stands for: "builtin:NAME", "voter:A,B,C", a file,
/// "FILE#FUNCTION", a bot's folder, a folder of bots, an archive or an earlier tournament. "guest:" or
/// "student:" before it says whose they are, and "top:N:" takes a tournament's best. Throws Error if there
/// are none, and UsageError for an unknown built-in.
Intake importEntrants(const QStringList& arguments, const Rules& rules, const std::stop_token& stop = {});

/// The same entrants, for a game's default rules.
std::vector<Entrant> findEntrants(const QString& argument, const Game& game,
                                  const std::stop_token& stop = {});
std::vector<Entrant> findEntrants(const QStringList& arguments, const Game& game,
                                  const std::stop_token& stop = {});

/// The one entrant that `argument` stands for. Throws Error for a field of them.
Entrant findOneEntrant(const QString& argument, const Game& game, const std::stop_token& stop = {});
/// The same with the rules' support files, where a folder or an archive is one student's work.
Entrant findOneEntrant(const QString& argument, const Rules& rules, const std::stop_token& stop = {});

/// An unchecked voter of three entrants.
Entrant voterOf(const std::vector<Entrant>& members);

} // namespace ringside
