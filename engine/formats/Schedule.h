#pragma once

#include "formats/Format.h"

#include <deque>
#include <map>

namespace ringside {

/// Numbers the tables that a format asks for, and feeds it their results strictly in that order.
class Schedule {
public:
    /// Each entrant holds `copies` seats at its table. `seatFillers` complete the table of an extra match, in
    /// that order, until it has `tableSize` entrants.
    explicit Schedule(std::unique_ptr<Pairing> pairing, int copies = 1,
                      std::vector<EntrantId> seatFillers = {}, int tableSize = 2);

    /// The tables that are known and have no result yet. They can be played in any order.
    const std::deque<ScheduledMatch>& pending() const { return m_pending; }
    /// Makes those `count` at least, where the format knows them already.
    void planAhead(std::size_t count);
    bool isFinished() const { return m_pending.empty(); }
    /// Whether all that is left is extra matches, which change no rank.
    bool hasFinalStandings() const {
        return isFinished() || (m_pending.front().slot.isUnranked() && m_pending.back().slot.isUnranked());
    }

    /// Takes the result of the first pending table. Throws Error for any other.
    void record(const MatchResult& result);

    bool isBetweenRounds() const { return m_pairing->isBetweenRounds(); }
    bool takesLatecomers() const { return m_pairing->takesLatecomers(); }
    /// Seats the coming round again, if none of it is played yet. Throws Error if it does not fit.
    void apply(const Change& change);
    /// The same, for a ladder's new settings.
    void useSettingsOf(const PairingSetup& setup, int copies);
    /// They follow the ranked matches. `round` is the one in which the class met that guest.
    void addLateMatches(const Change& change, int round);
    LadderState ladderState() const { return m_pairing->ladderState(); }

    /// With the disqualified last.
    std::vector<Standing> standings() const;
    /// From 0. Null until it has begun.
    const Pairing* stage(int index) const { return m_pairing->stage(index); }
    /// Neither counts byes.
    qint64 playedMatches() const { return m_played; }
    qint64 expectedMatches() const { return m_pairing->expectedMatches() + m_extraMatches; }

    double matchesPerEntrant() const;

private:
    void askForMatches();
    void seatRoundAgain();
    std::vector<EntrantId> seatsFor(const Change& change) const;
    void addExtraMatches(const Change& change);
    void appendLateMatches();
    void append(ScheduledMatch table);

    std::unique_ptr<Pairing> m_pairing;
    int m_copies;
    std::vector<EntrantId> m_seatFillers;
    int m_tableSize;
    std::deque<ScheduledMatch> m_pending;
    int m_lastNumber = 0;
    qint64 m_played = 0;
    qint64 m_extraMatches = 0;
    /// By student and guest.
    std::map<std::pair<EntrantId, EntrantId>, int> m_extraOfPair;
    /// With their rounds, until the ranked matches are over.
    std::vector<std::pair<Change, int>> m_lateMatches;
    std::vector<EntrantId> m_disqualified;
};

} // namespace ringside
