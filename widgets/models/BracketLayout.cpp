#include "models/BracketLayout.h"

#include <cmath>
#include <map>

namespace ringside {
namespace {

using Cards = std::span<const BracketCard>;

double heightOf(const BracketCard& card) {
    return static_cast<double>(card.entrants.size()) * BracketLayout::rowHeight;
}

std::vector<BracketLayout::Link> linksBetween(Cards cards) {
    std::vector<BracketLayout::Link> links;
    std::map<EntrantId, int> latestCard;
    for (int card = 0; card < std::ssize(cards); ++card) {
        const Section section = cards[card].slot.section;
        for (int seat = 0; const EntrantId entrant : cards[card].entrants) {
            const auto before = latestCard.find(entrant);
            if (before != latestCard.end() &&
                (section == Section::Final || section == cards[before->second].slot.section))
                links.push_back({before->second, card, seat});
            latestCard[entrant] = card;
            ++seat;
        }
    }
    return links;
}

class Arranger {
public:
    Arranger(Cards cards, BracketLayout& layout) : m_cards(cards), m_layout(layout), m_feeders(cards.size()) {
        for (const BracketLayout::Link& link : layout.links)
            m_feeders[link.to].push_back(link.from);
    }

    /// Stacks a side's cards below `top`, each level with those that feed it. Returns the side's bottom.
    double placeSide(Section section, double top) {
        double bottom = top;
        for (const auto& [tier, column] : orderedColumns(section)) {
            double free = top;
            for (const int card : column) {
                QRectF& rect = m_layout.rects[card];
                rect.moveTop(std::max(free, feedersCentre(card).value_or(0) - rect.height() / 2));
                free = rect.bottom() + BracketLayout::cardGap;
            }
            bottom = std::max(bottom, free);
        }
        return bottom;
    }

    double wrapSide(Section section, double top, int columns) {
        const std::vector<int> members = orderedColumns(section).begin()->second;
        const int rows = (static_cast<int>(members.size()) + columns - 1) / columns;
        double pitch = 0;
        for (const BracketCard& card : m_cards)
            pitch = std::max(pitch, heightOf(card) + BracketLayout::cardGap);
        for (int position = 0; const int card : members) {
            QRectF& rect = m_layout.rects[card];
            const auto [column, row] = std::div(position++, rows);
            rect.moveTo(column * (rect.width() + BracketLayout::tierGap), top + row * pitch);
        }
        return top + rows * pitch;
    }

    void placeFinals() {
        const double highest = BracketLayout::headingHeight + BracketLayout::championHeight;
        for (int card = 0; card < std::ssize(m_cards); ++card) {
            if (QRectF& rect = m_layout.rects[card]; m_cards[card].slot.section == Section::Final)
                rect.moveTop(std::max(highest, feedersCentre(card).value_or(0) - rect.height() / 2));
        }
        // The match for third place comes just before the final, and stands below it.
        for (int card = 0; card + 1 < std::ssize(m_cards); ++card) {
            if (m_cards[card].slot.section == Section::ThirdPlace)
                m_layout.rects[card].moveTop(m_layout.rects[card + 1].bottom() +
                                             2 * BracketLayout::headingHeight);
        }
    }

private:
    /// A side's cards by tier, in the order of a walk back from the latest.
    std::map<int, std::vector<int>> orderedColumns(Section section) const {
        std::vector<int> members;
        for (int card = 0; card < std::ssize(m_cards); ++card) {
            if (m_cards[card].slot.section == section)
                members.push_back(card);
        }
        std::ranges::stable_sort(members, std::greater{},
                                 [this](int card) { return m_cards[card].slot.round; });
        std::map<int, std::vector<int>> columns;
        std::vector<bool> isListed(m_cards.size());
        const std::function<void(int)> list = [&](int card) {
            if (isListed[card])
                return;
            isListed[card] = true;
            columns[m_cards[card].slot.round].push_back(card);
            std::ranges::for_each(m_feeders[card], list);
        };
        std::ranges::for_each(members, list);
        return columns;
    }

    std::optional<double> feedersCentre(int card) const {
        double sum = 0;
        for (const int feeder : m_feeders[card])
            sum += m_layout.rects[feeder].center().y();
        return m_feeders[card].empty() ? std::nullopt
                                       : std::optional(sum / static_cast<double>(m_feeders[card].size()));
    }

    Cards m_cards;
    BracketLayout& m_layout;
    std::vector<std::vector<int>> m_feeders;
};

} // namespace

std::vector<BracketCard> bracketCards(const Tournament& tournament, int stage) {
    if (!tournament.stage(stage))
        return {};
    const std::span<const Series> series = tournament.stage(stage)->series();
    std::vector<BracketCard> cards(series.begin(), series.end());
    // Those with no match yet are in the same order as the matches to come.
    const std::deque<ScheduledMatch>& pending = tournament.schedule()->pending();
    auto next = pending.begin();
    for (BracketCard& card : cards) {
        card.slot.stage = stage;
        if (!card.matches.empty())
            continue;
        next = std::find_if(next, pending.end(),
                            [&](const ScheduledMatch& table) { return table.slot.isSameTable(card.slot); });
        card.slot.number = next == pending.end() ? 0 : next->slot.number;
    }
    return cards;
}

BracketLayout::BracketLayout(Cards cards, std::span<const double> widths, double aspect)
    : links(linksBetween(cards)) {
    for (std::size_t card = 0; card < cards.size(); ++card) {
        if (tiers.empty() || tiers.back().number != cards[card].slot.round)
            tiers.push_back({cards[card].slot.round,
                             tiers.empty() ? 0 : tiers.back().left + tiers.back().width + tierGap, 0});
        tiers.back().width = std::max(tiers.back().width, widths[card]);
    }
    for (const BracketCard& card : cards) {
        const Tier& tier = *std::ranges::find(tiers, card.slot.round, &Tier::number);
        rects.emplace_back(tier.left, 0, tier.width, heightOf(card));
    }

    int columns = 1;
    if (tiers.size() == 1 && cards.size() > 8) {
        const double cardAspect = (tiers.front().width + tierGap) / (heightOf(cards.front()) + cardGap);
        columns =
            static_cast<int>(std::ceil(std::sqrt(static_cast<double>(cards.size()) * aspect / cardAspect)));
    }
    Arranger arranger(cards, *this);
    double top = headingHeight;
    for (const Section section : {Section::Winners, Section::Losers}) {
        if (std::ranges::none_of(cards,
                                 [section](const BracketCard& card) { return card.slot.section == section; }))
            continue;
        const double firstCard = top + headingHeight;
        sides.push_back({section, top,
                         columns > 1 ? arranger.wrapSide(section, firstCard, columns)
                                     : arranger.placeSide(section, firstCard)});
        top = sides.back().bottom + cardGap / 2;
    }
    arranger.placeFinals();

    size = {0, sides.empty() ? 0 : sides.back().bottom};
    for (const QRectF& rect : rects)
        size = size.expandedTo({rect.right(), rect.bottom()});
}

} // namespace ringside
