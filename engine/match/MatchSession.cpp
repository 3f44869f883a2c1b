#include "match/MatchSession.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace ringside {

namespace {

/// "SEGV at bot.c:5", from a sanitizer's report. Empty if there is none.
QString sanitizerFinding(const QByteArray& output) {
    static const QRegularExpression summary(R"(SUMMARY: AddressSanitizer: (\S+) )");
    static const QRegularExpression ownFrame(
        R"(#\d+ 0x\w+ in .* (?:/tmp/bot/|\./)+(?!ringside_)([^:\n]+:\d+))");
    const QString text = printable(QString::fromUtf8(output));
    const QRegularExpressionMatch kind = summary.match(text);
    const QRegularExpressionMatch place = ownFrame.match(text);
    if (!kind.hasMatch() || !place.hasMatch())
        return {};
    return Text::tr("%1 at %2")
        .arg(kind.captured(1) == u"SEGV" ? Text::tr("segmentation fault") : kind.captured(1),
             place.captured(1));
}

} // namespace

void MatchSession::seat(EntrantId entrant, std::unique_ptr<Player> player, bool isLate) {
    if (isLate)
        m_state->seatLate(m_state->turnsDone());
    m_players.push_back(std::move(player));
    m_seats.push_back(
        {.entrant = entrant, .lateAfter = isLate ? std::optional(m_state->turnsDone()) : std::nullopt});
    m_playthrough.notes.emplace_back();
    m_lastAsked.push_back(-1);
}

void MatchSession::playTurn() {
    m_turn = m_state->turnsDone();
    for (m_state->beginTurn(); !m_state->isBetweenTurns();)
        takeDecision();
    for (const int seat : m_state->takeDeparted()) {
        Placing placing = m_state->placings()[seat];
        placing.endsMatch = m_state->isOver();
        dismiss(seat, placing);
    }
}

void MatchSession::takeDecision() {
    const Question& question = m_state->question();
    try {
        const std::optional<Move> forced = question.forcedMove();
        const Move move = forced ? *forced : m_players[question.seat]->decide(question);
        if (!forced) {
            m_lastAsked[question.seat] = m_turn;
            keepOutput(question.seat, *m_players[question.seat]);
        }
        if (!question.allows(move))
            throw Fault(Verdict::Illegal,
                        Text::tr("played %1, which is not allowed,").arg(m_game.moveKeyword(move).key));
        m_playthrough.log.moves.push_back(move);
        m_state->answer(move);
    } catch (const Fault& fault) {
        forfeit(question, fault);
    }
}

void MatchSession::forfeit(const Question& question, const Fault& fault) {
    const int seat = question.seat;
    SeatNote& note = m_playthrough.notes[seat];
    m_seats[seat].verdict = note.verdict = fault.verdict;
    const QString turn = m_game.turnName(question.turn);
    note.cause = Text::tr("%1 in %2").arg(fault.cause, turn);
    if (!fault.advice.isEmpty())
        note.cause += ": " + fault.advice;
    m_playthrough.log.incidents.push_back({m_playthrough.log.moves.size(), Incident::Kind::Forfeit});
    m_state->forfeit();
    dismiss(seat, {0, static_cast<int>(m_players.size()), false});
    if (const QString found = m_keepsOutputByTurn ? sanitizerFinding(note.output) : QString();
        !found.isEmpty())
        note.cause = Text::tr("%1 in %2").arg(found, turn);
}

void MatchSession::dismiss(int seat, const Placing& placing) {
    if (const std::unique_ptr<Player> player = std::move(m_players[seat])) {
        m_playthrough.notes[seat].output = player->leave(placing);
        keepOutput(seat, *player);
    }
}

void MatchSession::keepOutput(int seat, Player& player) {
    if (const QByteArray output = m_keepsOutputByTurn ? player.takeNewOutput() : QByteArray();
        !output.isEmpty())
        m_playthrough.printed.push_back({m_turn, seat, output});
}

Playthrough MatchSession::finish() {
    for (int seat = 0; const Placing& placing : m_state->placings()) {
        m_seats[seat].score = placing.score;
        m_seats[seat].rank = placing.rank;
        dismiss(seat++, placing);
    }
    return std::move(m_playthrough);
}

} // namespace ringside
