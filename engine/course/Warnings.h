#pragma once

#include "store/Tournament.h"

namespace ringside {

/// A line for each choice that was made for a student and may not be theirs, and on a deadline that cannot be
/// applied.
QStringList doubtsAboutSubmissions(const Tournament& tournament);

/// What the organiser should look at before grades depend on it: those, and each warning that has no ruling.
QStringList warningsToSettle(const Tournament& tournament);

} // namespace ringside
