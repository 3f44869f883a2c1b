#include "games/sevens/Cards.h"

namespace ringside::sevens {
namespace {

QChar valueLetter(Card card) {
    return QStringView(u"A23456789TJQK")[valueOf(card)];
}

} // namespace

std::vector<Card> listOf(Cards cards) {
    std::vector<Card> list;
    for (; cards != 0; cards &= cards - 1)
        list.push_back(firstOf(cards));
    return list;
}

QChar suitLetter(int suit) {
    return QStringView(u"CDHS")[suit];
}

QString cardName(Move move) {
    return move >= pass ? QString("pass") : QString(valueLetter(move)) + suitLetter(suitOf(move));
}

QStringList cardNames(Cards cards) {
    QStringList names;
    for (const Card card : listOf(cards))
        names << cardName(card);
    return names;
}

QString columnEnds(Cards down, int suit) {
    const std::vector<Card> column = listOf(down & wholeSuit(suit));
    return column.empty() ? QString() : QString(valueLetter(column.front())) + valueLetter(column.back());
}

} // namespace ringside::sevens
