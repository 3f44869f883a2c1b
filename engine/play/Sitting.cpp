#include "play/Sitting.h"

#include "core/Text.h"

namespace ringside {

void Sitting::seat(EntrantId entrant, std::unique_ptr<Player> player, bool isLate) {
    if (isLate)
        m_state->seatLate(m_state->turnsDone());
    m_players.push_back(std::move(player));
    m_seats.push_back(
        {.entrant = entrant, .lateAfter = isLate ? std::optional(m_state->turnsDone()) : std::nullopt});
    m_attempt.notes.emplace_back();
}

void Sitting::playTurn() {
    for (m_state->beginTurn(); !m_state->isBetweenTurns();)
        takeDecision();
    for (const int seat : m_state->takeDeparted())
        dismiss(seat, m_state->placings()[seat]);
}

void Sitting::takeDecision() {
    const Question& question = m_state->question();
    try {
        const Move move = m_players[question.seat]->decide(question);
        if (!question.allows(move))
            throw Fault(Verdict::Illegal,
                        Text::tr("played %1, which is not allowed,").arg(m_game.moveTerm(move).key));
        m_attempt.log.moves.push_back(move);
        m_state->answer(move);
    } catch (const Fault& fault) {
        forfeit(question, fault);
    }
}

void Sitting::forfeit(const Question& question, const Fault& fault) {
    const int seat = question.seat;
    SeatNote& note = m_attempt.notes[seat];
    m_seats[seat].verdict = note.verdict = fault.verdict;
    note.cause = Text::tr("%1 in %2").arg(fault.cause, m_game.turnName(question.turn));
    if (!fault.advice.isEmpty())
        note.cause += ": " + fault.advice;
    m_attempt.log.incidents.push_back({m_attempt.log.moves.size(), Incident::Kind::Forfeit});
    m_state->forfeit();
    dismiss(seat, {0, static_cast<int>(m_players.size())});
}

void Sitting::dismiss(int seat, const Placing& placing) {
    if (const std::unique_ptr<Player> player = std::move(m_players[seat]))
        m_attempt.notes[seat].output = player->leave(placing);
}

Attempt Sitting::finish() {
    for (int seat = 0; const Placing& placing : m_state->placings()) {
        m_seats[seat].score = placing.score;
        m_seats[seat].rank = placing.rank;
        dismiss(seat++, placing);
    }
    return std::move(m_attempt);
}

} // namespace ringside
