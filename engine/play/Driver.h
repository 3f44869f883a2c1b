#pragma once

#include "bots/Bot.h"
#include "play/Rules.h"
#include "play/TablePlayer.h"

namespace ringside {

class Company;
class Greenroom;

/// An entrant with its bot.
struct Contender {
    Entrant entrant;
    BotPointer bot;
};

/// Someone who takes a seat in a match that has begun, as a new entrant.
struct Latecomer {
    EntrantId id = 0;
    Contender contender;
};

/// A match between two turns.
struct MatchProgress {
    const Slot& slot;
    int attempt;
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
class Driver : public TablePlayer {
public:
    /// `bots` go with `entrants`. `rules` and `watcher` must outlive the driver.
    Driver(const Rules& rules, const std::vector<Entrant>& entrants, std::vector<BotPointer> bots,
           const Machine& machine, MatchWatcher* watcher = nullptr);

    Q_DISABLE_COPY_MOVE(Driver)
    ~Driver() override;

    MatchRecord play(const Table& table, const std::stop_token& stop) const override;
    int batchSize() const override;
    Records playTogether(std::span<const Table> tables, const std::stop_token& stop) const override;
    /// Whether its matches with others of the kind take microseconds, not milliseconds.
    bool isQuick(EntrantId entrant) const;
    /// Whether its process has stayed on after a match, so that the next need not start one.
    bool hasIdleProcess(EntrantId entrant) const;
    /// One match of all the entrants, outside any format.
    MatchRecord playAll(const std::stop_token& stop) const;

private:
    MatchRecord playMatch(const Table& table, Greenroom* greenroom, const std::stop_token& stop) const;
    void playAttempt(const Table& table, MatchRecord& record, Greenroom* greenroom,
                     const std::stop_token& stop) const;
    void playRefereed(const Table& table, MatchRecord& record, const std::stop_token& stop) const;
    QStringList namesAt(const Table& table) const;
    bool isUnseen() const { return !m_watcher || !m_watcher->seesEveryMatch(); }

    const Rules& m_rules;
    QStringList m_names;
    std::vector<BotPointer> m_bots;
    Machine m_machine;
    MatchWatcher* m_watcher;
    std::vector<bool> m_isReusable;
    std::unique_ptr<Company> m_company;
    std::unique_ptr<Greenroom> m_greenroom;
};

} // namespace ringside
