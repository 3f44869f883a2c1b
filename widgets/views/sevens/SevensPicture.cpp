#include "views/sevens/SevensPicture.h"

#include "document/Document.h"
#include "models/ReportModel.h"
#include "views/Theme.h"
#include "views/sevens/CardFace.h"
#include "views/sevens/SevensLayout.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <ranges>

namespace ringside {

using sevens::Card;
using sevens::Cards;

SevensPicture::SevensPicture(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setObjectName("sevensPicture");
    setAccessibleName(tr("The table"));
    setMouseTracking(true);
    connect(&document.person(), &WindowHumanInput::promptChanged, this, qOverload<>(&QWidget::update));
    connect(&document.selection(), &Selection::changed, this, qOverload<>(&QWidget::update));
    connect(&document.selection().replay(), &Replay::turnChanged, this, [this] {
        setAccessibleDescription(turn() < 0 ? QString() : transcript()->turnText(turn()));
        update();
    });
}

const sevens::SevensTranscript* SevensPicture::transcript() const {
    return static_cast<const sevens::SevensTranscript*>(m_document.selection().replay().transcript().get());
}

int SevensPicture::turn() const {
    return m_document.selection().replay().turn();
}

SevensLayout SevensPicture::tableLayout() const {
    return {*transcript(), QRectF(rect()).adjusted(4, 4, -4, -4), font()};
}

Cards SevensPicture::offered() const {
    const std::optional<Prompt>& prompt = m_document.person().prompt();
    Cards cards = 0;
    if (prompt && m_document.selection().showsLive() && turn() == transcript()->turnCount() - 1) {
        for (const Prompt::Choice& choice : prompt->choices)
            cards |= sevens::setOf(choice.move);
    }
    return cards;
}

QRectF SevensPicture::rectOf(Card card) const {
    for (int seat = 0; transcript() && seat < transcript()->names().size(); ++seat) {
        const Cards hand = transcript()->handAfter(turn(), seat);
        if ((hand & sevens::setOf(card)) != 0 && !transcript()->hides(seat))
            return tableLayout().placeInHand(seat, std::popcount(hand & (sevens::setOf(card) - 1)),
                                             std::popcount(hand));
    }
    return {};
}

std::optional<Card> SevensPicture::offeredAt(const QPointF& point) const {
    for (const Card card : sevens::listOf(transcript() ? offered() : 0)) {
        if (rectOf(card).contains(point))
            return card;
    }
    return std::nullopt;
}

std::optional<int> SevensPicture::seatAt(const QPointF& point) const {
    for (int seat = 0; transcript() && seat < transcript()->names().size(); ++seat) {
        if (tableLayout().seats[seat].box.contains(point))
            return seat;
    }
    return std::nullopt;
}

QString SevensPicture::stateOf(int seat) const {
    int last = turn();
    while (last >= 0 && transcript()->turns()[last].seat != seat)
        --last;
    if (last < 0)
        return {};
    const sevens::Turn& taken = transcript()->turns()[last];
    if (taken.hasForfeited)
        return tr("forfeit");
    if (transcript()->handAfter(turn(), seat) == 0)
        return tr("wins");
    return taken.move == sevens::pass ? tr("pass") : sevens::cardName(taken.move).replace(u'T', "10");
}

void SevensPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    if (!transcript())
        return;
    const SevensLayout layout = tableLayout();
    layout.table.paintTop(painter, Colours(palette()));
    paintColumns(painter, layout);
    for (int seat = 0; seat < std::ssize(layout.seats); ++seat)
        paintSeat(painter, layout, seat);
}

void SevensPicture::paintColumns(QPainter& painter, const SevensLayout& layout) const {
    const Colours colours(palette());
    const Cards down = transcript()->downAfter(turn());
    const Cards latest = down & ~transcript()->downAfter(turn() - 1);
    for (const Card seven : sevens::listOf(sevens::playableAfter(0) & ~down)) {
        const QRectF place = layout.placeInColumn(seven);
        painter.setPen(QPen(colours.line, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(place, 4, 4);
        painter.setBrush(colours.line);
        paintSuit(painter, place, sevens::suitOf(seven), place.height() * 0.55);
    }
    const std::vector<Card> cards = sevens::listOf(down);
    for (const Card card : std::views::reverse(cards))
        paintCard(painter, layout.placeInColumn(card), card,
                  latest == sevens::setOf(card) ? CardStyle::JustPlayed : CardStyle::Plain, font());
}

void SevensPicture::paintSeat(QPainter& painter, const SevensLayout& layout, int seat) const {
    const Colours colours(palette());
    const SevensLayout::Seat& place = layout.seats[seat];
    const Selection& selection = m_document.selection();
    const bool hasMoved = turn() >= 0 && transcript()->turns()[turn()].seat == seat;
    const bool isSelected =
        selection.subject().entrant && selection.entrantIn(seat) == selection.subject().entrant;
    painter.setPen(hasMoved ? QPen(colours.seat(seat), 2.5) : QPen(colours.line, 1));
    painter.setBrush(
        mixed(colours.base, isSelected ? colours.accent : colours.text, isSelected ? 0.2 : 0.04));
    painter.drawRoundedRect(place.box, 6, 6);
    if (hasMoved)
        layout.table.paintDirection(painter, place.angle, layout.table.radius, colours.seat(seat));

    const QString state = stateOf(seat);
    const QHash<QString, QColor> stateColours{
        {tr("forfeit"), colours.bad}, {tr("wins"), colours.good}, {tr("pass"), colours.gold}};
    painter.setFont(sizedFont(font(), layout.textPixels, stateColours.contains(state)));
    painter.setPen(stateColours.value(state, colours.quiet));
    drawElided(painter, place.label, Qt::AlignRight, state);
    const double used = QFontMetricsF(painter.font()).horizontalAdvance(state) + 5;
    painter.setFont(sizedFont(font(), layout.textPixels, true));
    painter.setPen(colours.seat(seat));
    drawElided(painter, place.label.adjusted(0, 0, -used, 0), Qt::AlignLeft, transcript()->names()[seat]);

    const Cards down = transcript()->downAfter(turn());
    const Cards lit = down == 0 ? offered() : sevens::playableAfter(down);
    const std::vector<Card> hand = sevens::listOf(transcript()->handAfter(turn(), seat));
    for (int index = 0; const Card card : hand) {
        const CardStyle face = (lit & sevens::setOf(card)) != 0 ? CardStyle::Playable : CardStyle::Plain;
        paintCard(painter, layout.placeInHand(seat, index++, static_cast<int>(hand.size())), card,
                  transcript()->hides(seat) ? CardStyle::Back : face, font());
    }
}

bool SevensPicture::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> seat = seatAt(help->pos());
    QToolTip::showText(help->globalPos(), seat ? plainToolTip(transcript()->names()[*seat]) : QString(),
                       this);
    return true;
}

void SevensPicture::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Card> card = offeredAt(event->position()))
        m_document.person().answer(*card);
    else if (const std::optional<int> seat = seatAt(event->position()))
        m_document.selection().select({m_document.selection().entrantIn(*seat), {}});
}

void SevensPicture::mouseMoveEvent(QMouseEvent* event) {
    setCursor(offeredAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace ringside
