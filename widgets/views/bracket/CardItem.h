#pragma once

#include "models/BracketLayout.h"

#include <QCoreApplication>
#include <QGraphicsItem>

namespace ringside {

/// What all the cards of a bracket are painted from.
struct BracketStyle {
    const Tournament* tournament = nullptr;
    QFont font;
    QPalette palette;
    std::optional<EntrantId> traced;
    std::optional<int> selectedMatch;
};

/// A match or a bye: names, scores, the winner, and how it was decided if not by play.
class CardItem : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(ringside::CardItem)

public:
    static constexpr double textPixels = 15;

    CardItem(BracketCard card, const QRectF& rect, const BracketStyle& look);

    /// The width at which `card` shows its scores, and names of a usual length, whole.
    static double widthFor(const BracketCard& card, const BracketStyle& look);

    const BracketCard& card() const { return m_card; }
    const QRectF& rect() const { return m_rect; }
    EntrantId entrantAt(const QPointF& point) const;
    QRectF rowOf(EntrantId entrant) const;
    QString description() const;

    QRectF boundingRect() const override { return m_rect.adjusted(-3, -BracketLayout::cardGap + 2, 3, 3); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintRow(QPainter& painter, int seat, bool withText) const;
    void paintTag(QPainter& painter) const;

    BracketCard m_card;
    QRectF m_rect;
    const BracketStyle& m_style;
};

} // namespace ringside
