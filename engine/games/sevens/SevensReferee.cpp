#include "games/sevens/SevensReferee.h"

#include "core/Text.h"

#include <algorithm>

namespace ringside::sevens {
namespace {

/// Hearts, clubs, diamonds, spades: the order in which bots are told the columns.
constexpr std::array<int, suitCount> toldSuits{2, 0, 1, 3};

Cards openersFor(const QString& opening) {
    for (const Card seven : listOf(playableAfter(0))) {
        if (cardName(seven) == opening)
            return setOf(seven);
    }
    return playableAfter(0);
}

template <typename Items, typename Speller>
QString commaList(const Items& items, Speller spell) {
    QStringList words;
    for (const auto item : items)
        words << spell(item);
    return words.isEmpty() ? QString("-") : words.join(u',');
}

} // namespace

std::optional<Move> SevensQuestion::forcedMove() const {
    return hasForfeited || legal.front() == pass ? std::optional(legal.front()) : std::nullopt;
}

QString SevensQuestion::inWords() const {
    QStringList columns;
    for (int suit = 0; suit < suitCount; ++suit) {
        const std::vector<Card> column = listOf(down & wholeSuit(suit));
        if (!column.empty())
            columns << (column.size() == 1 ? cardName(column.front())
                                           : cardName(column.front()) + u'-' + cardName(column.back()));
    }
    return Text::tr("Turn %1. Which card? Your hand: %2.\nOn the table: %3. Cards held, by seat: %4.")
        .arg(QString::number(turn), cardNames(hand).join(u' '),
             columns.isEmpty() ? Text::tr("nothing") : columns.join(", "),
             commaList(held, [](int count) { return QString::number(count); }));
}

QString SevensQuestion::asLine() const {
    QString line = "move hand=" + cardNames(hand).join(u',') + " legal=" + commaList(legal, cardName);
    for (const int suit : toldSuits) {
        const QString ends = columnEnds(down, suit);
        line += QString(" %1=%2").arg(suitLetter(suit), ends.isEmpty() ? QString("-") : ends);
    }
    return line + " cards=" + commaList(held, [](int count) { return QString::number(count); }) +
           " since=" + commaList(since, cardName);
}

QString SevensQuestion::asFile() const {
    QString text = cardNames(hand).join(u' ') + u'\n';
    for (const int suit : toldSuits)
        text += suitLetter(suit) + columnEnds(down, suit) + u'\n';
    return text;
}

std::vector<Cards> dealHands(int seats, Seed seed) {
    std::vector<Card> deck = listOf(wholeDeck);
    Random(seed).shuffle(deck);
    std::vector<Cards> hands(seats);
    for (int index = 0; index < deckSize; ++index)
        hands[index % seats] |= setOf(deck[index]);
    return hands;
}

SevensReferee::SevensReferee(const MatchSetup& setup)
    : m_dealt(dealHands(static_cast<int>(setup.entrants.size()), setup.deal)),
      m_openers(openersFor(setup.settings->text("opening"))),
      m_hasForfeited(m_dealt.size()),
      m_knownMoves(m_dealt.size()) {
    while (std::has_single_bit(m_openers) && (m_dealt[m_firstSeat] & m_openers) == 0)
        ++m_firstSeat;
}

void SevensReferee::openTurn() {
    const int seats = static_cast<int>(m_dealt.size());
    const int seat = (m_firstSeat + turnsDone()) % seats;
    m_turn = {.seat = seat, .playable = handOf(seat) & (m_down == 0 ? m_openers : playableAfter(m_down))};
    m_question.seat = seat;
    m_question.turn = turnsDone() + 1;
    m_question.hand = handOf(seat);
    m_question.down = m_down;
    m_question.legal = m_turn.playable == 0 ? std::vector<Move>{pass} : listOf(m_turn.playable);
    m_question.held.resize(seats);
    for (int other = 0; other < seats; ++other)
        m_question.held[other] = std::popcount(handOf(other));
    m_question.since = std::span(m_moves).subspan(m_knownMoves[seat]);
    m_question.hasForfeited = m_hasForfeited[seat];
}

void SevensReferee::answer(Move move) {
    const int seat = m_turn.seat;
    m_moves.push_back(move);
    if (move != pass) {
        m_down |= setOf(move);
        m_knownMoves[seat] = m_moves.size();
    }
    m_turn.move = move;
    m_turn.downAfter = m_down;
    m_turn.hasForfeited = m_hasForfeited[seat];
    m_turns.push_back(m_turn);
    const bool allForfeited = std::ranges::count(m_hasForfeited, false) == 0;
    endTurn(allForfeited || (handOf(seat) == 0 && !m_hasForfeited[seat]));
}

// The question stands, and is now answered for the seat.
void SevensReferee::forfeit() {
    m_hasForfeited[m_turn.seat] = m_question.hasForfeited = m_turn.forfeitsNow = true;
}

std::vector<Placing> SevensReferee::placings() const {
    const bool allForfeited = std::ranges::count(m_hasForfeited, false) == 0;
    std::vector<std::pair<bool, int>> merits(m_dealt.size());
    for (int seat = 0; seat < std::ssize(m_dealt) && !allForfeited; ++seat)
        merits[seat] = {!m_hasForfeited[seat], -std::popcount(handOf(seat))};
    std::vector<Placing> placings;
    for (const int rank : ranksBy(merits))
        placings.push_back({-std::popcount(handOf(static_cast<int>(placings.size()))), rank});
    return placings;
}

} // namespace ringside::sevens
