#pragma once

#include "model/Entrant.h"

namespace ringside {

/// Gives each entrant that is a group's work all the members that a roster lists for that group. The roster
/// is a CSV file with a row for each student and a column "Group". Returns what matched and what did not, in
/// words. Throws Error, naming the cause, if nothing matches or it is not sure whose an entrant is.
QString applyRoster(const QByteArray& bytes, const QString& name, std::vector<Entrant>& entrants);

} // namespace ringside
