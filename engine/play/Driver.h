#pragma once

#include "bots/Bot.h"
#include "play/Rules.h"
#include "play/TablePlayer.h"

namespace ringside {

/// Sees a match from inside, on the thread that plays it.
class MatchWatcher {
public:
    virtual ~MatchWatcher() = default;

    /// Called before each turn's first decision. The match waits until it returns.
    virtual void turnStarting(const Table& table, int attempt, const MoveLog& log,
                              const std::stop_token& stop) = 0;
};

/// Plays tables on this machine, by passing each of the game's questions to the seat that it is for.
class Driver : public TablePlayer {
public:
    /// `bots` is indexed by entrant. `rules` and `watcher` must outlive the driver.
    Driver(const Rules& rules, std::vector<BotPointer> bots, Isolation isolation,
           MatchWatcher* watcher = nullptr);

    std::vector<MatchRecord> play(std::span<const Table> tables, const std::stop_token& stop) const override;

private:
    MatchRecord playMatch(const Table& table, const std::stop_token& stop) const;
    void playAttempt(const Table& table, MatchRecord& record, const std::stop_token& stop) const;

    const Rules& m_rules;
    std::vector<BotPointer> m_bots;
    Isolation m_isolation;
    MatchWatcher* m_watcher;
};

} // namespace ringside
