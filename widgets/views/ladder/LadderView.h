#pragma once

#include "formats/Format.h"

#include <QWidget>

namespace ringside {

class Document;

/// The rungs in the tables of the coming round, with each entrant's rank over time leading up to its rung.
class LadderView : public QWidget {
    Q_OBJECT
public:
    explicit LadderView(Document& document, int stage = 0, QWidget* parent = nullptr);

    /// Puts it in one, which follows the selection.
    QWidget* inScrollArea();

    QRectF rectOf(int rung) const;
    /// The rungs gained in the last round; nothing for one that had no rung before it.
    std::optional<int> movementOf(int rung) const;

signals:
    /// The rung of the entrant that has just been selected.
    void rungSelected(int rung);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reload();
    double rungHeight() const;
    double topOf(int rung) const;
    double historyWidth() const;
    std::optional<int> rungAt(const QPointF& point) const;
    std::optional<int> selectedRung() const;
    void paintHistory(QPainter& painter) const;
    void paintTables(QPainter& painter) const;
    void paintRung(QPainter& painter, int rung) const;
    void paintMovement(QPainter& painter, const QRectF& rect, int rung) const;

    Document& m_document;
    int m_stage;
    LadderState m_ladder;
    std::map<EntrantId, Standing> m_standings;
    /// For each rung. Those who sit the round out count as one more table.
    std::vector<int> m_tableOf;
    double m_highestMerit = 0;
};

} // namespace ringside
