#include "views/sevens/SevensLayout.h"

namespace ringside {
namespace {

/// For each number of seats from 3, clockwise from the bottom: where each box stands, from 0 to 1 across and
/// down.
std::vector<QPointF> boxPlaces(int seats) {
    switch (seats) {
    case 3:
        return {{0.5, 1}, {0, 0.1}, {1, 0.1}};
    case 4:
        return {{0.5, 1}, {0, 0.5}, {0.5, 0}, {1, 0.5}};
    case 5:
        return {{0.5, 1}, {0, 0.6}, {0.06, 0.04}, {0.94, 0.04}, {1, 0.6}};
    case 6:
        return {{0.5, 1}, {0, 0.7}, {0, 0.25}, {0.5, 0}, {1, 0.25}, {1, 0.7}};
    default:
        return {{0.5, 1}, {0, 0.72}, {0, 0.37}, {0.18, 0}, {0.82, 0}, {1, 0.37}, {1, 0.72}};
    }
}

} // namespace

SevensLayout::SevensLayout(const sevens::SevensTranscript& transcript, const QRectF& area, const QFont& font)
    : table(area, 1, font), seats(transcript.names().size()) {
    const int count = static_cast<int>(seats.size());
    const int maxHeld = (sevens::deckSize + count - 1) / count;
    const double unit = std::min(area.width() / 30, area.height() / 25);
    textPixels = std::max(unit * 0.66, 10.0);
    const QSizeF box(std::min(area.width() * 0.26, unit * 10), unit * 4.9);
    table.radius = std::min(area.width() / 2 - box.width(), area.height() / 2 - box.height()) - unit * 0.2;
    int bottomSeat = 0;
    while (transcript.hides(bottomSeat))
        ++bottomSeat;
    const std::vector<QPointF> standings = boxPlaces(count);
    for (int index = 0; Seat & seat : seats) {
        const int position = (index++ - bottomSeat + count) % count;
        const QPointF place = standings[position];
        const bool isPerson = transcript.hidesAnything() && position == 0;
        const QSizeF size(isPerson ? std::min(area.width(), unit * 2.2 * maxHeld) : box.width(),
                          box.height());
        seat.box = {area.topLeft() + QPointF(place.x() * (area.width() - size.width()),
                                             place.y() * (area.height() - size.height())),
                    size};
        seat.label = {seat.box.topLeft() + QPointF(5, 1), QSizeF(size.width() - 10, textPixels * 1.4)};
        seat.angle = table.angleOf(seat.box.center());
        const int rows = isPerson ? 1 : 2;
        seat.cardsInRow = (maxHeld + rows - 1) / rows;
        const double height = (size.height() - seat.label.height() - 6) / rows;
        seat.card = {std::min((size.width() - 8) / seat.cardsInRow, height * 0.8), height};
    }
}

QRectF SevensLayout::placeInColumn(sevens::Card card) const {
    const double width = table.radius * 0.29;
    const double step = table.radius * 0.116;
    const QPointF offset((sevens::suitOf(card) - 2) * width,
                         (sevens::sevenValue - sevens::valueOf(card) - 0.9) * step);
    return QRectF(table.centre + offset, QSizeF(width, step * 1.8)).adjusted(1.5, 0, -1.5, 0);
}

QRectF SevensLayout::placeInHand(int seat, int index, int held) const {
    const Seat& place = seats[seat];
    const auto [row, column] = std::div(index, place.cardsInRow);
    const double left = place.box.center().x() - std::min(held, place.cardsInRow) * place.card.width() / 2;
    return QRectF({left + column * place.card.width(), place.label.bottom() + 2 + row * place.card.height()},
                  place.card)
        .adjusted(0.7, 0.7, -0.7, -0.7);
}

} // namespace ringside
