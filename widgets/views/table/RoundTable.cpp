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
    : centre(area.center()), m_area(area), m_font(font), m_isRadial(seats > 10) {
    const double half = std::max(std::min(area.width(), area.height()) / 2, 40.0);
    if (m_isRadial) {
        radius = half * 0.54;
        const double pitch = fullTurn * radius / seats;
        chipRadius = std::min(pitch * 0.47, half * 0.065);
        textPixels = std::min(pitch * 0.85, half * 0.044);
        radius = fitsLabels() ? radius : half * 0.7;
        m_fitsTwoLines = pitch > 2.3 * std::max(textPixels, 10.0);
    } else {
        textPixels = std::max(half * 0.052, 10.0);
        chipRadius = half * 0.085;
        radius =
            std::min(area.height() / 2 - 2.9 * textPixels, area.width() / 2 - 6.4 * textPixels) - chipRadius;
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

double RoundTable::roomFrom(const QPointF& start, const QPointF& direction) const {
    const auto room = [](double from, double step, double low, double high) {
        return ((step > 0 ? high : low) - from) /
               (std::abs(step) < 1e-6 ? std::copysign(1e-6, step > 0 ? 1 : -1) : step);
    };
    return std::min(room(start.x(), direction.x(), m_area.left(), m_area.right()),
                    room(start.y(), direction.y(), m_area.top(), m_area.bottom()));
}

void RoundTable::paintLabel(QPainter& painter, double angle, const QString& name, const QColor& nameColour,
                            const QString& detail, const QColor& detailColour) const {
    const double pixels = std::max(textPixels, 10.0);
    const double line = pixels * 1.2;
    const QPointF outward = at(angle, 1) - centre;
    const QPointF start = at(angle, radius + chipRadius * 1.18 + 4);
    const bool isRight = outward.x() >= 0;
    const QFont detailFont = sizedFont(m_font, pixels);
    QFont nameFont = sizedFont(m_font, pixels, !m_isRadial);
    const double nameWidth = QFontMetricsF(nameFont).horizontalAdvance(name);
    const double detailWidth = QFontMetricsF(detailFont).horizontalAdvance(detail);
    painter.save();
    painter.translate(start);

    QRectF nameRect;
    QRectF detailRect;
    Qt::Alignment alignment = Qt::AlignHCenter;
    if (m_isRadial) {
        // Turned so that neither half of the table reads upside down.
        painter.rotate(angle * 360 + (isRight ? -90 : 90));
        const double room = roomFrom(start, outward);
        const double used = m_fitsTwoLines ? 0 : std::min(detailWidth, room * 0.45) + pixels / 3;
        const auto along = [&](double from, double to, double top) {
            return QRectF(isRight ? from : -to, top, to - from, line);
        };
        nameRect = along(used, room, m_fitsTwoLines ? -line : -line / 2);
        detailRect = m_fitsTwoLines ? along(0, room, 0) : along(0, used - pixels / 3, -line / 2);
        alignment = isRight ? Qt::AlignLeft : Qt::AlignRight;
    } else {
        const double width = std::min(
            {std::max(nameWidth, detailWidth) + 1, roomFrom(start, {isRight ? 1.0 : -1.0, 0}), 9 * pixels});
        const QPointF push(std::clamp(outward.x() * 2, -1.0, 1.0) * width / 2, outward.y() * line);
        nameRect = QRectF(-width / 2, -line, width, line).translated(push);
        detailRect = nameRect.translated(0, line);
    }
    painter.setFont(detailFont);
    painter.setPen(detailColour);
    drawShrunk(painter, detailRect, alignment, detail);
    // A little smaller before it is cut, and cut in the middle, since namesakes differ at the end.
    if (nameWidth > nameRect.width())
        nameFont = sizedFont(m_font, std::max(pixels * 0.84, 9.0));
    painter.setFont(nameFont);
    painter.setPen(nameColour);
    drawElided(painter, nameRect, alignment,
               QFontMetricsF(nameFont).elidedText(name, Qt::ElideMiddle, nameRect.width()));
    painter.restore();
}

} // namespace ringside
