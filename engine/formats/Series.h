#pragma once

#include "core/Match.h"

#include <algorithm>
#include <vector>

namespace ringside {

/// One table of a knockout, with all the matches that decide who goes on from it; or a bye.
struct Series {
    /// That of its first match. The number is 0 until that has been played.
    Slot slot;
    std::vector<EntrantId> entrants;
    bool isBye = false;
    /// Set once it is played, if one match is all that it has.
    std::optional<MatchResult> result;
    /// The numbers of those played so far.
    std::vector<int> matches;
    /// One for each entrant, from its first match on, unless it has only one.
    std::vector<double> points;
    /// Empty until it is decided.
    std::vector<EntrantId> winners;
    /// Whether a coin toss or a lot decided it.
    bool wasTossed = false;

    DecidedBy decidedBy() const {
        if (result)
            return result->decidedBy;
        return wasTossed ? DecidedBy::Coin : DecidedBy::Play;
    }

    bool holds(EntrantId entrant) const { return std::ranges::count(entrants, entrant) > 0; }
    bool isWonBy(EntrantId entrant) const { return std::ranges::count(winners, entrant) > 0; }
};

} // namespace ringside
