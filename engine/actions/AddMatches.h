#pragma once

#include "actions/FileToChange.h"

#include <QString>

namespace ringside {

/// Adds that many matches for each close grade, against each baseline that makes it close. They are played by
/// the next run. Returns what came of it, in words. Throws Error unless the tournament is finished.
QString addMatchesForCloseGrades(const FileToChange& target, int matches);

} // namespace ringside
