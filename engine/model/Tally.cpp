#include "model/Tally.h"

namespace ringside {

void Tally::add(const MatchResult& result, EntrantId entrant) {
    if (result.isBye()) {
        ++byes;
        return;
    }
    bool leads = false;
    for (const SeatResult& seat : result.seats) {
        if (seat.entrant != entrant)
            continue;
        score += seat.score;
        forfeits += seat.verdict == Verdict::Ok ? 0 : 1;
        leads |= seat.rank == 1 && seat.verdict == Verdict::Ok;
    }
    if (result.winningEntrant() == entrant)
        ++won;
    else if (leads)
        ++drawn;
    else
        ++lost;
}

} // namespace ringside
