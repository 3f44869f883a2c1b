#pragma once

#include "views/Theme.h"

#include <QRectF>

namespace ringside {

/// The geometry of seats round a table, for any game. Angles are in turns, clockwise from the top.
class RoundTable {
public:
    /// `seats` is the most that must fit at once.
    RoundTable(const QRectF& area, int seats, const QFont& font);

    QPointF at(double angle, double distance) const;
    /// How far a point is round the table.
    double angleOf(const QPointF& point) const;
    /// Whether there is room for every seat's name.
    bool fitsLabels() const { return textPixels >= 8; }

    void paintTop(QPainter& painter, const Colours& colours) const;
    /// An arrow just inside the rim, clockwise from `angle`.
    void paintDirection(QPainter& painter, double angle, double distance, const QColor& colour) const;
    /// Outside the rim: level at a small table, and along the radius at a large one.
    void paintLabel(QPainter& painter, double angle, const QString& name, const QColor& nameColour,
                    const QString& detail, const QColor& detailColour) const;

    QPointF centre;
    double radius = 0;
    /// The radius of a seat's marker, which is centred on the rim.
    double chipRadius = 0;
    double textPixels = 0;

private:
    /// How far it is from `start` to the area's edge.
    double roomFrom(const QPointF& start, const QPointF& direction) const;

    QRectF m_area;
    QFont m_font;
    bool m_isRadial;
    bool m_fitsTwoLines = true;
};

} // namespace ringside
