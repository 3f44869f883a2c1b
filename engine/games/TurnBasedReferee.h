#pragma once

#include "core/Match.h"

#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace ringside {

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
    /// The move that is made without asking the seat, if there is one.
    virtual std::optional<Move> forcedMove() const { return std::nullopt; }

    int seat = 0; ///< From 0.
    int turn = 0; ///< As the game numbers them.
};

struct Placing {
    Score score = 0;
    int rank = 1;
    /// False for a seat that leaves while the others play on.
    bool endsMatch = true;
};

/// A match in progress. It never calls a bot: it asks a question and takes the answer.
/// It rests between turns, which is when a match can be shown, paused or joined.
class TurnBasedReferee {
public:
    virtual ~TurnBasedReferee() = default;

    bool isOver() const { return m_isOver; }
    bool isBetweenTurns() const { return m_isBetweenTurns; }
    int turnsDone() const { return m_turnsDone; }
    /// A turn may end at once, with no question asked.
    void beginTurn();

    /// The next decision of the turn, valid until it is answered.
    virtual const Question& question() const = 0;
    /// Takes a move that the question allows.
    virtual void answer(Move move) = 0;
    /// The seat that was asked forfeits, and is not asked again.
    virtual void forfeit() = 0;
    /// One for each seat. Final once the match is over.
    virtual std::vector<Placing> placings() const = 0;

    /// Adds a seat that plays once `turnsBefore` turns are done. Throws Error if the game takes no
    /// latecomers.
    virtual void seatLate(int turnsBefore);
    /// The seats that have left the match since the last call.
    std::vector<int> takeDeparted() { return std::exchange(m_departed, {}); }

protected:
    virtual void openTurn() {}
    void endTurn(bool endsMatch);
    void depart(int seat) { m_departed.push_back(seat); }

private:
    bool m_isOver = false;
    bool m_isBetweenTurns = true;
    int m_turnsDone = 0;
    std::vector<int> m_departed;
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

/// Applies a log to a state. The log may grow between calls.
class LogReader {
public:
    static constexpr int allTurns = std::numeric_limits<int>::max();
    using MoveSink = std::function<void(const Question&, Move)>;

    /// Reads until `turns` are done or the log ends. Throws Error if it does not fit the game.
    void read(const MoveLog& log, TurnBasedReferee& state, int turns = allTurns, const MoveSink& onMove = {});

private:
    std::size_t m_moves = 0;
    std::size_t m_incidents = 0;
};

} // namespace ringside
