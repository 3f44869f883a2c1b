#pragma once

#include "games/BotRequest.h"
#include "games/Referee.h"

#include <exception>

namespace ringside {

/// Whoever holds a seat for one match: a built-in, a bot in its sandbox, or a person.
class Player {
public:
    virtual ~Player() = default;

    /// Throws Fault to forfeit.
    virtual Move decide(const Question& question) = 0;

    // For a game whose protocol is Protocol::Raw.
    virtual void tell(QByteArrayView /*line*/) {}
    /// Throws Fault to forfeit. `question` is null unless the referee has listed the legal moves.
    virtual QByteArray readLine(const Question* question);
    virtual RestartableProcess* process() { return nullptr; }

    /// For a Python game. Throws Fault to forfeit. A player that only decides does nothing else.
    virtual QByteArray call(const BotRequest& request);

    /// If not, takeNote() is never called.
    virtual bool makesNotes() const { return false; }
    /// What there is to say of the bot since the last call, without its turn and seat.
    virtual TurnNote takeNote() { return {}; }
    /// Called once, when the seat has no more to decide. Returns what the bot printed.
    virtual QByteArray leave(const Placing& /*placing*/) { return {}; }
};

} // namespace ringside
