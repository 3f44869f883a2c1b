#pragma once

#include <QWidget>

namespace ringside {

class Document;
class Replay;

namespace rps {
class RpsTranscript;
}

/// One round of rock-paper-scissors: both hands, the stake and the score, over a strip of all the rounds.
class RpsPicture : public QWidget {
    Q_OBJECT

public:
    explicit RpsPicture(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {420, 190}; }
    QSize minimumSizeHint() const override { return {280, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const rps::RpsTranscript* transcript() const;
    QRectF stripRect() const;
    void paintSeat(QPainter& painter, const QRectF& area, int seat) const;
    void paintStake(QPainter& painter, const QRectF& area) const;
    void paintStrip(QPainter& painter) const;

    Replay& m_replay;
};

} // namespace ringside
