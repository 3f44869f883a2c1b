#include "views/highlow/HighLowPicture.h"

#include "document/Document.h"
#include "models/ReportModel.h"
#include "views/highlow/HighLowPainter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ringside {

HighLowPicture::HighLowPicture(Document& document, QWidget* parent)
    : QWidget(parent), m_selection(document.selection()), m_person(document.person()) {
    connect(&m_person, &WindowHumanInput::promptChanged, this, qOverload<>(&QWidget::update));
    setObjectName("highLowPicture");
    setAccessibleName(tr("The table"));
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_selection, &Selection::changed, this, qOverload<>(&QWidget::update));
    connect(&m_selection.replay(), &Replay::turnChanged, this, &HighLowPicture::showTurn);
}

std::optional<HighLowPainter> HighLowPicture::gamePainter() const {
    const Replay& replay = m_selection.replay();
    if (!replay.transcript())
        return std::nullopt;
    HighLowPainter game(static_cast<const highlow::HighLowTranscript&>(*replay.transcript()), replay.turn(),
                        *this);
    if (m_person.prompt() && m_selection.showsLive() && replay.turn() == replay.turnCount() - 1)
        game.showNextDeal();
    return game;
}

void HighLowPicture::showTurn() {
    const Replay& replay = m_selection.replay();
    setAccessibleDescription(replay.turn() < 0 ? QString() : replay.transcript()->turnText(replay.turn()));
    const int before = std::exchange(m_shownTurn, replay.turn());
    // A game that comes before the last one is shown whole is not animated, or none would ever be seen.
    const bool isHurried =
        m_animation.state() == QAbstractAnimation::Running || replay.turnDuration().count() < 300;
    if (before != m_shownTurn)
        m_animation.stop();
    if (before + 1 == m_shownTurn && !isHurried) {
        m_animation.setDuration(std::min(static_cast<int>(replay.turnDuration().count()) / 2, 500));
        m_animation.start();
    }
    update();
}

void HighLowPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    if (const std::optional<HighLowPainter> game = gamePainter()) {
        const std::optional<EntrantId> selected = m_selection.subject().entrant;
        game->paint(painter,
                    m_animation.state() == QAbstractAnimation::Running ? m_animation.currentValue().toDouble()
                                                                       : 1,
                    [&](int seat) { return selected && m_selection.entrantIn(seat) == selected; });
    }
}

bool HighLowPicture::event(QEvent* event) {
    const std::optional<HighLowPainter> game =
        event->type() == QEvent::ToolTip ? gamePainter() : std::nullopt;
    if (!game)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> seat = game->seatAt(help->pos());
    QToolTip::showText(help->globalPos(), seat ? plainToolTip(game->describe(*seat)) : QString(), this);
    return true;
}

void HighLowPicture::mousePressEvent(QMouseEvent* event) {
    const std::optional<HighLowPainter> game = gamePainter();
    if (const std::optional<int> seat = game ? game->seatAt(event->position()) : std::nullopt)
        m_selection.select({m_selection.entrantIn(*seat), {}});
}

} // namespace ringside
