#pragma once

#include "core/MoveLog.h"

#include <QCborMap>
#include <QString>

#include <array>
#include <optional>
#include <span>

namespace ringside {

using CallArguments = std::array<std::int32_t, 5>;

/// A decision that a seat must make. Each game derives its own, holding all that the seat may see.
class Question {
public:
    virtual ~Question() = default;

    /// The answers that a person is offered.
    virtual std::span<const Move> choices() const = 0;
    virtual bool allows(Move move) const;
    /// What a bot in this seat is told, in words for a person.
    virtual QString inWords() const = 0;
    /// The same for a `line` bot.
    virtual QString asLine() const = 0;
    /// The same for a `file` bot, in a game that has them.
    virtual QString asFile() const { return {}; }
    /// The same for a C function, in a game that has such bots: its arguments, and the move that it returns.
    virtual CallArguments asCallArguments() const { return {}; }
    virtual Move moveForReturnValue(std::int32_t value) const { return static_cast<Move>(value); }
    /// The arguments in one number, for a process that plays many matches at once.
    virtual std::uint32_t asPackedCall() const { return 0; }
    /// For a move that only this question has a word for; empty if the game has.
    virtual QString labelOf(Move /*move*/) const { return {}; }
    /// The content of the latest frame that the seat may see, if there is one.
    virtual QCborMap picture() const { return {}; }

    /// The move that is made without asking the seat, if there is one.
    virtual std::optional<Move> forcedMove() const { return std::nullopt; }

    int seat = 0; ///< From 0.
    int turn = 0; ///< As the game numbers them.
};

} // namespace ringside
