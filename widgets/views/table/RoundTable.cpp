#include "views/table/RoundTable.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace ringside {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

} // namespace

RoundTable::RoundTable(const QRectF& area, int seats, const QFont& font)
    : centre(area.center()), m_font(font), m_isRadial(seats > 10) {
    const double half = std::max(std::min(area.width(), area.height()) / 2, 40.0);
    if (m_isRadial) {
        radius = half * 0.58;
        const double pitch = fullTurn * radius / seats;
        chipRadius = std::min(pitch * 0.47, half * 0.065);
        textPixels = std::min(pitch * 0.85, half * 0.048);
        radius = fitsLabels() ? radius : half * 0.7;
        m_labelWidth = half - radius - chipRadius - 4;
    } else {
        textPixels = std::max(half * 0.055, 10.0);
        chipRadius = half * 0.085;
        radius =
            std::min(area.height() / 2 - 2.9 * textPixels, area.width() / 2 - 6.4 * textPixels) - chipRadius;
        m_labelWidth = std::min(area.width() / 2 - radius - chipRadius - 6, 10 * textPixels);
    }
}

QPointF RoundTable::at(double angle, double distance) const {
    return centre + distance * QPointF(std::sin(angle * fullTurn), -std::cos(angle * fullTurn));
}

double RoundTable::angleOf(const QPointF& point) const {
    return std::fmod(std::atan2(point.x() - centre.x(), centre.y() - point.y()) / fullTurn + 1, 1);
}

void RoundTable::paintTop(QPainter& painter, const Colours& colours) const {
    painter.setPen(QPen(mixed(colours.base, colours.good, 0.45), std::max(2.0, radius / 60)));
    painter.setBrush(mixed(colours.base, colours.good, 0.11));
    painter.drawEllipse(centre, radius, radius);
}

void RoundTable::paintDirection(QPainter& painter, double angle, double distance,
                                const QColor& colour) const {
    constexpr double sweep = 0.06;
    const double head = std::max(radius / 32, 3.5);
    QPainterPath arc(at(angle, distance));
    for (int step = 1; step <= 12; ++step)
        arc.lineTo(at(angle + sweep * step / 12, distance));
    painter.strokePath(arc, QPen(colour, head / 2, Qt::SolidLine, Qt::RoundCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const double end = angle + sweep;
    painter.drawPolygon(
        QPolygonF{{at(end, distance - head), at(end + 1.8 * head / distance / fullTurn, distance),
                   at(end, distance + head)}});
}

void RoundTable::paintLabel(QPainter& painter, double angle, const QString& name, const QColor& nameColour,
                            const QString& detail, const QColor& detailColour) const {
    const double pixels = std::max(textPixels, 10.0);
    const double line = pixels * 1.25;
    const QPointF outward = at(angle, 1) - centre;
    painter.save();
    painter.translate(at(angle, radius + chipRadius + 5));
    painter.setFont(sizedFont(m_font, pixels));
    const double detailWidth = std::min(QFontMetricsF(painter.font()).horizontalAdvance(detail),
                                        m_labelWidth * (m_isRadial ? 0.6 : 1));
    QRectF nameRect;
    QRectF detailRect;
    Qt::Alignment alignment = Qt::AlignHCenter;
    if (m_isRadial) {
        // Turned so that neither half of the table reads upside down.
        const bool isRight = outward.x() >= 0;
        painter.rotate(angle * 360 + (isRight ? -90 : 90));
        const double nameWidth = m_labelWidth - detailWidth - pixels / 3;
        detailRect = {isRight ? 0 : -detailWidth, -line / 2, detailWidth, line};
        nameRect = {isRight ? m_labelWidth - nameWidth : -m_labelWidth, -line / 2, nameWidth, line};
        alignment = isRight ? Qt::AlignLeft : Qt::AlignRight;
    } else {
        const double nameWidth = QFontMetricsF(sizedFont(m_font, pixels, true)).horizontalAdvance(name);
        const double width = std::min(std::max(nameWidth, detailWidth) + 1,
                                      std::abs(outward.x()) < 0.2 ? 1.5 * m_labelWidth : m_labelWidth);
        const QPointF push(std::clamp(outward.x() * 2, -1.0, 1.0) * width / 2, outward.y() * line);
        nameRect = QRectF(-width / 2, -line, width, line).translated(push);
        detailRect = nameRect.translated(0, line);
    }
    painter.setPen(detailColour);
    drawShrunk(painter, detailRect, alignment, detail);
    painter.setFont(sizedFont(m_font, pixels, !m_isRadial));
    painter.setPen(nameColour);
    drawElided(painter, nameRect, alignment, name);
    painter.restore();
}

} // namespace ringside
