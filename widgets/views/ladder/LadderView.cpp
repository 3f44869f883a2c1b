#include "views/ladder/LadderView.h"

#include "document/Document.h"
#include "models/ReportModel.h"
#include "views/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>
#include <QToolTip>

namespace ringside {
namespace {

constexpr double ladderHeading = 28;
constexpr double tableGap = 9;
constexpr double lowestRung = 21;

std::optional<int> rungIn(const std::vector<EntrantId>& order, EntrantId entrant) {
    const auto found = std::ranges::find(order, entrant);
    return found == order.end() ? std::nullopt : std::optional(static_cast<int>(found - order.begin()));
}

} // namespace

LadderView::LadderView(Document& document, int stage, QWidget* parent)
    : QWidget(parent), m_document(document), m_stage(stage) {
    setObjectName("ladder");
    setAccessibleName(tr("Ladder"));
    setAccessibleDescription(tr("The standings show the same figures as a table."));
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::changed, this, &LadderView::reload);
    connect(&document.selection(), &Selection::changed, this, [this] {
        if (const std::optional<int> rung = selectedRung())
            emit rungSelected(*rung);
        update();
    });
    reload();
}

QWidget* LadderView::inScrollArea() {
    auto* scroller = new QScrollArea;
    scroller->setWidget(this);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    connect(this, &LadderView::rungSelected, scroller,
            [this, scroller](int rung) { scroller->ensureVisible(0, qRound(rectOf(rung).center().y())); });
    return scroller;
}

void LadderView::reload() {
    const Pairing* ladder = m_document.tournament().stage(m_stage);
    m_ladder = ladder ? ladder->ladderState() : LadderState();
    m_standings.clear();
    for (const Standing& place : ladder ? ladder->standings() : std::vector<Standing>())
        m_standings[place.entrant] = place;
    m_highestMerit = m_ladder.merits.empty() ? 0 : std::ranges::max(m_ladder.merits);
    m_tableOf.clear();
    for (int table = 0; const int size : m_ladder.tableSizes)
        m_tableOf.insert(m_tableOf.end(), size, table++);
    m_tableOf.resize(m_ladder.order.size(), static_cast<int>(m_ladder.tableSizes.size()));
    setMinimumHeight(qCeil(ladderHeading + lowestRung * std::ssize(m_tableOf) +
                           tableGap * (m_tableOf.empty() ? 0 : m_tableOf.back() + 1)));
    update();
}

double LadderView::rungHeight() const {
    return std::min(lowestRung + (height() - minimumHeight()) / std::max<double>(std::ssize(m_tableOf), 1),
                    std::max(width() / 8.0, lowestRung));
}

double LadderView::topOf(int rung) const {
    const int last = static_cast<int>(m_tableOf.size()) - 1;
    return ladderHeading + std::min(rung, last) * rungHeight() + m_tableOf[std::min(rung, last)] * tableGap;
}

double LadderView::historyWidth() const {
    return std::min(width() * 0.4, 24 + width() / 10.0 * static_cast<double>(m_ladder.history.size()));
}

QRectF LadderView::rectOf(int rung) const {
    return {historyWidth(), topOf(rung), width() - historyWidth() - 8 - 1.3 * lowestRung, rungHeight()};
}

std::optional<int> LadderView::movementOf(int rung) const {
    const auto rounds = std::ssize(m_ladder.history) - 1;
    const std::optional<int> before =
        rungIn(m_ladder.history[std::max<qsizetype>(rounds - 1, 0)], m_ladder.order[rung]);
    return before ? std::optional(*before - rung) : std::nullopt;
}

std::optional<int> LadderView::rungAt(const QPointF& point) const {
    for (int rung = 0; rung < std::ssize(m_ladder.order); ++rung) {
        if (rectOf(rung).contains(point))
            return rung;
    }
    return std::nullopt;
}

std::optional<int> LadderView::selectedRung() const {
    return rungIn(m_ladder.order, m_document.selection().subject().entrant.value_or(-1));
}

void LadderView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    if (m_ladder.order.empty()) {
        painter.setPen(Colours(palette()).quiet);
        painter.drawText(rect(), Qt::AlignCenter,
                         m_document.tournament().isChecked()
                             ? tr("Too few bots can play. The Bots tab shows why.")
                             : tr("The ladder appears once the bots are built."));
        return;
    }
    paintTables(painter);
    paintHistory(painter);
    for (int rung = 0; rung < std::ssize(m_ladder.order); ++rung) {
        if (rectOf(rung).intersects(event->rect()))
            paintRung(painter, rung);
    }
}

void LadderView::paintTables(QPainter& painter) const {
    const Colours colours(palette());
    const Settings settings = m_document.tournament().rules().stage(m_stage).settings;
    painter.setFont(sizedFont(font(), 13, true));
    painter.setPen(colours.quiet);
    drawElided(painter, {rectOf(0).left(), 0, rectOf(0).width() - 6, ladderHeading}, Qt::AlignRight,
               settings.text("rank-by") == u"ratio" ? tr("Win rate") : tr("Won ÷ expected"));
    // With random seating, or turns at sitting out, neighbours on the ladder do not make the tables.
    const bool areTables = settings.text("seating") == u"ladder" && settings.integer("opponents") == 0 &&
                           m_tableOf.back() < std::ssize(m_ladder.tableSizes);
    for (int table = 0; table <= m_tableOf.back(); ++table) {
        const auto ladderState = std::ranges::equal_range(m_tableOf, table);
        const QRectF group = rectOf(static_cast<int>(ladderState.begin() - m_tableOf.begin()))
                                 .united(rectOf(static_cast<int>(ladderState.end() - m_tableOf.begin()) - 1));
        if (!areTables)
            continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(colours.base, colours.accent, 0.08));
        painter.drawRoundedRect(group.adjusted(0, -2, 1.3 * lowestRung, 2), 6, 6);
        painter.save();
        painter.translate(group.right(), group.bottom());
        painter.rotate(-90);
        painter.setPen(colours.accent);
        drawShrunk(painter, {0, 0, group.height(), 1.3 * lowestRung}, Qt::AlignHCenter,
                   tr("Table %1").arg(table + 1));
        painter.restore();
    }
}

void LadderView::paintHistory(QPainter& painter) const {
    const Colours colours(palette());
    const int rounds = static_cast<int>(m_ladder.history.size()) - 1;
    constexpr double left = 26;
    const double span = historyWidth() - left - 34;
    // Counted back from the latest round, and thinned to what there is room for.
    const int stride = static_cast<int>(rounds * 30 / std::max(span, 30.0)) + 1;
    std::map<EntrantId, QPainterPath> lines;
    for (int rung = 0; const EntrantId entrant : m_ladder.order)
        lines[entrant].moveTo(historyWidth(), rectOf(rung++).center().y());
    painter.setFont(sizedFont(font(), 12));
    for (int round = rounds; round >= 0; round -= stride) {
        const double x = left + span * round / std::max(rounds, 1);
        painter.setPen(colours.quiet);
        drawShrunk(painter, {x - 22, 0, 44, ladderHeading}, Qt::AlignHCenter,
                   round == 0 ? tr("Start") : locale().toString(round));
        painter.setPen(mixed(colours.base, colours.text, 0.1));
        painter.drawLine(QPointF(x, ladderHeading),
                         QPointF(x, rectOf(static_cast<int>(m_tableOf.size()) - 1).bottom()));
        for (int rung = 0; const EntrantId entrant : m_ladder.history[round]) {
            // Among those who are still on the ladder.
            if (const auto line = lines.find(entrant); line != lines.end()) {
                const QPointF point(x, topOf(rung++) + rungHeight() / 2);
                const QPointF from = line->second.currentPosition();
                const double middle = (from.x() + x) / 2;
                line->second.cubicTo({middle, from.y()}, {middle, point.y()}, point);
            }
        }
    }
    const std::optional<EntrantId> selected = m_document.selection().subject().entrant;
    const bool tracesOne = selected && lines.contains(*selected);
    painter.setOpacity(tracesOne || lines.size() > 20 ? 0.3 : 0.85);
    for (const auto& [entrant, line] : lines)
        painter.strokePath(line, QPen(colours.seat(entrant), 2));
    painter.setOpacity(1);
    if (tracesOne)
        painter.strokePath(lines[*selected], QPen(colours.seat(*selected), 4.5));
}

void LadderView::paintRung(QPainter& painter, int rung) const {
    const Colours colours(palette());
    const EntrantId entrant = m_ladder.order[rung];
    const QRectF row = rectOf(rung);
    const double pixels = std::max(std::min(row.height() * 0.5, width() / 40.0), 13.0);
    if (selectedRung() == rung)
        painter.fillRect(row, mixed(colours.base, colours.accent, 0.26));
    painter.fillRect(QRectF(row.left(), row.top() + 2, 4, row.height() - 4), colours.seat(entrant));
    double left = row.left() + 6;
    const auto take = [&](double width) {
        return QRectF(std::exchange(left, left + width), row.top(), width - pixels / 3, row.height());
    };

    painter.setFont(sizedFont(font(), pixels));
    painter.setPen(colours.quiet);
    drawShrunk(painter, take(2.1 * pixels), Qt::AlignRight, locale().toString(rung + 1));
    paintMovement(painter, take(2.8 * pixels), rung);
    const double rest = row.right() - left - 3.6 * pixels;
    const Keyword& note = m_standings.at(entrant).note;
    painter.setFont(sizedFont(font(), pixels, true));
    painter.setPen(colours.text);
    drawElided(painter, take(rest * 0.64), Qt::AlignLeft, m_document.tournament().nameOf(entrant));
    QRectF bar = take(rest * 0.36);
    painter.setFont(sizedFont(font(), pixels));
    drawShrunk(painter, take(3.6 * pixels), Qt::AlignRight, shownText(m_ladder.merits[rung]));
    if (!note.label.isEmpty()) {
        painter.setPen(colours.gold);
        drawElided(painter, bar, Qt::AlignLeft, note.label);
    } else if (m_highestMerit > 0) {
        bar.setWidth(bar.width() * m_ladder.merits[rung] / m_highestMerit);
        painter.fillRect(bar.adjusted(0, (row.height() - pixels) / 2, 0, (pixels - row.height()) / 2),
                         mixed(colours.base, colours.accent, 0.7));
    }
}

void LadderView::paintMovement(QPainter& painter, const QRectF& rect, int rung) const {
    const Colours colours(palette());
    const std::optional<int> movement = movementOf(rung);
    const double size = rect.width() / 8;
    painter.setFont(sizedFont(font(), size * 2.6));
    painter.setPen(colours.accent);
    if (!movement)
        drawShrunk(painter, rect, Qt::AlignHCenter, tr("new"));
    if (movement.value_or(0) == 0)
        return;
    const QColor colour = *movement > 0 ? colours.good : colours.bad;
    const QPointF centre(rect.left() + 1.8 * size, rect.center().y());
    const double tip = *movement > 0 ? -size : size;
    painter.setPen(colour);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{
        {centre + QPointF(0, tip), centre + QPointF(size, -tip * 0.7), centre + QPointF(-size, -tip * 0.7)}});
    drawShrunk(painter, rect.adjusted(3.6 * size, 0, 0, 0), Qt::AlignLeft,
               locale().toString(std::abs(*movement)));
}

bool LadderView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> rung = rungAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       rung ? plainToolTip(m_document.tournament().nameOf(m_ladder.order[*rung])) : QString(),
                       this);
    return true;
}

void LadderView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> rung = rungAt(event->position()))
        m_document.selection().select({m_ladder.order[*rung], {}});
    else
        m_document.selection().clear();
}

void LadderView::keyPressEvent(QKeyEvent* event) {
    const int rung = selectedRung().value_or(-1) + (event->key() == Qt::Key_Up ? -1 : 1);
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && rung >= 0 &&
        rung < std::ssize(m_ladder.order))
        m_document.selection().select({m_ladder.order[rung], {}});
    else
        QWidget::keyPressEvent(event);
}

} // namespace ringside
