#include "views/frames/FrameView.h"

#include "core/SafeSvg.h"
#include "document/Replay.h"
#include "document/WindowHumanInput.h"
#include "games/ExchangeTranscript.h"
#include "views/frames/BoardPainter.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QSvgRenderer>

namespace ringside {

FrameView::FrameView(Replay& replay, WindowHumanInput* person, QWidget* parent)
    : QWidget(parent), m_replay(replay), m_person(person) {
    setObjectName("frameView");
    setAccessibleName(tr("The position being replayed"));
    setMouseTracking(true);
    connect(&replay, &Replay::turnChanged, this, &FrameView::takeTurn);
    if (person)
        connect(person, &WindowHumanInput::promptChanged, this, &FrameView::takeTurn);
    takeTurn();
}

const ExchangeTranscript* FrameView::transcript() const {
    return dynamic_cast<const ExchangeTranscript*>(m_replay.transcript().get());
}

void FrameView::takeTurn() {
    const int turn = transcript() ? m_replay.turn() : -1;
    m_frame = turn < 0 ? FrameContent() : transcript()->contentAt(turn);
    m_before = turn < 1 ? FrameContent() : transcript()->contentAt(turn - 1);
    if (const std::optional<int> seat = turn < 0 ? std::nullopt : transcript()->privateSeatAt(turn))
        m_frame.caption =
            (tr("Shown only to %1.").arg(transcript()->names()[*seat]) + u' ' + m_frame.caption).trimmed();
    m_hovered.reset();
    unsetCursor();
    setAccessibleDescription(m_frame.asText().left(2000));
    update();
}

FrameView::Areas FrameView::areas() const {
    const int count = transcript() ? static_cast<int>(transcript()->names().size()) : 0;
    const double line = std::clamp(std::min(height() / 11.0, width() / 16.0), 18.0, 48.0);
    Areas parts{{}, QRectF(rect()).adjusted(8, 4, -8, -line), {}};
    if (width() > 1.35 * height()) {
        const double wide = std::min(width() * 0.36, line * 9);
        const double tall = std::min(line * 1.7, (height() - 8.0) / std::max(count, 1));
        for (int seat = 0; seat < count; ++seat)
            parts.seats.emplace_back(8, (height() - count * tall) / 2 + seat * tall, wide, tall * 0.88);
        parts.picture.setLeft(wide + 14);
    } else {
        const int inRow = std::clamp(count > 4 ? (count + 1) / 2 : count, 1, 8);
        const double wide = parts.picture.width() / inRow;
        const double tall = line * (count > 4 ? 0.9 : 1.3);
        for (int seat = 0; seat < count; ++seat) {
            const int row = seat / inRow;
            parts.seats.emplace_back(10 + seat % inRow * wide, 6 + row * tall, wide - 4, tall * 0.9);
        }
        parts.picture.setTop(parts.seats.empty() ? 4 : parts.seats.back().bottom() + 6);
    }
    parts.caption = {parts.picture.left(), parts.picture.bottom(), parts.picture.width(), line - 2};
    return parts;
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    const Areas parts = areas();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours.base);
    for (int seat = 0; seat < std::ssize(parts.seats); ++seat)
        paintSeat(painter, parts.seats[seat], seat);
    if (!m_frame.grid.empty())
        BoardPainter(m_frame, parts.picture).paint(painter, m_before, colours, font());
    else if (!m_frame.svg.isEmpty())
        paintSvg(painter, parts.picture);
    else
        paintText(painter, parts.picture);
    paintChoices(painter);
    painter.setFont(sizedFont(font(), parts.caption.height() * 0.62));
    painter.setPen(colours.text);
    drawElided(painter, parts.caption, Qt::AlignHCenter, m_frame.caption);
}

void FrameView::paintSeat(QPainter& painter, const QRectF& area, int seat) const {
    const Colours colours(palette());
    const double unit = area.height();
    const bool isAsked = m_person && m_person->prompt() && m_person->prompt()->seat == seat;
    painter.setPen(isAsked ? QPen(colours.seat(seat), 2) : QPen(Qt::NoPen));
    painter.setBrush(mixed(colours.base, colours.seat(seat), 0.12));
    painter.drawRoundedRect(area, unit / 5, unit / 5);
    painter.setFont(font());
    paintPiece(painter, {area.left() + unit * 0.2, area.top() + unit * 0.2, unit * 0.6, unit * 0.6}, seat,
               colours);

    QRectF words = area.adjusted(unit, 0, -unit * 0.25, 0);
    painter.setPen(colours.text);
    if (seat < std::ssize(m_frame.scores)) {
        const QString score = locale().toString(m_frame.scores[seat], 'g', 10);
        painter.setFont(sizedFont(font(), unit * 0.5, true));
        const double wide =
            std::min(QFontMetricsF(painter.font()).horizontalAdvance(score) + 1, words.width() / 2);
        drawShrunk(painter, words.adjusted(words.width() - wide, 0, 0, 0), Qt::AlignRight, score);
        words.setRight(words.right() - wide - 4);
    }
    painter.setFont(sizedFont(font(), std::max(unit * 0.38, 11.0), true));
    drawElided(painter, words, Qt::AlignLeft, transcript()->names()[seat]);
}

void FrameView::paintText(QPainter& painter, const QRectF& area) const {
    constexpr int measuredAt = 40;
    constexpr qsizetype maxShown = 20'000;
    const QString text = m_frame.text.left(maxShown);
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    const QSizeF size =
        QFontMetricsF(sizedFont(fixed, measuredAt)).size(Qt::TextExpandTabs, text).expandedTo({1, 1});
    const double scale = std::min({area.width() / size.width(), area.height() / size.height(), 0.8});
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.setFont(sizedFont(fixed, measuredAt));
    painter.setPen(Colours(palette()).text);
    painter.drawText(QRectF(QPointF(-size.width(), -size.height()) / 2, size),
                     Qt::TextExpandTabs | Qt::TextDontClip, text);
    painter.restore();
}

void FrameView::paintSvg(QPainter& painter, const QRectF& area) const {
    QSvgRenderer renderer(safeSvg(m_frame.svg));
    if (!renderer.isValid() || renderer.viewBoxF().isEmpty()) {
        painter.setPen(Colours(palette()).bad);
        painter.setFont(font());
        drawElided(painter, area, Qt::AlignHCenter, tr("The game's SVG cannot be drawn."));
        return;
    }
    QRectF page(QPointF(), renderer.viewBoxF().size().scaled(area.size(), Qt::KeepAspectRatio));
    page.moveCenter(area.center());
    painter.save();
    painter.setClipRect(page);
    // Its author has drawn it for white paper.
    painter.fillRect(page, Qt::white);
    painter.setFont(QFont());
    renderer.render(&painter, page);
    painter.restore();
}

std::map<Move, QRectF> FrameView::clickableMoves() const {
    std::map<Move, QRectF> moves;
    if (!m_person || !m_person->prompt() || m_frame.grid.empty() ||
        m_replay.turn() != m_replay.turnCount() - 1)
        return moves;
    const BoardPainter board(m_frame, areas().picture);
    for (const Prompt::Choice& choice : m_person->prompt()->choices) {
        const std::optional<BoardPlace> place = BoardPlace::of(choice.keyword.key);
        // Numbers that go beyond the board mean something else.
        if (place && board.rectOf(*place).isEmpty())
            return {};
        if (place)
            moves[choice.move] = board.rectOf(*place);
    }
    return moves;
}

void FrameView::paintChoices(QPainter& painter) const {
    for (const auto& [move, area] : clickableMoves()) {
        QColor colour = Colours(palette()).seat(m_person->prompt()->seat);
        const double unit = area.width();
        painter.setPen(Qt::NoPen);
        colour.setAlphaF(0.55F);
        painter.setBrush(colour);
        painter.drawEllipse(area.topLeft() + QPointF(unit, unit) / 2, unit / 9, unit / 9);
        colour.setAlphaF(0.2F);
        painter.setBrush(colour);
        if (move == m_hovered)
            painter.drawRoundedRect(area, unit / 8, unit / 8);
    }
}

std::optional<Move> FrameView::moveAt(const QPointF& point) const {
    for (const auto& [move, area] : clickableMoves()) {
        if (area.contains(point))
            return move;
    }
    return std::nullopt;
}

void FrameView::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<Move> move = moveAt(event->position()); std::exchange(m_hovered, move) != move) {
        setCursor(move ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void FrameView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Move> move = moveAt(event->position()); move && event->button() == Qt::LeftButton)
        m_person->answer(*move);
}

void FrameView::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    update();
}

} // namespace ringside
