#pragma once

#include "core/Match.h"
#include "stats/HeadToHead.h"
#include "stats/Ratings.h"

#include <map>

namespace ringside {

/// Each entrant of a match once, at its best seat's rank. A coin toss is the draw that it was. An entrant has
/// forfeited if all its seats have.
std::vector<Finish> finishesOf(const MatchResult& result);
/// The same for comparing entrants in a tournament of that revision. Revision 1 went by their ranks alone, so
/// there two who forfeit together have drawn.
std::vector<Finish> comparedFinishesOf(const MatchResult& result, int revision);
/// Adds one match to the record of `own` against `other`. A forfeit is a loss, even if the other forfeited
/// too.
void addMeeting(HeadToHead& record, const Finish& own, const Finish& other);

/// Everyone's results against everyone whom they met. At a larger table, each pair goes by its two ranks.
class CrossTable {
public:
    CrossTable() = default;
    /// `revision` is the tournament's.
    explicit CrossTable(int revision) : m_revision(revision) {}

    void add(const MatchResult& result);

    /// By opponent.
    const std::map<EntrantId, HeadToHead>& recordsOf(EntrantId entrant) const;
    HeadToHead between(EntrantId entrant, EntrantId opponent) const;
    /// The mean of its scores against each opponent. A half if it has met none.
    double meanOf(EntrantId entrant) const;
    /// The opponent against whom it scored least.
    std::optional<EntrantId> worstOpponentOf(EntrantId entrant) const;

    /// Each beats the next, and the last the first.
    struct Cycle {
        std::array<EntrantId, 3> entrants{};
        /// That of its weakest link, counted with one more win and one more loss, so that more matches weigh
        /// more.
        double strength = 0;
    };

    /// Among each entrant's 40 clearest wins.
    std::vector<Cycle> strongestCycles(std::size_t max) const;

private:
    int m_revision = 2;
    std::vector<std::map<EntrantId, HeadToHead>> m_records;
};

} // namespace ringside
