#pragma once

#include <QGraphicsView>

namespace ringside {

class BracketScene;
class CardItem;
class Document;
struct RowSubject;

/// The bracket, to zoom, pan and click. Until the user takes over, it keeps itself fitted to the window.
class BracketView : public QGraphicsView {
    Q_OBJECT

public:
    /// For setFirstTier(): as many of the latest tiers as fit legibly.
    static constexpr int latestTiers = 0;

    explicit BracketView(Document& document, int stage = 0, QWidget* parent = nullptr);

    int chosenTier() const { return m_chosenTier; }
    int shownTier() const { return m_shownTier; }
    int lastTier() const;
    void setFirstTier(int tier);

    void zoomBy(double factor);
    void fit();
    /// The card of a match, if it is shown.
    const CardItem* cardOf(int match) const;

signals:
    void tiersChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void reload();
    void arrange();
    double fittingScale(const QSizeF& size) const;
    double legibleScale() const;
    void setScale(double scale);
    void followSelection();
    void selectCard(const CardItem& item, int entrant);
    void moveSelection(const QPointF& direction);
    const CardItem* cardAbout(const RowSubject& subject) const;
    const CardItem* cardAt(const QPoint& position) const;
    void trace(std::optional<int> hovered);

    Document& m_document;
    BracketScene* m_scene;
    int m_stage;
    int m_chosenTier = latestTiers;
    int m_shownTier = 1;
    bool m_keepsFitted = true;
    QSize m_arrangedSize;
    QPoint m_pressPosition;
    std::optional<int> m_hovered;
    std::optional<int> m_followedMatch;
};

} // namespace ringside
