#pragma once

#include "model/Tournament.h"

namespace ringside {

/// How far an entrant went in a double elimination without a loss that counts.
struct UnbeatenRun {
    int tiers = 0;
    bool wonFinal = false;
    bool hasLost = false;
    /// What happened in each tier that the rubric looks at.
    QStringList story;
};

/// The grades of `grade-tiers`; none in a format to which they do not apply.
std::vector<double> tierGrades(const Tournament& tournament, const Settings& rubric);
/// One for each entrant.
std::vector<UnbeatenRun> unbeatenRuns(const Tournament& tournament, const Settings& rubric, bool withStories);
/// Whether the tiers that are graded have all been played.
bool areTiersSettled(const Tournament& tournament, const Settings& rubric);

} // namespace ringside
