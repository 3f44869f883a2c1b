#include "games/rps/RpsReferee.h"

#include "core/Text.h"
#include "games/rps/RpsGame.h"

#include <algorithm>

namespace ringside::rps {

std::optional<int> roundWinner(Hand first, Hand second) {
    if (first == second)
        return std::nullopt;
    if (first == Unknown || second == Unknown)
        return first == Unknown ? 1 : 0;
    return first == counterTo(second) ? 0 : 1;
}

std::span<const Move> RpsQuestion::choices() const {
    static constexpr std::array<Move, handCount> hands{Rock, Paper, Scissors};
    return hands;
}

QString RpsQuestion::inWords() const {
    QString words = Text::tr("Round %1, for a stake of %2.").arg(turn).arg(stake);
    if (turn > 0) {
        words +=
            u'\n' + Text::tr("Last round you played %1 and they played %2. You have %3, and they have %4.")
                        .arg(game().moveKeyword(ownLast).label, game().moveKeyword(opponentLast).label,
                             QString::number(ownScore), QString::number(opponentScore));
    }
    return words;
}

QString RpsQuestion::asLine() const {
    const QString line = QString("move round=%1 stake=%2").arg(turn).arg(stake);
    return turn == 0 ? line
                     : line + " you=" + game().moveKeyword(ownLast).key +
                           " opponent=" + game().moveKeyword(opponentLast).key;
}

RpsReferee::RpsReferee(const Settings& settings, std::vector<Round>* history)
    : m_roundCount(settings.integer("rounds")),
      m_doubling(settings.isOn("doubling")),
      m_drawMargin(settings.largeInteger("draw-margin")),
      m_history(history) {}

void RpsReferee::answer(Move move) {
    m_round.hands[m_question.seat] = static_cast<Hand>(move);
    askNext();
}

// The other seat is still asked in this round: the two choose at once, so both can forfeit.
void RpsReferee::forfeit() {
    m_round.hands[m_question.seat] = Unknown;
    m_round.forfeited[m_question.seat] = true;
    askNext();
}

void RpsReferee::askNext() {
    if (m_question.seat == 1)
        settleRound();
    m_question.seat = 1 - m_question.seat;
    m_question.stake = m_round.stake;
    m_question.ownScore = m_round.scores[m_question.seat];
    m_question.opponentScore = m_round.scores[1 - m_question.seat];
    m_question.ownLast = m_lastHands[m_question.seat];
    m_question.opponentLast = m_lastHands[1 - m_question.seat];
}

void RpsReferee::settleRound() {
    m_round.winner = m_round.hasForfeit() ? std::nullopt : roundWinner(m_round.hands[0], m_round.hands[1]);
    if (m_round.winner)
        m_round.scores[*m_round.winner] += m_round.stake;
    if (m_history)
        m_history->push_back(m_round);

    m_round.stake = m_round.winner || !m_doubling ? 1 : std::min(m_round.stake * 2, highestStake);
    m_lastHands = m_round.hands;
    endTurn(++m_question.turn == m_roundCount || m_round.hasForfeit());
}

std::vector<Placing> RpsReferee::placings() const {
    std::vector<Placing> placings;
    for (int seat = 0; seat < 2; ++seat) {
        const int other = 1 - seat;
        const bool lost = m_round.hasForfeit() ? !m_round.forfeited[other]
                                               : m_round.scores[other] - m_round.scores[seat] > m_drawMargin;
        placings.push_back({m_round.scores[seat], lost ? 2 : 1});
    }
    return placings;
}

} // namespace ringside::rps
