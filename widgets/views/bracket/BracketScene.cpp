#include "views/bracket/BracketScene.h"

#include "core/Text.h"
#include "views/Theme.h"

#include <QPainter>

namespace ringside {
namespace {

constexpr double sceneMargin = 14;

QPainterPath connector(const QPointF& from, const QPointF& to) {
    const double middle = (from.x() + to.x()) / 2;
    QPainterPath path(from);
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    return path;
}

QPointF rightOf(const QRectF& rect) {
    return {rect.right(), rect.center().y()};
}
QPointF leftOf(const QRectF& rect) {
    return {rect.left(), rect.center().y()};
}

} // namespace

BracketScene::BracketScene(const Tournament& tournament, int stage, QObject* parent)
    : QGraphicsScene(parent), m_stage(stage) {
    m_style.tournament = &tournament;
    // The items are made anew with every batch of results, too often for an index to pay.
    setItemIndexMethod(NoIndex);
}

void BracketScene::reload(const QFont& font, const QPalette& palette) {
    m_style.font = font;
    m_style.palette = palette;
    m_cards = bracketCards(*m_style.tournament, m_stage);
    m_widths.clear();
    for (const BracketCard& card : m_cards)
        m_widths.push_back(CardItem::widthFor(card, m_style));
}

std::size_t BracketScene::firstCardOf(int tier) const {
    return std::ranges::partition_point(m_cards,
                                        [tier](const BracketCard& card) { return card.slot.round < tier; }) -
           m_cards.begin();
}

int BracketScene::lastPlayedTier() const {
    const auto last = std::ranges::find_if(m_cards.rbegin(), m_cards.rend(),
                                           [](const BracketCard& card) { return !card.matches.empty(); });
    return last == m_cards.rend() ? 0 : last->slot.round;
}

bool BracketScene::hasCardAbout(const RowSubject& subject) const {
    return std::ranges::any_of(m_cards, [&](const BracketCard& card) {
        return subject.match ? std::ranges::count(card.matches, subject.match) > 0
                             : card.holds(subject.entrant.value_or(-1));
    });
}

BracketLayout BracketScene::layoutOf(TierRange tiers, double aspect) const {
    const std::size_t first = firstCardOf(tiers.first);
    const std::size_t count = firstCardOf(tiers.last + 1) - first;
    return {std::span(m_cards).subspan(first, count), std::span(m_widths).subspan(first, count), aspect};
}

QSizeF BracketScene::sizeOf(TierRange tiers, double aspect) const {
    return layoutOf(tiers, aspect).size + 2 * QSizeF(sceneMargin, sceneMargin);
}

void BracketScene::show(TierRange tiers, double aspect) {
    clear();
    m_items.clear();
    const BracketLayout& layout = m_layout.emplace(layoutOf(tiers, aspect));
    for (std::size_t card = firstCardOf(tiers.first); const QRectF& rect : layout.rects)
        addItem(m_items.emplace_back(new CardItem(m_cards[card++], rect, m_style)));

    const Colours colours(m_style.palette);
    for (const BracketLayout::Link& link : layout.links) {
        const EntrantId entrant = m_items[link.to]->card().entrants[link.seat];
        const QPainterPath path =
            connector(rightOf(m_items[link.from]->rowOf(entrant)), leftOf(m_items[link.to]->rowOf(entrant)));
        addPath(path, QPen(colours.line, 1.4))->setZValue(-2);
    }
    m_trace = addPath({}, QPen(colours.accent, 3));
    m_trace->setZValue(-1);
    setSceneRect(
        QRectF(QPointF(), layout.size).adjusted(-sceneMargin, -sceneMargin, sceneMargin, sceneMargin));
    highlight(m_style.traced, m_style.selectedMatch);
}

void BracketScene::highlight(std::optional<EntrantId> traced, std::optional<int> selectedMatch) {
    m_style.traced = traced;
    m_style.selectedMatch = selectedMatch;
    QPainterPath path;
    const CardItem* before = nullptr;
    for (const CardItem* item : m_items) {
        if (!traced || !item->card().holds(*traced))
            continue;
        if (before)
            path.addPath(connector(rightOf(before->rowOf(*traced)), leftOf(item->rowOf(*traced))));
        before = item;
    }
    if (m_trace)
        m_trace->setPath(path);
    update();
}

void BracketScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    const Colours colours(m_style.palette);
    painter->fillRect(exposed, colours.base);
    if (!m_layout || m_items.empty())
        return;
    const auto firstFinal = std::ranges::find(m_items, Section::Final,
                                              [](const CardItem* item) { return item->card().slot.section; });
    const double sidesRight = firstFinal == m_items.end()
                                  ? m_layout->size.width()
                                  : (*firstFinal)->rect().left() - BracketLayout::tierGap;

    painter->setFont(sizedFont(m_style.font, CardItem::textPixels, true));
    const bool hasTwoSides = m_style.tournament->rules().stage(m_stage).hasLosersBracket();
    for (const BracketLayout::Side& side : m_layout->sides) {
        const QColor tint = side.section == Section::Winners ? colours.accent : colours.gold;
        painter->setPen(Qt::NoPen);
        painter->setBrush(mixed(colours.base, tint, 0.07));
        painter->drawRoundedRect(QRectF(QPointF(-8, side.top), QPointF(sidesRight + 8, side.bottom)), 8, 8);
        painter->setPen(tint);
        if (hasTwoSides)
            drawShrunk(*painter, {0, side.top, sidesRight, BracketLayout::headingHeight - 6}, Qt::AlignLeft,
                       keywordOf(side.section).label);
    }
    painter->setPen(colours.quiet);
    for (const BracketLayout::Tier& tier : m_layout->tiers) {
        const bool isFinal = firstFinal != m_items.end() && tier.number >= (*firstFinal)->card().slot.round;
        const QString title = isFinal ? keywordOf(Section::Final).label
                                      : capitalised(m_style.tournament->roundName(m_stage, tier.number));
        drawElided(*painter, {tier.left, 0, tier.width, BracketLayout::headingHeight - 4}, Qt::AlignHCenter,
                   title);
    }
    for (const CardItem* item : m_items) {
        if (const QRectF& card = item->rect(); item->card().slot.section == Section::ThirdPlace)
            drawShrunk(*painter,
                       {card.left(), card.top() - BracketLayout::headingHeight - 6, card.width(),
                        BracketLayout::headingHeight - 4},
                       Qt::AlignHCenter, Text::tr("Third place"));
    }
    drawChampion(*painter);
}

void BracketScene::drawChampion(QPainter& painter) const {
    const BracketCard& last = m_items.back()->card();
    if (last.slot.section != Section::Final || last.winners.empty() || last.slot.round < lastTier())
        return;
    const Colours colours(m_style.palette);
    const QRectF card = m_items.back()->rect();
    const double top = card.top() - BracketLayout::championHeight;
    paintIcon(painter, "trophy", {card.left(), top, card.width(), 44}, colours.gold);
    painter.setFont(sizedFont(m_style.font, 20, true));
    painter.setPen(colours.text);
    const EntrantId champion = last.winners.front();
    const QString name =
        QFontMetricsF(painter.font())
            .elidedText(m_style.tournament->nameOf(champion), Qt::ElideRight, 1.5 * card.width());
    drawShrunk(painter, {card.left(), top + 46, card.width(), 26}, Qt::AlignHCenter, name);
}

} // namespace ringside
