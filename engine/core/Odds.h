#pragma once

#include "core/Match.h"

namespace ringside {

/// How one entrant would do if the tournament were run again and again.
struct EntrantOdds {
    EntrantId entrant = 0;
    /// From 0 to 1. A shared title is shared out.
    double champion = 0;
    /// Each error is half a 95% interval.
    double championError = 0;
    double expectedGrade = 0;
    double gradeError = 0;
    /// The 5th, 50th and 95th percentile of its rank.
    int bestPlace = 1;
    int usualPlace = 1;
    int worstPlace = 1;

    bool operator==(const EntrantOdds&) const = default;
};

struct Odds {
    /// Of the rules and entrants that they were worked out for.
    QString basis;
    int runs = 0;
    /// The fewest matches of any pair that the runs drew on; 0 if every match was played.
    int samples = 0;
    /// In entry order.
    std::vector<EntrantOdds> chances;
};

} // namespace ringside
