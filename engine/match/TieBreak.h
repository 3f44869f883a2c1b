#pragma once

#include "core/Match.h"

#include <algorithm>

namespace ringside {

/// Gives `result` its seats by calling `playOnce`. Where the format needs a winner, a draw is played again,
/// and at last `tossCoin` gives the seat that loses.
template <typename Play, typename Toss>
void decideMatch(const ScheduledMatch& match, MatchResult& result, const Play& playOnce,
                 const Toss& tossCoin) {
    playOnce();
    if (!match.replays || result.winner()) {
        const bool isContested = std::ranges::count(result.seats, Verdict::Ok, &SeatResult::verdict) > 1;
        result.decidedBy = isContested ? DecidedBy::Play : DecidedBy::Forfeit;
        return;
    }
    for (int replay = 0; replay < *match.replays && !result.winner(); ++replay)
        playOnce();
    result.decidedBy = result.winner() ? DecidedBy::Replay : DecidedBy::Coin;
    if (result.decidedBy == DecidedBy::Coin)
        result.seats[tossCoin()].rank = 2;
}

} // namespace ringside
