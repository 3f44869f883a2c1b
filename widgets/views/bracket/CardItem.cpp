#include "views/bracket/CardItem.h"

#include "core/Text.h"
#include "export/MatchLog.h"
#include "views/Theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

namespace ringside {
namespace {

constexpr double markWidth = 17;
constexpr double cardPadding = 6;
constexpr double cornerRadius = 4;

QString scoreText(const BracketCard& card, int seat, const BracketStyle& look) {
    if (card.isBye)
        return keywordOf(DecidedBy::Bye).label;
    return scoreInSeries(look.tournament->rules(), card, seat);
}

double scoreWidth(const BracketCard& card, int seat, const BracketStyle& look) {
    // Fifteen digits are set smaller, not given a column as wide as a name.
    constexpr double widest = 96;
    const QFontMetricsF metrics(sizedFont(look.font, CardItem::textPixels, !card.isBye));
    return std::min(metrics.horizontalAdvance(scoreText(card, seat, look)) + 1, widest);
}

} // namespace

CardItem::CardItem(BracketCard card, const QRectF& rect, const BracketStyle& look)
    : m_card(std::move(card)), m_rect(rect), m_style(look) {}

double CardItem::widthFor(const BracketCard& card, const BracketStyle& look) {
    constexpr double longestName = 150;
    const QFontMetricsF metrics(sizedFont(look.font, textPixels, true));
    double width = card.slot.section == Section::Final ? 150 : 110;
    for (int seat = 0; const EntrantId entrant : card.entrants) {
        const double name =
            std::min(metrics.horizontalAdvance(look.tournament->nameOf(entrant)), longestName);
        // Room for a usual score from the start, so that columns seldom jump as results come.
        width = std::max(width, markWidth + name + std::max(scoreWidth(card, seat++, look), 22.0) +
                                    2 * cardPadding + 1);
    }
    return width;
}

EntrantId CardItem::entrantAt(const QPointF& point) const {
    const auto row = static_cast<int>((point.y() - m_rect.top()) / BracketLayout::rowHeight);
    return m_card.entrants[std::clamp(row, 0, static_cast<int>(m_card.entrants.size()) - 1)];
}

QRectF CardItem::rowOf(EntrantId entrant) const {
    const auto seat =
        static_cast<double>(std::ranges::find(m_card.entrants, entrant) - m_card.entrants.begin());
    return {m_rect.left(), m_rect.top() + seat * BracketLayout::rowHeight, m_rect.width(),
            BracketLayout::rowHeight};
}

QString CardItem::description() const {
    const Tournament& tournament = *m_style.tournament;
    QStringList lines{
        tournament.rules().stage(m_card.slot.stage).playsSeries()
            ? tr("%1: points after %n match(es)", nullptr, static_cast<int>(m_card.matches.size()))
                  .arg(capitalised(tournament.roundName(m_card.slot)))
            : matchTitle(tournament, m_card.slot)};
    for (int seat = 0; const EntrantId entrant : m_card.entrants) {
        lines << m_style.tournament->nameOf(entrant) + "   " + scoreText(m_card, seat, m_style);
        if (m_card.result && m_card.result->seats[seat].verdict != Verdict::Ok)
            lines.last() += "   " + keywordOf(m_card.result->seats[seat].verdict).label;
        ++seat;
    }
    if (m_card.matches.empty())
        lines << tr("Not played yet");
    return lines.join(u'\n');
}

void CardItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const Colours colours(m_style.palette);
    const bool withText =
        QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) > 0.2;
    QPainterPath outline;
    outline.addRoundedRect(m_rect, cornerRadius, cornerRadius);
    painter->fillPath(outline, colours.base);
    for (int seat = 0; seat < std::ssize(m_card.entrants); ++seat)
        paintRow(*painter, seat, withText);

    QPen pen(colours.line, 1, m_card.isBye || m_card.winners.empty() ? Qt::DashLine : Qt::SolidLine);
    if (std::ranges::count(m_card.matches, m_style.selectedMatch) > 0)
        pen = QPen(colours.text, 3);
    else if (m_style.traced && m_card.holds(*m_style.traced))
        pen = QPen(colours.accent, 2);
    painter->strokePath(outline, pen);
    if (withText)
        paintTag(*painter);
}

void CardItem::paintRow(QPainter& painter, int seat, bool withText) const {
    const Colours colours(m_style.palette);
    const EntrantId entrant = m_card.entrants[seat];
    const QRectF row = rowOf(entrant);
    const bool isDecided = !m_card.winners.empty() && !m_card.isBye;
    const bool won = isDecided && m_card.isWonBy(entrant);
    if (m_style.traced == entrant)
        painter.fillRect(row.adjusted(1, 1, -1, -1), mixed(colours.base, colours.accent, 0.24));
    else if (won)
        painter.fillRect(row.adjusted(1, 1, -1, -1), mixed(colours.base, colours.good, 0.14));
    if (!withText)
        return;

    const QPointF mark(row.left() + markWidth / 2 + 1, row.center().y());
    if (won) {
        painter.setPen(QPen(colours.good, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF{{mark + QPointF(-4, 0), mark + QPointF(-1.5, 3.5), mark + QPointF(4, -4)}});
    } else if (isDecided && m_card.result && m_card.result->seats[seat].verdict != Verdict::Ok) {
        painter.setPen(QPen(colours.bad, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(mark + QPointF(-3, -3), mark + QPointF(3, 3));
        painter.drawLine(mark + QPointF(-3, 3), mark + QPointF(3, -3));
    }

    QRectF score = row.adjusted(0, 0, -cardPadding, 0);
    score.setLeft(score.right() - scoreWidth(m_card, seat, m_style));
    painter.setFont(sizedFont(m_style.font, textPixels, won));
    painter.setPen(isDecided && !won ? colours.quiet : colours.text);
    drawElided(
        painter,
        QRectF(QPointF(row.left() + markWidth, row.top()), score.bottomLeft() - QPointF(cardPadding, 0)),
        Qt::AlignLeft, m_style.tournament->nameOf(entrant));
    painter.setPen(won ? colours.text : colours.quiet);
    drawShrunk(painter, score, Qt::AlignRight, scoreText(m_card, seat, m_style));
}

void CardItem::paintTag(QPainter& painter) const {
    if (m_card.isBye || m_card.decidedBy() == DecidedBy::Play)
        return;
    const Colours colours(m_style.palette);
    const QString text = keywordOf(m_card.decidedBy()).label;
    painter.setFont(sizedFont(m_style.font, 11, true));
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(text) + 10;
    const QRectF tag(m_rect.right() - width - cardPadding, m_rect.top() - 10, width, 13);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_card.decidedBy() == DecidedBy::Forfeit ? colours.bad : colours.gold);
    painter.drawRoundedRect(tag, cornerRadius, cornerRadius);
    painter.setPen(colours.base);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace ringside
