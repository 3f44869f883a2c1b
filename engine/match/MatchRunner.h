#pragma once

#include "bots/Bot.h"
#include "match/MatchExecutor.h"
#include "model/Rules.h"

namespace ringside {

class BatchProcessPool;
class IdleProcessPool;

/// An entrant with its bot.
struct BuiltEntrant {
    Entrant entrant;
    BotPointer bot;
};

/// Someone who takes a seat in a match that has begun, as a new entrant.
struct Latecomer {
    EntrantId id = 0;
    BuiltEntrant builtEntrant;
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

/// Plays tables on this machine, by passing each of the game's questions to the seat that it is for.
class MatchRunner : public MatchExecutor {
public:
    /// `bots` go with `entrants`. `rules` and `watcher` must outlive it.
    MatchRunner(const Rules& rules, const std::vector<Entrant>& entrants, std::vector<BotPointer> bots,
                const RunOptions& runOptions, MatchWatcher* watcher = nullptr);

    Q_DISABLE_COPY_MOVE(MatchRunner)
    ~MatchRunner() override;

    MatchRecord play(const ScheduledMatch& table, const std::stop_token& stop) const override;
    int batchSize() const override;
    Records playBatch(std::span<const ScheduledMatch> tables, const std::stop_token& stop) const override;
    /// Whether its matches with others of the kind take microseconds, not milliseconds.
    bool isQuick(EntrantId entrant) const;
    /// Whether its process has stayed on after a match, so that the next need not start one.
    bool hasIdleProcess(EntrantId entrant) const;
    /// One match of all the entrants, outside any format.
    MatchRecord playAll(const std::stop_token& stop) const;

private:
    MatchRecord playMatch(const ScheduledMatch& table, IdleProcessPool* idleProcesses,
                          const std::stop_token& stop) const;
    void playPlaythrough(const ScheduledMatch& table, MatchRecord& record, IdleProcessPool* idleProcesses,
                         const std::stop_token& stop) const;
    void playRefereed(const ScheduledMatch& table, MatchRecord& record, const std::stop_token& stop) const;
    QStringList namesAt(const ScheduledMatch& table) const;
    bool isUnseen() const { return !m_watcher || !m_watcher->seesEveryMatch(); }

    const Rules& m_rules;
    QStringList m_names;
    std::vector<BotPointer> m_bots;
    RunOptions m_runOptions;
    MatchWatcher* m_watcher;
    std::vector<bool> m_isReusable;
    std::unique_ptr<BatchProcessPool> m_pool;
    std::unique_ptr<IdleProcessPool> m_idleProcesses;
};

} // namespace ringside
