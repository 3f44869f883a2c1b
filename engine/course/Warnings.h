#pragma once

#include "model/Tournament.h"

namespace ringside {

/// What could make a grade wrong and is no finding: a line for each choice among a student's bots, for those
/// who can have no grade, for files that do not follow their download's layout, and on a deadline that cannot
/// be applied.
QStringList doubtsAboutSubmissions(const std::vector<Entrant>& entrants, const Settings& settings);

/// A line for each download that was not understood.
QStringList doubtsAboutImports(const std::vector<Import>& imports);

/// What the organiser should look at before grades depend on it: those, and each warning that has no ruling.
QStringList warningsToSettle(const Tournament& tournament);

} // namespace ringside
