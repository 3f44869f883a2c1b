#pragma once

#include "bots/Bot.h"
#include "games/MatchRules.h"
#include "match/MatchExecutor.h"

#include <atomic>

namespace ringside {

class BatchProcessPool;
class IdleProcessPool;

/// An entrant, as far as a match needs to know it.
struct Participant {
    QString name;
    /// Null for one that does not play.
    BotPointer bot;
    /// Whether a process that says "ready reusable" is believed.
    bool mayReuseProcess = false;
};

/// Someone who takes a seat in a match that has begun, as a new entrant.
struct Latecomer {
    EntrantId id = 0;
    Participant participant;
};

/// How an entrant's program has been run so far.
struct ProcessUse {
    /// Those played outside a batch, where its sandbox could have been kept.
    qint64 singleMatches = 0;
    /// How often its sandbox was kept.
    qint64 reuses = 0;
    Message whyNotBatched;
};

/// A match between two turns.
struct MatchProgress {
    const Slot& slot;
    int playthrough;
    const std::vector<SeatResult>& seats;
    const QStringList& names;
    /// The seats that a person plays.
    const std::vector<int>& personSeats;
    const MoveLog& log;
    int turnsDone;
    /// Whether a person decided something in the last turn.
    bool askedPerson;
    std::span<const Frame> frames;
    std::span<const ProtocolLine> exchange;
    std::span<const TurnNote> turnNotes;
};

/// Sees a match from inside, on the thread that plays it.
class MatchWatcher {
public:
    virtual ~MatchWatcher() = default;

    /// If not, matches without a person may be played together, and then only hold() is called.
    virtual bool seesEveryMatch() const { return true; }
    virtual void hold(const std::stop_token& /*stop*/) {}

    /// Called before each turn, and again after seating whomever it returns. The match waits for it.
    virtual std::vector<Latecomer> turnStarting(const MatchProgress& progress,
                                                const std::stop_token& stop) = 0;
};

/// Plays scheduled matches on this machine: seats the bots in a MatchSession, and plays a draw again.
class MatchRunner : public MatchExecutor {
public:
    /// `participants` are in entry order. `rules` and `watcher` must outlive it.
    MatchRunner(const MatchRules& rules, std::vector<Participant> participants, const RunOptions& runOptions,
                MatchWatcher* watcher = nullptr);

    Q_DISABLE_COPY_MOVE(MatchRunner)
    ~MatchRunner() override;

    MatchRecord play(const ScheduledMatch& table, const std::stop_token& stop) const override;
    int batchSize() const override;
    Records playBatch(std::span<const ScheduledMatch> tables, const std::stop_token& stop) const override;
    /// Whether its matches with others of the kind take microseconds, not milliseconds.
    bool isQuick(EntrantId entrant) const;
    /// Whether its process has stayed on after a match, so that the next need not start one.
    bool hasIdleProcess(EntrantId entrant) const;
    ProcessUse processUseOf(EntrantId entrant) const;
    /// One match of all the entrants, outside any format.
    MatchRecord playAll(const std::stop_token& stop) const;

private:
    MatchRecord playMatch(const ScheduledMatch& table, IdleProcessPool* idleProcesses,
                          const std::stop_token& stop) const;
    void playPlaythrough(const ScheduledMatch& table, MatchRecord& record, IdleProcessPool* idleProcesses,
                         const std::stop_token& stop) const;
    QStringList namesAt(const ScheduledMatch& table) const;
    bool isUnseen() const { return !m_watcher || !m_watcher->seesEveryMatch(); }

    const MatchRules& m_rules;
    std::vector<Participant> m_participants;
    RunOptions m_runOptions;
    MatchWatcher* m_watcher;
    std::unique_ptr<BatchProcessPool> m_pool;
    std::unique_ptr<IdleProcessPool> m_idleProcesses;
    /// For each entrant, the matches that it has played outside a batch.
    mutable std::vector<std::atomic<int>> m_playedSingly;
};

} // namespace ringside
