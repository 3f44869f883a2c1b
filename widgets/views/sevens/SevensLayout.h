#pragma once

#include "games/sevens/SevensTranscript.h"
#include "views/table/RoundTable.h"

namespace ringside {

/// Where the table, its four columns and the hands go.
class SevensLayout {
public:
    /// A person who plays has the bottom, with larger cards.
    SevensLayout(const sevens::SevensTranscript& transcript, const QRectF& area, const QFont& font);

    struct Seat {
        double angle = 0;
        QRectF box;
        QRectF label;
        QSizeF card;
        int cardsInRow = 1;
    };

    /// Kings are at the top, and each card covers most of the one above it.
    QRectF placeInColumn(sevens::Card card) const;
    QRectF placeInHand(int seat, int index, int held) const;

    RoundTable table;
    std::vector<Seat> seats;
    double textPixels = 0;
};

} // namespace ringside
