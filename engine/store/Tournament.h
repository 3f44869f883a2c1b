#pragma once

#include "core/Entrant.h"
#include "core/Error.h"
#include "formats/Schedule.h"
#include "play/Rules.h"

namespace ringside {

constexpr int mostEntrants = 10'000;

class UnplayableField : public Error {
public:
    using Error::Error;
};

/// A tournament in memory: its rules, entrants and results, without moves or logs. One thread owns each copy.
class Tournament {
public:
    Tournament(Rules rules, std::vector<Entrant> entrants);

    const Rules& rules() const { return *m_rules; }
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    const QString& nameOf(EntrantId entrant) const { return m_entrants[entrant].name; }
    /// The name in each seat of a match.
    QStringList namesIn(const MatchResult& result) const;

    bool isChecked() const;
    bool plays(const Entrant& entrant) const;
    std::vector<EntrantId> field() const;
    /// Throws Error, saying why, if the field is too small or too large for the rules.
    void requirePlayableField() const;

    /// Null until the entrants are checked, and for a field that cannot be played.
    const Schedule* schedule() const { return m_schedule.get(); }
    bool isFinished() const { return m_schedule && m_schedule->isFinished(); }

    /// In schedule order: match n is at n - 1.
    const std::vector<MatchResult>& results() const { return m_results; }
    /// Throws Error unless it is the result that the schedule expects next.
    void record(MatchResult result);

private:
    std::unique_ptr<Rules> m_rules; ///< Apart, so that the schedule's pointers into it survive a move.
    std::vector<Entrant> m_entrants;
    std::unique_ptr<Schedule> m_schedule;
    std::vector<MatchResult> m_results;
};

/// Why `rules` cannot be played with this many entrants; empty if they can.
QString fieldProblem(const Rules& rules, qsizetype entrants);
/// Throws that as UnplayableField.
void requireFieldSize(const Rules& rules, qsizetype entrants);

} // namespace ringside
