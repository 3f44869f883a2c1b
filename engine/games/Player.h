#pragma once

#include "games/TurnBasedReferee.h"

#include <exception>

namespace ringside {

/// Thrown by a player that forfeits.
class Fault : public std::exception {
public:
    Fault(Verdict verdict, QString cause, QString advice = {})
        : verdict(verdict), cause(std::move(cause)), advice(std::move(advice)) {}

    Verdict verdict;
    QString cause;  ///< "segmentation fault"
    QString advice; ///< What its author might look for.
};

/// Whoever holds a seat for one match: a built-in, a bot in its sandbox, or a person.
class Player {
public:
    virtual ~Player() = default;

    /// Throws Fault to forfeit.
    virtual Move decide(const Question& question) = 0;
    /// What the bot has printed since the last call.
    virtual QByteArray takeNewOutput() { return {}; }
    /// Called once, when the seat has no more to decide. Returns what the bot printed.
    virtual QByteArray leave(const Placing& /*placing*/) { return {}; }
};

} // namespace ringside
