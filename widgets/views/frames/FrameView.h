#pragma once

#include "core/FrameContent.h"

#include <QWidget>

namespace ringside {

class ExchangeTranscript;
class Replay;
class WindowHumanInput;

/// Draws what any game has shown by the turn that is being replayed: a grid, text or SVG, with the players,
/// their scores and a caption. A person who is asked for a move can click it on the grid.
class FrameView : public QWidget {
    Q_OBJECT

public:
    /// `person` may be null.
    FrameView(Replay& replay, WindowHumanInput* person, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {460, 280}; }
    QSize minimumSizeHint() const override { return {260, 150}; }
    /// Where each move that can be clicked now is.
    std::map<Move, QRectF> clickableMoves() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Areas {
        std::vector<QRectF> seats;
        QRectF picture;
        QRectF caption;
    };

    const ExchangeTranscript* transcript() const;
    void takeTurn();
    Areas areas() const;
    std::optional<Move> moveAt(const QPointF& point) const;
    void paintSeat(QPainter& painter, const QRectF& area, int seat) const;
    void paintText(QPainter& painter, const QRectF& area) const;
    void paintSvg(QPainter& painter, const QRectF& area) const;
    void paintChoices(QPainter& painter) const;

    Replay& m_replay;
    WindowHumanInput* m_person;
    FrameContent m_frame;
    FrameContent m_before;
    std::optional<Move> m_hovered;
};

} // namespace ringside
