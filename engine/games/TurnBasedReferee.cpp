#include "games/TurnBasedReferee.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>

namespace ringside {
namespace {

void requireFittingLog(bool condition) {
    if (!condition)
        throw Error(Text::tr("The saved moves of this match break the rules of its game."));
}

} // namespace

Step TurnBasedReferee::next() {
    if (m_isBetweenTurns && !m_isTurnEndDue)
        beginTurn();
    return m_isBetweenTurns ? stepAfterTurn() : step::Ask{&question()};
}

Step TurnBasedReferee::stepAfterTurn() {
    if (!m_departed.empty()) {
        const int seat = m_departed.back();
        m_departed.pop_back();
        Placing placing = placings()[seat];
        placing.endsMatch = m_isOver;
        return step::Leave{seat, placing};
    }
    if (m_isOver)
        return step::Result{};
    m_isTurnEndDue = false;
    return step::TurnEnd{};
}

void TurnBasedReferee::replay(const MoveLog& log, const MoveSink& onMove) {
    LogReader().read(log, *this, LogReader::allTurns, onMove);
}

void TurnBasedReferee::beginTurn() {
    m_isBetweenTurns = false;
    openTurn();
}

void TurnBasedReferee::endTurn(bool endsMatch) {
    ++m_turnsDone;
    m_isBetweenTurns = true;
    m_isTurnEndDue = true;
    m_isOver = endsMatch;
}

void LogReader::read(const MoveLog& log, TurnBasedReferee& state, int turns,
                     const Referee::MoveSink& onMove) {
    while (!state.isOver() && state.turnsDone() < turns) {
        if (state.isBetweenTurns()) {
            state.beginTurn();
        } else if (m_incidents < log.incidents.size() && log.incidents[m_incidents].movesBefore == m_moves) {
            ++m_incidents;
            state.forfeit();
        } else {
            requireFittingLog(m_moves < log.moves.size() && state.question().allows(log.moves[m_moves]));
            if (onMove)
                onMove(state.question(), log.moves[m_moves]);
            state.answer(log.moves[m_moves++]);
        }
    }
    requireFittingLog(!state.isOver() ||
                      (m_moves == log.moves.size() && m_incidents == log.incidents.size()));
}

} // namespace ringside
