#pragma once

#include "core/FrameContent.h"
#include "views/Theme.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace ringside {

/// Where on a grid a move is played: a cell, or with no row a whole column.
struct BoardPlace {
    /// From a move such as "3", "(2, 3)" or "2 3". Nothing for any other.
    static std::optional<BoardPlace> of(const QString& move);

    std::optional<int> row;
    int column = 0;
};

/// Draws a seat's piece, which has a mark of its own as well as a colour.
void paintPiece(QPainter& painter, const QRectF& square, int seat, const Colours& colours);

/// Fits a frame's grid into an area, and draws it.
class BoardPainter {
public:
    /// `frame` must outlive it, and have a grid.
    BoardPainter(const FrameContent& frame, const QRectF& area);

    /// Empty for a place that is not on the board.
    QRectF rectOf(const BoardPlace& place) const;
    /// It marks what has been added since `before`.
    void paint(QPainter& painter, const FrameContent& before, const Colours& colours,
               const QFont& font) const;

private:
    int rows() const { return static_cast<int>(m_frame.grid.size()); }
    int columns() const { return static_cast<int>(m_frame.grid.front().size()); }
    void paintNumbers(QPainter& painter, const Colours& colours, const QFont& font) const;

    const FrameContent& m_frame;
    double m_side;
    QRectF m_board;
};

} // namespace ringside
