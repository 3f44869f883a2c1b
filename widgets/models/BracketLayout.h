#pragma once

#include "model/Tournament.h"

#include <QRectF>

namespace ringside {

/// A match, a series or a bye in a bracket, played or still to come.
using BracketCard = Series;

/// The cards of one stage so far, in schedule order.
std::vector<BracketCard> bracketCards(const Tournament& tournament, int stage = 0);

/// Where a bracket's cards go: tiers as columns, winners above, losers below, the final at the right.
/// Each side is ordered by who goes on to meet whom, so no two of its connectors cross.
struct BracketLayout {
    static constexpr double rowHeight = 22;
    static constexpr double cardGap = 12;
    static constexpr double tierGap = 26;
    static constexpr double headingHeight = 30;
    /// The room above the last final, for the champion.
    static constexpr double championHeight = 84;

    /// An entrant going on from one card to its next on the same side, or to the final.
    struct Link {
        int from = 0;
        int to = 0;
        int seat = 0; ///< In `to`.
    };
    struct Tier {
        int number = 0;
        double left = 0;
        double width = 0;
    };
    struct Side {
        Section section = Section::Winners;
        double top = 0;
        double bottom = 0;
    };

    /// Lays out `cards`, which are whole tiers in schedule order and need the given `widths`.
    /// A lone tier is wrapped into columns, to come near the `aspect` (width to height) of its view.
    BracketLayout(std::span<const BracketCard> cards, std::span<const double> widths, double aspect);

    std::vector<QRectF> rects; ///< One for each card.
    std::vector<Link> links;
    std::vector<Tier> tiers;
    std::vector<Side> sides;
    QSizeF size;
};

} // namespace ringside
