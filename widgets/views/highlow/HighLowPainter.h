#pragma once

#include "games/highlow/HighLowTranscript.h"
#include "views/table/RoundTable.h"

#include <QCoreApplication>

namespace ringside {

/// Paints one game of High/Low at a moment of its animation.
class HighLowPainter {
    Q_DECLARE_TR_FUNCTIONS(ringside::HighLowPainter)

public:
    /// Turn -1 is the table before its first game.
    HighLowPainter(const highlow::HighLowTranscript& transcript, int turn, const QWidget& widget);

    /// While a person is asked: puts the coming game's numbers, as far as they may be seen, on the seats.
    void showNextDeal();
    /// `progress` runs from 0, as the game before ended, to 1.
    void paint(QPainter& painter, double progress, const std::function<bool(int seat)>& isSelected) const;
    std::optional<int> seatAt(const QPointF& point) const;
    /// All that may be shown of a seat, in words.
    QString describe(int seat) const;

private:
    /// How much of a game has been revealed.
    struct Moment {
        bool showsNumber = true;
        bool showsChoice = true;
        bool showsPayout = true;
    };

    static std::map<int, double> anglesOf(std::span<const highlow::Part> parts);
    static bool showsPlayOf(const highlow::Part& part) { return part.number != 0; }
    void paintSeat(QPainter& painter, const highlow::Part& part, double angle, const Moment& moment,
                   bool isSelected) const;
    void paintChip(QPainter& painter, const highlow::Part& part, const QPointF& spot, double size,
                   bool isDealt) const;
    void paintLabel(QPainter& painter, const highlow::Part& part, double angle, const Moment& moment) const;
    void paintChoice(QPainter& painter, const QPointF& at, double size, bool isHigh) const;
    void paintFirst(QPainter& painter, double angle) const;
    void paintNextNumber(QPainter& painter, int number, double angle) const;
    void paintVotes(QPainter& painter, int seat, double angle) const;
    std::vector<Move> votesOf(int seat) const;
    void paintMiddle(QPainter& painter, bool showsPayout) const;
    QString sideResult(bool isHigh) const;
    void paintKey(QPainter& painter) const;

    const highlow::HighLowTranscript& m_transcript;
    int m_turn;
    std::vector<highlow::Part> m_parts;
    std::map<int, double> m_angles;
    /// By seat.
    std::map<int, int> m_nextNumbers;
    Colours m_colours;
    QFont m_font;
    QRectF m_keyRect;
    RoundTable m_table;
};

} // namespace ringside
