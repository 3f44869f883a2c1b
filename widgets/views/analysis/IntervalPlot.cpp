#include "views/analysis/IntervalPlot.h"

#include "document/Selection.h"
#include "views/Theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace ringside {

IntervalPlot::IntervalPlot(Selection& selection, QWidget* parent) : QWidget(parent), m_selection(selection) {
    setAccessibleDescription(tr("To see these figures as a table, select \"Show as table\"."));
    connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
}

void IntervalPlot::setRows(std::vector<Row> rows, bool areShares) {
    m_rows = std::move(rows);
    m_areShares = areShares;
    m_lowest = 0;
    m_highest = 1e-9;
    // One boundless interval must not squeeze all the others.
    constexpr double widestShown = 500;
    for (const Row& row : m_rows) {
        m_lowest = std::min(m_lowest, areShares ? 0 : row.value - std::min(row.margin, widestShown));
        m_highest = std::max(m_highest, areShares ? std::min(row.value + row.margin, 1.0)
                                                  : row.value + std::min(row.margin, widestShown));
    }
    setMinimumHeight(qCeil(rowHeight() * static_cast<double>(m_rows.size())));
    update();
}

double IntervalPlot::rowHeight() const {
    return fontMetrics().height() * 1.6;
}

void IntervalPlot::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    for (int index = 0; const Row& row : m_rows) {
        if (const QRectF place(0, rowHeight() * index++, width(), rowHeight());
            place.intersects(event->rect()))
            paintRow(painter, row, place);
    }
}

void IntervalPlot::paintRow(QPainter& painter, const Row& row, const QRectF& rect) const {
    const Colours colours(palette());
    const auto part = [&](double from, double to) {
        return QRectF(rect.width() * from + 6, rect.top(), rect.width() * (to - from) - 12, rect.height());
    };
    if (m_selection.subject().entrant == row.entrant)
        painter.fillRect(rect, mixed(colours.base, colours.accent, 0.2));
    painter.setPen(colours.text);
    drawElided(painter, part(0, 0.19), Qt::AlignLeft, row.name);
    drawShrunk(painter, part(0.53, 0.66), Qt::AlignRight, row.figure);
    painter.setPen(colours.quiet);
    drawElided(painter, part(0.66, 1), Qt::AlignLeft, row.remark);

    const QRectF axis = part(0.19, 0.53);
    const auto at = [&](double value) {
        return QPointF(axis.left() + axis.width() * (std::clamp(value, m_lowest, m_highest) - m_lowest) /
                                         (m_highest - m_lowest),
                       axis.center().y());
    };
    const QPointF half(0, rect.height() * 0.27);
    painter.setPen(colours.line);
    painter.drawLine(QPointF(at(0).x(), rect.top()), QPointF(at(0).x(), rect.bottom()));
    if (m_areShares)
        painter.fillRect(QRectF(at(0) - half, at(row.value) + half),
                         mixed(colours.base, colours.accent, 0.55));
    painter.setPen(QPen(m_areShares ? colours.text : colours.accent, m_areShares ? 1.2 : 2.5));
    painter.drawLine(at(row.value - row.margin), at(row.value + row.margin));
    painter.setBrush(colours.accent);
    if (!m_areShares)
        painter.drawEllipse(at(row.value), 3.5, 3.5);
}

void IntervalPlot::mousePressEvent(QMouseEvent* event) {
    if (const auto index = static_cast<std::size_t>(event->position().y() / rowHeight());
        index < m_rows.size())
        m_selection.select({m_rows[index].entrant, {}});
}

} // namespace ringside
