#include "views/highlow/HighLowPainter.h"

#include "core/Text.h"
#include "games/highlow/HighLowGame.h"

#include <QPainter>
#include <QWidget>

#include <cmath>

namespace ringside {

using highlow::HighLowTranscript;
using highlow::Part;

namespace {

std::vector<Part> partsShown(const HighLowTranscript& transcript, int turn) {
    if (turn >= 0)
        return {transcript.history().parts(turn).begin(), transcript.history().parts(turn).end()};
    std::vector<Part> waiting;
    for (auto seat = transcript.names().size(); seat-- > 0;)
        waiting.push_back({.seat = static_cast<std::uint8_t>(seat)});
    return waiting;
}

QRectF keyRectOf(const QWidget& widget) {
    const double height = std::max(widget.height() / 28.0, 18.0);
    return {6, widget.height() - height - 2, widget.width() - 12.0, height};
}

QString signedText(qint64 change) {
    return (change > 0 ? "+" : "") + QString::number(change);
}

} // namespace

HighLowPainter::HighLowPainter(const HighLowTranscript& transcript, int turn, const QWidget& widget)
    : m_transcript(transcript),
      m_turn(turn),
      m_parts(partsShown(transcript, turn)),
      m_angles(anglesOf(m_parts)),
      m_colours(widget.palette()),
      m_font(widget.font()),
      m_keyRect(keyRectOf(widget)),
      m_table({4, 4, widget.width() - 8.0, m_keyRect.top() - 6}, static_cast<int>(m_parts.size()), m_font) {}

// The lowest seat stays at the top, so that people keep their places while the first player moves round.
std::map<int, double> HighLowPainter::anglesOf(std::span<const Part> parts) {
    std::map<int, double> angles;
    const auto count = std::ssize(parts);
    const auto anchor = std::ranges::min_element(parts, {}, &Part::seat) - parts.begin();
    for (int position = 0; position < count; ++position)
        angles[parts[position].seat] =
            static_cast<double>((position - anchor + count) % count) / static_cast<double>(count);
    return angles;
}

void HighLowPainter::showNextDeal() {
    for (const Part& part : m_transcript.nextDeal()) {
        if (m_transcript.hides(part.seat))
            continue;
        m_nextNumbers[part.seat] = part.number;
        // A latecomer has had no seat yet.
        if (!m_angles.contains(part.seat)) {
            m_parts.push_back({.score = part.score, .seat = part.seat});
            m_angles = anglesOf(m_parts);
        }
    }
}

void HighLowPainter::paintNextNumber(QPainter& painter, int number, double angle) const {
    const double size = std::max(m_table.chipRadius * 1.2, 11.0);
    // Beside the last game's number, where the next seat leaves room.
    const double step = 2.5 * size / (6.3 * m_table.radius);
    const bool hasRoom = 2 * step * static_cast<double>(m_parts.size()) < 1;
    const QPointF spot = m_table.at(hasRoom && m_turn >= 0 ? angle - step : angle, m_table.radius);
    const QRectF card(spot - QPointF(size, size), QSizeF(2 * size, 2 * size));
    painter.setPen(QPen(m_colours.base, 2));
    painter.setBrush(m_colours.accent);
    painter.drawRoundedRect(card, size / 3, size / 3);
    painter.setFont(sizedFont(m_font, size * 1.1, true));
    drawShrunk(painter, card, Qt::AlignHCenter, QString::number(number));
}

std::vector<Move> HighLowPainter::votesOf(int seat) const {
    std::vector<Move> votes;
    for (const TurnNote& note : m_turn < 0 ? std::span<const TurnNote>() : m_transcript.notesOf(m_turn)) {
        if (note.seat == seat && note.turn == m_turn)
            votes.insert(votes.end(), note.votes.begin(), note.votes.end());
    }
    return votes;
}

// A row for each question, with the signs of the key.
void HighLowPainter::paintVotes(QPainter& painter, int seat, double angle) const {
    const double size = std::max(m_table.chipRadius * 0.26, 3.0);
    const QPointF middle = m_table.at(angle + 2.3 * m_table.chipRadius / (6.3 * m_table.radius),
                                      m_table.radius - 1.1 * m_table.chipRadius - 3 * size);
    for (int index = 0; const Move vote : votesOf(seat)) {
        const auto [row, column] = std::div(index++, 3);
        const QPointF spot = middle + QPointF(column - 1, row - 0.5) * 2.5 * size;
        painter.setPen(QPen(m_colours.line, 1));
        painter.setBrush(vote == highlow::Yes ? m_colours.text : m_colours.base);
        if (vote >= highlow::Low)
            paintChoice(painter, spot, size, vote == highlow::High);
        else
            painter.drawEllipse(spot, size, size);
    }
}

void HighLowPainter::paint(QPainter& painter, double progress,
                           const std::function<bool(int)>& isSelected) const {
    constexpr double seated = 0.25;
    constexpr double dealt = 0.6;
    constexpr double chosen = 0.8;
    m_table.paintTop(painter, m_colours);
    const double moved = std::min(progress / seated, 1.0);
    const std::map<int, double> before =
        m_turn > 0 && moved < 1 ? anglesOf(m_transcript.history().parts(m_turn - 1)) : m_angles;
    for (int position = 0; const Part& part : m_parts) {
        double angle = m_angles.at(part.seat);
        if (const auto was = before.find(part.seat); was != before.end())
            angle += std::remainder(was->second - angle, 1) * (1 - moved);
        if (position == 0 && part.number != 0)
            paintFirst(painter, angle);
        const double dealtAt = seated + (dealt - seated) * position++ / static_cast<double>(m_parts.size());
        painter.setOpacity(part.arrives ? moved : 1);
        paintSeat(painter, part, angle, {progress >= dealtAt, progress >= dealt, progress >= chosen},
                  isSelected(part.seat));
        if (progress >= dealt && m_table.fitsLabels())
            paintVotes(painter, part.seat, angle);
        if (m_nextNumbers.contains(part.seat))
            paintNextNumber(painter, m_nextNumbers.at(part.seat), angle);
        painter.setOpacity(1);
    }
    paintMiddle(painter, progress >= chosen);
    paintKey(painter);
}

void HighLowPainter::paintSeat(QPainter& painter, const Part& part, double angle, const Moment& moment,
                               bool isSelected) const {
    const bool isDealt = showsPlayOf(part) && moment.showsNumber;
    const bool plays = isDealt && part.plays;
    const bool wins = plays && part.wins && moment.showsPayout;
    const bool isOut = isDealt && part.leaves && moment.showsPayout;
    const QPointF spot = m_table.at(angle, m_table.radius);
    const double size = std::max(m_table.chipRadius, 2.0);
    if (wins || isSelected) {
        painter.setPen(isSelected ? QPen(m_colours.accent, 2) : Qt::NoPen);
        painter.setBrush(wins ? QColor(0xf5c451) : m_colours.base);
        painter.drawEllipse(spot, size * 1.18 + 2, size * 1.18 + 2);
    }
    painter.setPen(QPen(isOut ? m_colours.bad : m_colours.line, 1.2, isOut ? Qt::DotLine : Qt::SolidLine));
    paintChip(painter, part, spot, size, isDealt);
    if (plays && moment.showsChoice && !part.forfeits)
        paintChoice(painter, m_table.at(angle, m_table.radius - size * 1.85 - 3), std::max(size * 0.5, 2.5),
                    part.isHigh);
    if (m_table.fitsLabels() || wins || isSelected)
        paintLabel(painter, part, angle, moment);
}

void HighLowPainter::paintChip(QPainter& painter, const Part& part, const QPointF& spot, double size,
                               bool isDealt) const {
    const bool plays = isDealt && part.plays;
    painter.setBrush(plays ? m_colours.text : m_colours.base);
    painter.drawEllipse(spot, size, size);
    if (size < 6 || part.number == 0)
        return;
    painter.setFont(sizedFont(m_font, size * 1.05, plays));
    painter.setPen(plays ? m_colours.base : m_colours.quiet);

    drawShrunk(painter, {spot - QPointF(size * 0.9, size), QSizeF(size * 1.8, size * 2)}, Qt::AlignHCenter,
               isDealt ? QString::number(part.number) : QString());
}

void HighLowPainter::paintLabel(QPainter& painter, const Part& part, double angle,
                                const Moment& moment) const {
    const bool isSettled = showsPlayOf(part) && moment.showsPayout;
    QString detail;
    QColor colour = m_colours.quiet;
    if (m_turn >= 0)
        detail = QString::number(isSettled ? part.score : part.score - part.change);
    // At a large table a passer's small loss is not worth its name's room.
    if (isSettled && (part.plays || m_parts.size() <= 20))
        detail += u' ' + signedText(part.change);
    if (isSettled && part.leaves) {
        detail = QString::number(part.score) + u' ' + (part.forfeits ? tr("forfeit") : tr("out"));
        colour = m_colours.bad;
    } else if (isSettled && part.wins) {
        colour = m_colours.gold;
    } else if (part.arrives && m_turn > 0) {
        detail += u' ' + tr("new");
        colour = m_colours.accent;
    }
    m_table.paintLabel(painter, angle, m_transcript.names()[part.seat], m_colours.seat(part.seat), detail,
                       colour);
}

void HighLowPainter::paintChoice(QPainter& painter, const QPointF& at, double size, bool isHigh) const {
    const double up = isHigh ? -size : size;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isHigh ? m_colours.bad : m_colours.accent);
    painter.drawPolygon(
        QPolygonF{{at + QPointF(0, up), at + QPointF(size, -up * 0.75), at + QPointF(-size, -up * 0.75)}});
}

void HighLowPainter::paintFirst(QPainter& painter, double angle) const {
    const double size = std::max(m_table.radius / 15, 7.0);
    const double distance = m_table.radius - m_table.chipRadius * 2.4 - size - 7;
    const QPointF spot = m_table.at(angle, distance);
    m_table.paintDirection(painter, angle, distance, m_colours.good);
    painter.drawEllipse(spot, size * 1.25, size * 1.25);
    painter.setFont(sizedFont(m_font, size * 1.15, true));
    painter.setPen(m_colours.base);
    drawShrunk(painter, {spot - QPointF(size * 1.15, size), QSizeF(size * 2.3, size * 2)}, Qt::AlignHCenter,
               tr("1st"));
}

QString HighLowPainter::sideResult(bool isHigh) const {
    const auto winner = std::ranges::find_if(
        m_parts, [isHigh](const Part& part) { return part.wins && part.isHigh == isHigh; });
    if (winner == m_parts.end())
        return isHigh ? tr("High: nobody") : tr("Low: nobody");
    return (isHigh ? tr("High: %1 wins %2") : tr("Low: %1 wins %2"))
        .arg(int{winner->number})
        .arg(m_transcript.history().budget(m_turn) / 2);
}

void HighLowPainter::paintMiddle(QPainter& painter, bool showsPayout) const {
    const double unit = std::max(m_table.radius / 13, 9.0);
    const auto write = [&](double offset, double scale, bool bold, const QColor& colour,
                           const QString& text) {
        painter.setFont(sizedFont(m_font, unit * scale, bold));
        painter.setPen(colour);
        const QSizeF size(m_table.radius * 0.95, unit * 3);
        drawShrunk(painter,
                   {m_table.centre + QPointF(-size.width() / 2, offset * unit - size.height() / 2), size},
                   Qt::AlignHCenter, text);
    };
    if (m_turn < 0) {
        write(0, 1.3, true, m_colours.quiet, tr("Before game 1"));
        return;
    }
    // A person is being asked about the next game.
    const QString name = highlow::game().turnName(m_transcript.turnNumber(m_turn)).text();
    write(-3.5, 1.2, true, m_colours.text,
          m_nextNumbers.empty() ? capitalised(name) : tr("After %1").arg(name));
    if (!m_transcript.wasPlayed(m_turn)) {
        write(0, 1, false, m_colours.quiet, tr("Fewer than 2 players"));
        return;
    }
    write(-1.7, 0.95, false, m_colours.quiet, tr("Pot"));
    write(0.1, 2.5, true, m_colours.text, QString::number(m_transcript.history().budget(m_turn)));
    if (showsPayout) {
        write(2.2, 0.95, false, m_colours.bad, sideResult(true));
        write(3.5, 0.95, false, m_colours.accent, sideResult(false));
    }
}

void HighLowPainter::paintKey(QPainter& painter) const {
    const double size = m_keyRect.height() * 0.3;
    painter.setFont(sizedFont(m_font, m_keyRect.height() * 0.6));
    QStringList words{tr("plays"), tr("passes"), tr("wins"), tr("high"), tr("low")};
    if (!m_nextNumbers.empty())
        words << tr("next number");
    const QFontMetricsF metrics(painter.font());
    double left =
        m_keyRect.center().x() -
        (metrics.horizontalAdvance(words.join("")) + static_cast<double>(words.size()) * 5.5 * size) / 2;
    for (int index = 0; index < words.size(); ++index) {
        const QPointF spot(left + size, m_keyRect.center().y());
        painter.setPen(index == 2 ? QPen(QColor(0xf5c451), 3) : QPen(m_colours.line, 1));
        painter.setBrush(index == 1 ? m_colours.base : m_colours.text);
        if (index < 3)
            painter.drawEllipse(spot, size, size);
        else if (index < 5)
            paintChoice(painter, spot, size, index == 3);
        else
            painter.fillRect(QRectF(spot - QPointF(size, size), QSizeF(2 * size, 2 * size)),
                             m_colours.accent);
        painter.setPen(m_colours.quiet);
        const double width = metrics.horizontalAdvance(words[index]);
        drawShrunk(painter, {left + 2.8 * size, m_keyRect.top(), width + 1, m_keyRect.height()},
                   Qt::AlignLeft, words[index]);
        left += width + 5.5 * size;
    }
}

std::optional<int> HighLowPainter::seatAt(const QPointF& point) const {
    if (m_angles.empty() || QLineF(point, m_table.centre).length() < m_table.radius * 0.75)
        return std::nullopt;
    const auto gap = [&](const auto& seat) {
        return std::abs(std::remainder(seat.second - m_table.angleOf(point), 1));
    };
    const auto nearest = std::ranges::min_element(m_angles, {}, gap);
    return gap(*nearest) < 0.05 ? std::optional(nearest->first) : std::nullopt;
}

QString HighLowPainter::describe(int seat) const {
    const Part& part = *std::ranges::find(m_parts, seat, &Part::seat);
    if (!showsPlayOf(part))
        return m_transcript.names()[seat];
    QStringList votes;
    for (const Move vote : votesOf(seat))
        votes << highlow::game().moveKeyword(vote).label;
    return tr("%1\nNumber %2: %3\nScore %4 (%5) %6")
               .arg(m_transcript.names()[seat], QString::number(part.number),
                    HighLowTranscript::decisionOf(part).label, QString::number(part.score),
                    signedText(part.change), HighLowTranscript::noteOn(part, m_turn)) +
           (votes.isEmpty() ? QString() : u'\n' + tr("Votes: %1").arg(votes.join(", ")));
}

} // namespace ringside
