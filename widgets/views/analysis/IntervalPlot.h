#pragma once

#include "core/Match.h"

#include <QWidget>

namespace ringside {

class Selection;

/// A figure with its 95% interval for each entrant, on one axis.
class IntervalPlot : public QWidget {
    Q_OBJECT
public:
    struct Row {
        EntrantId entrant = 0;
        QString name;
        double value = 0;
        double margin = 0;
        QString figure;
        QString remark;
    };

    explicit IntervalPlot(Selection& selection, QWidget* parent = nullptr);

    /// Shares run from 0 to 1, and are drawn as bars.
    void setRows(std::vector<Row> rows, bool areShares);
    const std::vector<Row>& rows() const { return m_rows; }
    bool areShares() const { return m_areShares; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double rowHeight() const;
    void paintRow(QPainter& painter, const Row& row, const QRectF& rect) const;

    Selection& m_selection;
    std::vector<Row> m_rows;
    bool m_areShares = false;
    double m_lowest = 0;
    double m_highest = 1;
};

} // namespace ringside
