#pragma once

#include "games/sevens/Cards.h"

class QFont;
class QPainter;
class QRectF;

namespace ringside {

enum class CardStyle : std::uint8_t {
    Plain,
    Playable,
    JustPlayed,
    Back,
};

/// A card with its value and suit at the top: side by side on a wide card, and one above the other on a
/// narrow one.
void paintCard(QPainter& painter, const QRectF& rect, sevens::Card card, CardStyle look, const QFont& font);
/// A suit's sign in the painter's brush, in the square of `size` round the middle of `rect`.
void paintSuit(QPainter& painter, const QRectF& rect, int suit, double size);

} // namespace ringside
