#pragma once

#include "core/Error.h"
#include "core/Odds.h"
#include "core/ResultLog.h"
#include "formats/Schedule.h"
#include "model/Entrant.h"
#include "model/History.h"
#include "model/Rules.h"
#include "model/Tally.h"
#include "stats/HeadToHead.h"

namespace ringside {

constexpr int maxEntrants = 10'000;
constexpr qint64 maxMatches = 10'000'000;

/// Empty unless that many matches are too many.
QString matchCountProblem(qint64 matches);

/// A student's matches against one guest, in the first stage and in extra matches.
struct BaselineRecord {
    HeadToHead results;
    int guestForfeits = 0;
};

/// The entrants of a tournament as they start another: without those who have left it, and unchecked.
std::vector<Entrant> remainingEntrants(std::vector<Entrant> entrants);

class UnplayableField : public Error {
public:
    using Error::Error;
};

/// A tournament in memory: its rules, entrants and results, without moves or logs. One thread owns each copy.
class Tournament {
public:
    /// With Standings, only the latest result can be read, and memory stays flat however many there are.
    enum class Keeps : std::uint8_t { Results, Standings };

    /// `rules` and `entrants` are as the history has left them. Each of its changes is applied when the
    /// results reach its place. Throws Error if one does not fit.
    Tournament(Rules rules, std::vector<Entrant> entrants, History history = {},
               Keeps keeps = Keeps::Results);

    const History& history() const { return m_history; }
    /// The actions that were undone, oldest first.
    const History& undoneActions() const { return m_undone; }
    void setUndoneActions(History actions) { m_undone = std::move(actions); }
    /// Does to the history what storing the results that come next does to the file's.
    void beginRun();
    /// The part of it that decides who meets whom.
    History scheduleHistory() const;
    const std::vector<Import>& imports() const { return m_imports; }
    void setImports(std::vector<Import> imports) { m_imports = std::move(imports); }
    /// The matches in which the game has failed. No later result counts until the organiser has dealt with
    /// them.
    const std::vector<MatchRecord>& waitingMatches() const { return m_waitingMatches; }
    /// Throws Error if one seats somebody unknown.
    void setWaitingMatches(std::vector<MatchRecord> matches);
    const std::vector<Regrade>& regrades() const { return m_regrades; }
    /// Throws UsageError for a setting that is not the rubric's.
    void changeRubric(const SettingValues& values);
    /// Null unless they have been worked out for the rules and entrants as they are now.
    const Odds* odds() const {
        return m_odds && m_schedule && m_odds->basis == oddsInputHash() ? &*m_odds : nullptr;
    }
    void setOdds(std::optional<Odds> odds) { m_odds = std::move(odds); }
    /// A hash of all that the odds depend on.
    QString oddsInputHash() const;
    /// From then on the entrants' checks and rulings stand.
    bool hasBegun() const {
        return !m_results.empty() || (m_rules->format->takesChanges() && !m_changes.empty());
    }

    const std::vector<Change>& changes() const { return m_changes; }
    /// Applies one more, which follows the last result.
    void amend(const Change& change);

    const Rules& rules() const { return *m_rules; }
    /// Those under which a match was played. Only a ladder's can differ from rules().
    const Rules& rulesAt(int match) const;
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    const QString& nameOf(EntrantId entrant) const { return m_entrants[entrant].name; }
    /// The name in each seat of a match.
    QStringList namesIn(const MatchResult& result) const;

    bool seatsPerson() const;
    bool isChecked() const;
    bool plays(const Entrant& entrant) const;
    /// Those whom the format starts with.
    std::vector<EntrantId> field() const;
    /// The guests in the first stage, without the fillers, in the order in which they entered it.
    const std::vector<EntrantId>& baselines() const { return m_baselines; }
    /// False for an entrant whose results were voided, and for its matches.
    bool counts(EntrantId entrant) const { return std::ranges::count(m_voided, entrant) == 0; }
    bool counts(const MatchResult& result) const;
    /// Whether it had been disqualified by the time of that match.
    bool isDisqualifiedAt(EntrantId entrant, int match) const;
    /// The one whose place in the bracket and the standings it has: itself, or a bot that it replaced too
    /// late.
    EntrantId rankedAs(EntrantId entrant) const;
    /// Whether it came too late to have a place in the standings.
    bool isUnplaced(EntrantId entrant) const;
    /// Why the rules cannot be played by this field; empty if they can. Unchecked entrants are taken to play.
    QString fieldProblem() const;
    /// Throws that, or the rubric's problem: as UsageError if a setting is at fault, and otherwise as
    /// UnplayableField.
    void requirePlayableField() const;

    /// Why `grade-baselines` in `rubric` cannot be applied to this field; empty if it can.
    QString rubricProblem(const Settings& rubric) const;
    /// Null until the entrants are checked, and for a field that cannot be played.
    const Schedule* schedule() const { return m_schedule.get(); }
    bool isFinished() const { return m_schedule && m_schedule->isFinished(); }
    /// From 0. Null until it has begun.
    const Pairing* stage(int index) const { return m_schedule ? m_schedule->stage(index) : nullptr; }
    /// "round 3" or "semi-finals", in a stage from 0.
    QString roundName(int stage, int round) const;
    /// The same, with the stage if there are several.
    QString roundName(const Slot& slot) const;

    /// See Schedule::planAhead().
    void planAhead(std::size_t tables) { m_schedule->planAhead(tables); }

    const ResultLog& results() const { return m_results; }
    const Tally& tallyOf(EntrantId entrant) const { return m_tallies[entrant]; }
    BaselineRecord recordAgainst(EntrantId student, EntrantId guest) const;
    /// Throws Error unless it is the result that the schedule expects next.
    void record(const MatchResult& result, const std::vector<Entrant>& latecomers = {});

private:
    bool canSeat(const SeatResult& seat) const;
    bool startsInField(EntrantId entrant) const;
    void applyDueChanges();
    /// Unchecked entrants are taken to play.
    std::vector<EntrantId> expectedField() const;
    int expectedFieldSize() const { return static_cast<int>(expectedField().size()); }
    void applyChange(const Change& change);
    /// The rules after so many of a ladder's changes of settings.
    const Rules& rulesAfter(std::size_t changes) const {
        return changes < m_earlierRules.size() ? *m_earlierRules[changes].second : *m_rules;
    }
    bool hasLeftBeforePlay(EntrantId entrant) const;
    std::vector<EntrantId> withFillersLast(std::vector<EntrantId> field) const;
    PairingSetup setupFor(std::vector<EntrantId> field, const Rules& rules) const;
    void startSchedule();
    void recordAgainstGuests(const MatchResult& result);
    int fillerCount() const;
    QString sizeProblem() const;
    QString settingsProblem() const;

    std::unique_ptr<Rules> m_rules; ///< Apart, so that the schedule's pointers into it survive a move.
    std::vector<Entrant> m_entrants;
    /// Each with the last match that was played under them.
    std::vector<std::pair<int, std::unique_ptr<Rules>>> m_earlierRules;
    std::size_t m_rulesChanged = 0;
    std::vector<EntrantId> m_baselines;
    std::vector<EntrantId> m_voided;
    /// After which match.
    std::map<EntrantId, int> m_disqualified;
    std::unique_ptr<Schedule> m_schedule;
    ResultLog m_results;
    std::vector<Tally> m_tallies;
    /// By student and guest.
    std::map<std::pair<EntrantId, EntrantId>, BaselineRecord> m_baselineRecords;
    History m_history;
    History m_undone;
    // All of those in the history.
    std::vector<Change> m_changes;
    std::vector<Regrade> m_regrades;
    std::vector<Import> m_imports;
    std::vector<MatchRecord> m_waitingMatches;
    std::optional<Odds> m_odds;
    std::size_t m_appliedChanges = 0;
};

} // namespace ringside
