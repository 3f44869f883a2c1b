#include "views/bracket/BracketView.h"

#include "document/Document.h"
#include "models/ReportModel.h"
#include "views/MatchMenu.h"
#include "views/Theme.h"
#include "views/bracket/BracketScene.h"

#include <QApplication>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace ringside {

BracketView::BracketView(Document& document, int stage, QWidget* parent)
    : QGraphicsView(parent),
      m_document(document),
      m_scene(new BracketScene(document.tournament(), stage, this)),
      m_stage(stage) {
    setObjectName("bracket");
    setAccessibleName(tr("Bracket"));
    setAccessibleDescription(tr("The Matches tab shows the same results as a table."));
    setScene(m_scene);
    setFrameShape(NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setAcceptDrops(false);
    setMouseTracking(true);
    setViewportUpdateMode(FullViewportUpdate);
    connect(&document, &Document::changed, this, &BracketView::reload);
    connect(&document, &Document::stateChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document.selection(), &Selection::changed, this, &BracketView::followSelection);
    reload();
}

int BracketView::lastTier() const {
    return m_scene->lastTier();
}

void BracketView::setFirstTier(int tier) {
    m_chosenTier = tier;
    fit();
}

void BracketView::zoomBy(double factor) {
    m_keepsFitted = false;
    setScale(std::clamp(transform().m11() * factor, std::min(fittingScale(sceneRect().size()), 0.5), 4.0));
}

void BracketView::fit() {
    m_keepsFitted = true;
    arrange();
}

void BracketView::reload() {
    m_scene->reload(font(), palette());
    arrange();
}

void BracketView::arrange() {
    const double aspect = static_cast<double>(width()) / std::max(height(), 1);
    TierRange tiers{m_chosenTier == latestTiers ? m_shownTier : m_chosenTier, std::max(lastTier(), 1)};
    if (m_chosenTier == latestTiers && m_keepsFitted) {
        const auto fits = [&](int first) {
            return fittingScale(m_scene->sizeOf({first, tiers.last}, aspect)) >= legibleScale();
        };
        // Where there is no room for both, the tier just played is shown rather than the one to come.
        if (const int played = m_scene->lastPlayedTier(); played > 0 && !fits(played))
            tiers.last = played;
        for (tiers.first = tiers.last; tiers.first > 1 && fits(tiers.first - 1);)
            --tiers.first;
    }
    m_shownTier = tiers.first;
    m_scene->show(tiers, aspect);
    if (m_keepsFitted)
        setScale(fittingScale(m_scene->sceneRect().size()));
    emit tiersChanged();
}

double BracketView::fittingScale(const QSizeF& size) const {
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    return std::clamp(std::min(room.width() / size.width(), room.height() / size.height()), 0.005, 2.2);
}

// A larger window is probably further from its readers.
double BracketView::legibleScale() const {
    return std::max(9.5, height() / 64.0) / CardItem::textPixels;
}

void BracketView::setScale(double scale) {
    setTransform(QTransform::fromScale(scale, scale));
}

const CardItem* BracketView::cardOf(int match) const {
    return cardAbout({{}, match});
}

const CardItem* BracketView::cardAbout(const RowSubject& subject) const {
    const CardItem* latest = nullptr;
    for (const CardItem* item : m_scene->cards()) {
        if (subject.match ? item->card().slot.number == subject.match ||
                                std::ranges::count(item->card().matches, subject.match) > 0
                          : subject.entrant && item->card().holds(*subject.entrant))
            latest = item;
    }
    return latest;
}

void BracketView::followSelection() {
    RowSubject subject = m_document.selection().subject();
    trace(m_hovered);
    // Go to whichever has just been picked.
    if (std::exchange(m_followedMatch, subject.match) == subject.match)
        subject.match.reset();
    const Tournament& tournament = m_document.tournament();
    if (!subject.match && !(subject.entrant && tournament.plays(tournament.entrants()[*subject.entrant])))
        return;
    if (tournament.rules().stageCount() > 1 && (!isVisible() || !m_scene->hasCardAbout(subject)))
        return;
    // The match's panel is about to take some of the room, and the cards should not jump away from the
    // pointer.
    m_keepsFitted = m_keepsFitted && !subject.match;
    if (!cardAbout(subject)) {
        m_chosenTier = 1;
        m_keepsFitted = false;
        arrange();
    }
    if (const CardItem* item = cardAbout(subject); item && transform().m11() < legibleScale()) {
        m_keepsFitted = false;
        setScale(1);
        centerOn(item);
    } else if (item) {
        ensureVisible(item, 20, subject.match ? 20 : viewport()->height() / 4);
    }
}

const CardItem* BracketView::cardAt(const QPoint& position) const {
    const QPointF point = mapToScene(position);
    const auto found = std::ranges::find_if(
        m_scene->cards(), [&](const CardItem* item) { return item->rect().contains(point); });
    return found == m_scene->cards().end() ? nullptr : *found;
}

void BracketView::trace(std::optional<int> hovered) {
    m_hovered = hovered;
    const RowSubject& selected = m_document.selection().subject();
    m_scene->highlight(hovered ? hovered : selected.entrant, selected.match);
}

bool BracketView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        trace(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const CardItem* item = cardAt(help->pos());
    QToolTip::showText(help->globalPos(), item ? plainToolTip(item->description()) : QString(), this);
    return true;
}

void BracketView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        reload();
}

void BracketView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    // Scroll bars that come and go resize only the viewport.
    if (std::exchange(m_arrangedSize, size()) == size())
        return;
    if (m_keepsFitted)
        arrange();
    else if (const CardItem* item = cardAbout(m_document.selection().subject()))
        ensureVisible(item, 20, 40);
}

void BracketView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(1.0015, event->angleDelta().y()));
    setTransformationAnchor(AnchorViewCenter);
}

void BracketView::keyPressEvent(QKeyEvent* event) {
    const QHash<int, QPointF> directions{{Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}},
                                         {Qt::Key_Up, {0, -1}},   {Qt::Key_Down, {0, 1}},
                                         {Qt::Key_Return, {}},    {Qt::Key_Enter, {}}};
    const RowSubject subject = m_document.selection().subject();
    const CardItem* current = subject.match ? cardAbout(subject) : nullptr;
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        m_document.selection().clear();
    else if (isEnter && current && current->card().matches.size() > 1)
        openMatches(m_document, subject.entrant.value_or(current->card().entrants.front()),
                    current->card().matches, this,
                    viewport()->mapToGlobal(mapFromScene(current->rect().bottomLeft())));
    else if (directions.contains(event->key()))
        moveSelection(directions[event->key()]);
    else
        QGraphicsView::keyPressEvent(event);
}

// To the nearest played card in that direction; or, with no match selected, to the selected entrant's latest.
void BracketView::moveSelection(const QPointF& direction) {
    const RowSubject subject = m_document.selection().subject();
    const CardItem* from = subject.match && !direction.isNull() ? cardAbout(subject) : nullptr;
    const CardItem* best = nullptr;
    double bestDistance = std::numeric_limits<double>::max();
    for (const CardItem* item : m_scene->cards()) {
        if (item->card().matches.empty())
            continue;
        if (!from) {
            best = !subject.entrant || item->card().holds(*subject.entrant) ? item : best;
            continue;
        }
        const QPointF step = item->rect().center() - from->rect().center();
        const double ahead = QPointF::dotProduct(step, direction);
        const double distance = ahead + (step.manhattanLength() - ahead) * (direction.x() == 0 ? 20 : 0.3);
        if (ahead > 1 && distance < bestDistance) {
            best = item;
            bestDistance = distance;
        }
    }
    if (best)
        selectCard(*best, subject.entrant && best->card().holds(*subject.entrant)
                              ? *subject.entrant
                              : best->card().entrants.front());
}

void BracketView::selectCard(const CardItem& item, int entrant) {
    m_followedMatch.reset();
    m_document.selection().select(
        {entrant, item.card().matches.empty() ? std::nullopt : std::optional(item.card().matches.front())});
}

void BracketView::mousePressEvent(QMouseEvent* event) {
    m_pressPosition = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void BracketView::mouseMoveEvent(QMouseEvent* event) {
    QGraphicsView::mouseMoveEvent(event);
    if (event->buttons() != Qt::NoButton)
        return;
    const CardItem* item = cardAt(event->pos());
    viewport()->setCursor(item && !item->card().matches.empty() ? Qt::PointingHandCursor
                                                                : Qt::OpenHandCursor);
    const std::optional<int> hovered =
        item ? std::optional(item->entrantAt(mapToScene(event->pos()))) : std::nullopt;
    if (hovered != m_hovered)
        trace(hovered);
}

void BracketView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton ||
        (event->pos() - m_pressPosition).manhattanLength() > QApplication::startDragDistance())
        return;
    const CardItem* item = cardAt(event->pos());
    if (!item)
        m_document.selection().clear();
    else if (const EntrantId entrant = item->entrantAt(mapToScene(event->pos()));
             item->card().matches.size() > 1 || m_document.selection().replay().hidesLaterTurns())
        openMatches(m_document, entrant, item->card().matches, this, event->globalPosition().toPoint());
    else
        selectCard(*item, entrant);
}

void BracketView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (!m_scene->cards().empty())
        return;
    painter->resetTransform();
    painter->setPen(Colours(palette()).quiet);
    QString text = m_document.tournament().isChecked() ? tr("Too few bots can play. The Bots tab shows why.")
                                                       : tr("The bracket appears once the bots are built.");
    if (m_document.tournament().schedule())
        text = m_stage > 0 ? tr("The bracket appears once the stage before it has ended.")
                           : tr("The bracket appears once the round robin has decided the seeding.");
    painter->drawText(viewport()->rect(), Qt::AlignCenter, text);
}

} // namespace ringside
