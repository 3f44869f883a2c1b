#pragma once

#include "core/Match.h"
#include "core/Report.h"

namespace ringside {

/// An entrant's record. One with several seats in a match has played once, as well as its best seat did.
struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int byes = 0;
    int forfeits = 0;
    Total score = 0;

    void add(const MatchResult& result, EntrantId entrant);
};

} // namespace ringside
