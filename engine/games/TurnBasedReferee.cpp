#include "games/TurnBasedReferee.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>

namespace ringside {
namespace {

void requireFittingLog(bool condition) {
    if (!condition)
        throw Error(Text::tr("The stored moves of this match do not fit the rules of its game."));
}

} // namespace

bool Question::allows(Move move) const {
    const std::span<const Move> offered = choices();
    return std::ranges::find(offered, move) != offered.end();
}

void TurnBasedReferee::beginTurn() {
    m_isBetweenTurns = false;
    openTurn();
}

void TurnBasedReferee::endTurn(bool endsMatch) {
    ++m_turnsDone;
    m_isBetweenTurns = true;
    m_isOver = endsMatch;
}

void TurnBasedReferee::seatLate(int /*turnsBefore*/) {
    throw Error(Text::tr("Nobody can join a match of this game once it has begun."));
}

void LogReader::read(const MoveLog& log, TurnBasedReferee& state, int turns, const MoveSink& onMove) {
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
