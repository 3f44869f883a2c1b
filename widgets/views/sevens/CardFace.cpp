#include "views/sevens/CardFace.h"

#include "views/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace ringside {
namespace {

enum Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

/// Within -1 to 1 on both axes.
QPainterPath suitShape(int suit) {
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    if (suit == Diamonds) {
        shape.addPolygon(QPolygonF{{{0, -1}, {0.78, 0}, {0, 1}, {-0.78, 0}}});
    } else if (suit == Clubs) {
        for (const QPointF leaf : {QPointF(0, -0.55), QPointF(-0.52, 0.2), QPointF(0.52, 0.2)})
            shape.addEllipse(leaf, 0.44, 0.44);
    } else {
        shape.moveTo(0, 0.95);
        shape.cubicTo({-1.75, -0.45}, {-0.5, -1.45}, {0, -0.45});
        shape.cubicTo({0.5, -1.45}, {1.75, -0.45}, {0, 0.95});
    }
    if (suit == Spades)
        shape = QTransform(0.95, 0, 0, -0.85, 0, -0.2).map(shape);
    if (suit != Clubs && suit != Spades)
        return shape;
    QPainterPath stem;
    stem.addPolygon(QPolygonF{{{0, -0.4}, {0.32, 1}, {-0.32, 1}}});
    // Enlarged, because joining paths flattens their curves to whole units.
    const QTransform large = QTransform::fromScale(100, 100);
    return large.inverted().map(large.map(shape).united(large.map(stem)));
}

} // namespace

void paintSuit(QPainter& painter, const QRectF& rect, int suit, double size) {
    static const std::array shapes{suitShape(Clubs), suitShape(Diamonds), suitShape(Hearts),
                                   suitShape(Spades)};
    const QTransform place(size / 2, 0, 0, size / 2, rect.center().x(), rect.center().y());
    painter.fillPath(place.map(shapes[suit]), painter.brush());
}

// Cards are white in a dark window too, as they are on a dark table.
void paintCard(QPainter& painter, const QRectF& rect, sevens::Card card, CardStyle look, const QFont& font) {
    const bool isLit = look == CardStyle::Playable || look == CardStyle::JustPlayed;
    const double corner = rect.width() / 8;
    painter.setPen(isLit ? QPen(QColor(0xa86f00), 2) : QPen(QColor(0x7b838d), 1));
    painter.setBrush(isLit ? QColor(0xffefb8) : QColor(Qt::white));
    painter.drawRoundedRect(rect, corner, corner);
    if (look == CardStyle::Back) {
        painter.fillRect(rect.adjusted(2, 2, -2, -2), QColor(0x4a76ad));
        return;
    }
    const int suit = sevens::suitOf(card);
    const QColor ink(suit == Diamonds || suit == Hearts ? 0xc0281c : 0x1b1e22);
    const bool isWide = rect.width() >= rect.height();
    const double size = isWide ? rect.width() * 0.34 : std::min(rect.width() * 0.72, rect.height() * 0.42);
    const QRectF value(rect.topLeft() + QPointF(1, 0.5),
                       QSizeF((rect.width() - 2) / (isWide ? 1.8 : 1), size * 1.2));
    const QRectF sign = isWide ? value.translated(value.width() * 0.85, 0) : value.translated(0, size * 1.1);
    painter.setPen(ink);
    painter.setBrush(ink);
    painter.setFont(sizedFont(font, size, true));
    drawShrunk(painter, value, Qt::AlignHCenter, sevens::cardName(card).left(1).replace(u'T', "10"));
    paintSuit(painter, sign, suit, size * 0.86);
}

} // namespace ringside
