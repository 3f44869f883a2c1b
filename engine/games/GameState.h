#pragma once

#include "core/Match.h"

#include <span>
#include <vector>

namespace ringside {

/// A decision that a seat must make. Each game derives its own, holding all that the seat may see.
class Question {
public:
    virtual ~Question() = default;

    /// The answers that a person is offered.
    virtual std::span<const Move> choices() const = 0;
    virtual bool allows(Move move) const;

    int seat = 0; ///< From 0.
    int turn = 0; ///< As the game numbers them.
};

struct Placing {
    Score score = 0;
    int rank = 1;
};

/// A match in progress. It never calls a bot: it asks a question and takes the answer.
class GameState {
public:
    virtual ~GameState() = default;

    virtual bool isOver() const = 0;
    /// The next decision, valid until it is answered.
    virtual const Question& question() const = 0;
    /// Takes a move that the question allows.
    virtual void answer(Move move) = 0;
    /// The seat that was asked forfeits, and is not asked again.
    virtual void forfeit() = 0;
    /// One for each seat, once the match is over.
    virtual std::vector<Placing> placings() const = 0;
};

/// Ranks seats by `merits`, where more is better and equals share a rank.
template <typename Merit>
std::vector<int> ranksBy(const std::vector<Merit>& merits) {
    std::vector<int> ranks(merits.size(), 1);
    for (std::size_t seat = 0; seat < merits.size(); ++seat) {
        for (const Merit& other : merits)
            ranks[seat] += other > merits[seat] ? 1 : 0;
    }
    return ranks;
}

/// Applies the parts of a log to a state, one at a time. The log may grow in between.
class LogReader {
public:
    /// Applies the next move or incident; false at the log's end. Throws Error if it does not fit the game.
    bool step(const MoveLog& log, GameState& state);
    /// The move that step() would apply next, if that is a move.
    std::optional<Move> nextMove(const MoveLog& log) const;

private:
    bool incidentIsNext(const MoveLog& log) const;

    std::size_t m_moves = 0;
    std::size_t m_incidents = 0;
};

} // namespace ringside
