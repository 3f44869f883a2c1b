#include "games/GameState.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>

namespace ringside {

bool Question::allows(Move move) const {
    const std::span<const Move> offered = choices();
    return std::ranges::find(offered, move) != offered.end();
}

bool LogReader::incidentIsNext(const MoveLog& log) const {
    return m_incidents < log.incidents.size() && log.incidents[m_incidents].movesBefore == m_moves;
}

std::optional<Move> LogReader::nextMove(const MoveLog& log) const {
    if (incidentIsNext(log) || m_moves == log.moves.size())
        return std::nullopt;
    return log.moves[m_moves];
}

bool LogReader::step(const MoveLog& log, GameState& state) {
    const std::optional<Move> move = nextMove(log);
    if (!move && !incidentIsNext(log))
        return false;
    if (state.isOver() || (move && !state.question().allows(*move)))
        throw Error(Text::tr("The stored moves of this match do not fit the rules of its game."));
    if (move) {
        state.answer(*move);
        ++m_moves;
    } else {
        state.forfeit();
        ++m_incidents;
    }
    return true;
}

} // namespace ringside
