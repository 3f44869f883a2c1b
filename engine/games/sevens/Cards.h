#pragma once

#include "core/MoveLog.h"

#include <QStringList>

#include <bit>

namespace ringside::sevens {

/// 13 times the suit (C, D, H, S) plus the value (ace 0 to king 12). As a Move, it is that card played.
using Card = Move;
/// A set of cards, one bit each.
using Cards = std::uint64_t;

constexpr int suitCount = 4;
constexpr int valueCount = 13;
constexpr int deckSize = 52;
constexpr int sevenValue = 6;
constexpr Move pass = deckSize;
constexpr Cards wholeDeck = (Cards{1} << deckSize) - 1;

constexpr Card cardOf(int suit, int value) {
    return static_cast<Card>(suit * valueCount + value);
}
constexpr int suitOf(Card card) {
    return card / valueCount;
}
constexpr int valueOf(Card card) {
    return card % valueCount;
}
constexpr Cards setOf(Card card) {
    return Cards{1} << card;
}
constexpr Cards wholeSuit(int suit) {
    return ((Cards{1} << valueCount) - 1) << (suit * valueCount);
}
/// By suit, then value.
constexpr Card firstOf(Cards cards) {
    return static_cast<Card>(std::countr_zero(cards));
}

/// The cards that can follow those `down`, once the game is open: the sevens, and each column's neighbours.
constexpr Cards playableAfter(Cards down) {
    Cards playable = 0;
    for (int suit = 0; suit < suitCount; ++suit) {
        const Cards column = down & wholeSuit(suit);
        playable |= ((column << 1U) | (column >> 1U) | setOf(cardOf(suit, sevenValue))) & wholeSuit(suit);
    }
    return playable & ~down;
}

std::vector<Card> listOf(Cards cards);
QChar suitLetter(int suit);
/// "2H", or "pass".
QString cardName(Move move);
QStringList cardNames(Cards cards);
/// The lowest and highest values down in a suit, as "3T"; empty if it is unopened.
QString columnEnds(Cards down, int suit);

} // namespace ringside::sevens
