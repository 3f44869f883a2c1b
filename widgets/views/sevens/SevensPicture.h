#pragma once

#include "games/sevens/Cards.h"

#include <QWidget>

namespace ringside {

class Document;
class SevensLayout;
namespace sevens {
class SevensTranscript;
}

/// The Sevens table after one turn. A person plays a card by clicking it.
class SevensPicture : public QWidget {
    Q_OBJECT
public:
    explicit SevensPicture(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {640, 500}; }
    QSize minimumSizeHint() const override { return {440, 330}; }
    /// Where a card is in a hand; empty if it is in none that is shown.
    QRectF rectOf(sevens::Card card) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const sevens::SevensTranscript* transcript() const;
    int turn() const;
    SevensLayout tableLayout() const;
    /// The cards that the person may click now.
    sevens::Cards offered() const;
    std::optional<sevens::Card> offeredAt(const QPointF& point) const;
    std::optional<int> seatAt(const QPointF& point) const;
    /// A word on what the seat last did.
    QString stateOf(int seat) const;
    void paintColumns(QPainter& painter, const SevensLayout& layout) const;
    void paintSeat(QPainter& painter, const SevensLayout& layout, int seat) const;

    Document& m_document;
};

} // namespace ringside
