#include "views/frames/BoardPainter.h"

#include <QPainter>
#include <QRegularExpression>

namespace ringside {

namespace {

/// Around the board, for its numbers, in cells.
constexpr double boardMargin = 0.5;

QRectF shrunkSquare(const QRectF& square, double share) {
    const double inset = square.width() * (1 - share) / 2;
    return square.adjusted(inset, inset, -inset, -inset);
}

} // namespace

std::optional<BoardPlace> BoardPlace::of(const QString& move) {
    static const QRegularExpression numbers(R"(^[(\[]?(\d{1,2})(?:[, ]+(\d{1,2}))?[)\]]?$)");
    const QRegularExpressionMatch match = numbers.match(move);
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(2) ? BoardPlace{match.captured(1).toInt(), match.captured(2).toInt()}
                                : BoardPlace{std::nullopt, match.captured(1).toInt()};
}

void paintPiece(QPainter& painter, const QRectF& square, int seat, const Colours& colours) {
    const QColor colour = colours.seat(seat);
    QRadialGradient shine(square.center() - QPointF(square.width(), square.height()) / 5,
                          square.width() * 0.8);
    shine.setColorAt(0, mixed(colour, Qt::white, 0.3));
    shine.setColorAt(1, colour);
    painter.setPen(QPen(mixed(colour, Qt::black, 0.3), square.width() / 30));
    painter.setBrush(shine);
    painter.drawEllipse(square);
    painter.setPen(QPen(mixed(colour, colours.base, 0.8), square.width() / 12));
    painter.setBrush(Qt::NoBrush);
    if (seat == 1) {
        painter.drawEllipse(shrunkSquare(square, 0.46));
    } else if (seat > 1) {
        painter.setFont(sizedFont(painter.font(), square.height() * 0.55, true));
        painter.drawText(square, Qt::AlignCenter, QString::number(seat + 1));
    }
}

BoardPainter::BoardPainter(const FrameContent& frame, const QRectF& area)
    : m_frame(frame),
      m_side(std::clamp(std::min(area.width() / (columns() + 2 * boardMargin),
                                 area.height() / (rows() + 1.4 * boardMargin)),
                        0.5, 150.0)),
      m_board(0, 0, m_side * columns(), m_side * rows()) {
    m_board.moveCenter(area.center() + QPointF(0, m_side * boardMargin * 0.3));
}

QRectF BoardPainter::rectOf(const BoardPlace& place) const {
    if (place.column >= columns() || place.row >= rows())
        return {};
    return {m_board.left() + place.column * m_side, m_board.top() + place.row.value_or(0) * m_side, m_side,
            place.row ? m_side : m_board.height()};
}

void BoardPainter::paint(QPainter& painter, const FrameContent& before, const Colours& colours,
                         const QFont& font) const {
    const double rim = m_side / 16;
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(colours.base, colours.accent, colours.isDark ? 0.26 : 0.2));
    painter.drawRoundedRect(m_board.adjusted(-rim, -rim, rim, rim), 3 * rim, 3 * rim);
    const bool isSameBoard =
        before.grid.size() == m_frame.grid.size() && std::ssize(before.grid.front()) == columns();
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) {
            const GridCell& cell = m_frame.grid[row][column];
            const QRectF square = shrunkSquare(rectOf({row, column}), 0.92);
            const bool isNew = isSameBoard && before.grid[row][column] == GridCell() && cell != GridCell();
            painter.setPen(isNew ? QPen(colours.gold, rim) : QPen(Qt::NoPen));
            painter.setBrush(isNew ? mixed(colours.base, QColor(0xf5c451), 0.3) : colours.base);
            painter.drawRoundedRect(square, 2 * rim, 2 * rim);
            painter.setFont(sizedFont(font, m_side * 0.52, true));
            if (cell.seat)
                paintPiece(painter, shrunkSquare(square, 0.8), *cell.seat, colours);
            painter.setPen(colours.text);
            if (!cell.text.isEmpty())
                drawShrunk(painter, shrunkSquare(square, 0.9), Qt::AlignHCenter, cell.text);
        }
    }
    paintNumbers(painter, colours, font);
}

void BoardPainter::paintNumbers(QPainter& painter, const Colours& colours, const QFont& font) const {
    if (m_side < 18)
        return;
    const double margin = m_side * boardMargin;
    painter.setFont(sizedFont(font, std::clamp(m_side * 0.26, 9.0, 20.0)));
    painter.setPen(colours.quiet);
    for (int column = 0; column < columns(); ++column)
        drawShrunk(painter, {m_board.left() + column * m_side, m_board.top() - margin, m_side, margin * 0.9},
                   Qt::AlignHCenter, QString::number(column));
    for (int row = 0; row < rows(); ++row)
        drawShrunk(painter, {m_board.left() - margin, m_board.top() + row * m_side, margin * 0.9, m_side},
                   Qt::AlignHCenter, QString::number(row));
}

} // namespace ringside
