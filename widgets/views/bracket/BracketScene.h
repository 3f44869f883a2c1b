#pragma once

#include "views/bracket/CardItem.h"

#include <QGraphicsScene>

namespace ringside {

struct TierRange {
    int first = 1;
    int last = 1;
};

/// Some tiers of a bracket: their cards, connectors, headings and champion.
class BracketScene : public QGraphicsScene {
    Q_OBJECT

public:
    BracketScene(const Tournament& tournament, int stage, QObject* parent);

    /// Reads the tournament's cards again. show() must follow.
    void reload(const QFont& font, const QPalette& palette);
    int lastTier() const { return m_cards.empty() ? 0 : m_cards.back().slot.round; }
    /// The last tier with a result; 0 if none has one.
    int lastPlayedTier() const;
    /// In any tier.
    bool hasCardAbout(const RowSubject& subject) const;
    /// The size of the scene that show() would make.
    QSizeF sizeOf(TierRange tiers, double aspect) const;
    void show(TierRange tiers, double aspect);

    void highlight(std::optional<EntrantId> traced, std::optional<int> selectedMatch);
    /// The shown cards, in schedule order.
    const std::vector<CardItem*>& cards() const { return m_items; }

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    std::size_t firstCardOf(int tier) const;
    BracketLayout layoutOf(TierRange tiers, double aspect) const;
    void drawChampion(QPainter& painter) const;

    BracketStyle m_style;
    int m_stage;
    std::vector<BracketCard> m_cards;
    std::vector<double> m_widths;
    std::optional<BracketLayout> m_layout;
    std::vector<CardItem*> m_items;
    QGraphicsPathItem* m_trace = nullptr;
};

} // namespace ringside
