#pragma once

#include "games/Referee.h"

#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace ringside {

/// The base of the compiled games' referees, whose matches are turns of questions and are stored as moves.
class TurnBasedReferee : public Referee {
public:
    Step next() final;
    void takeForfeit(const Fault& /*fault*/) final { forfeit(); }
    void replay(const MoveLog& log, const MoveSink& onMove) final;

    bool isOver() const { return m_isOver; }
    bool isBetweenTurns() const { return m_isBetweenTurns; }
    int turnsDone() const { return m_turnsDone; }

    /// A turn may end at once, with no question asked.
    void beginTurn();
    /// The next decision of the turn, valid until it is answered.
    virtual const Question& question() const = 0;
    /// The seat that was asked forfeits, and is not asked again.
    virtual void forfeit() = 0;

protected:
    virtual void openTurn() {}
    void endTurn(bool endsMatch);
    /// The seat leaves when this turn ends.
    void depart(int seat) { m_departed.push_back(seat); }

private:
    Step stepAfterTurn();

    bool m_isOver = false;
    bool m_isBetweenTurns = true;
    bool m_isTurnEndDue = false;
    int m_turnsDone = 0;
    std::vector<int> m_departed;
};

/// Applies a log to a state. The log may grow between calls.
class LogReader {
public:
    static constexpr int allTurns = std::numeric_limits<int>::max();

    /// Reads until `turns` are done or the log ends. Throws Error if it does not fit the game.
    void read(const MoveLog& log, TurnBasedReferee& state, int turns = allTurns,
              const Referee::MoveSink& onMove = {});

private:
    std::size_t m_moves = 0;
    std::size_t m_incidents = 0;
};

} // namespace ringside
