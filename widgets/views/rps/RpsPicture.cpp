#include "views/rps/RpsPicture.h"

#include "core/Text.h"
#include "document/Document.h"
#include "games/rps/RpsGame.h"
#include "games/rps/RpsTranscript.h"
#include "views/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace ringside {
namespace {

/// The part of `area` between two shares of its height.
QRectF band(const QRectF& area, double from, double to) {
    return {area.left(), area.top() + area.height() * from, area.width(), area.height() * (to - from)};
}

} // namespace

RpsPicture::RpsPicture(Document& document, QWidget* parent)
    : QWidget(parent), m_replay(document.selection().replay()) {
    setObjectName("rpsPicture");
    setAccessibleName(tr("The round being replayed"));
    connect(&m_replay, &Replay::turnChanged, this, [this] {
        setAccessibleDescription(m_replay.turn() < 0 ? QString() : transcript()->turnText(m_replay.turn()));
        update();
    });
}

const rps::RpsTranscript* RpsPicture::transcript() const {
    return static_cast<const rps::RpsTranscript*>(m_replay.transcript().get());
}

QRectF RpsPicture::stripRect() const {
    return band(QRectF(rect()).adjusted(10, 0, -10, 0), 0.83, 0.97);
}

void RpsPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    if (m_replay.turn() < 0) {
        painter.setFont(sizedFont(font(), width() / 22.0, true));
        if (transcript())
            drawElided(painter, rect(), Qt::AlignHCenter,
                       tr("%1 against %2").arg(transcript()->names()[0], transcript()->names()[1]));
        return;
    }
    const QRectF stage = band(QRectF(rect()).adjusted(8, 0, -8, 0), 0.03, 0.8);
    const double side = stage.width() * 0.36;
    paintSeat(painter, {stage.left(), stage.top(), side, stage.height()}, 0);
    paintSeat(painter, {stage.right() - side, stage.top(), side, stage.height()}, 1);
    paintStake(painter, stage.adjusted(side + 4, 0, -side - 4, 0));
    paintStrip(painter);
}

void RpsPicture::paintSeat(QPainter& painter, const QRectF& area, int seat) const {
    const Colours colours(palette());
    const rps::Round& round = transcript()->rounds()[m_replay.turn()];
    const bool won = round.winner == seat;
    const double unit = std::min(area.height() / 9, area.width() / 9);
    if (won) {
        painter.setPen(QPen(colours.seat(seat), 2));
        painter.setBrush(mixed(colours.base, colours.seat(seat), 0.12));
        painter.drawRoundedRect(area, 8, 8);
    }
    const QRectF inside = area.adjusted(6, 0, -6, 0);
    painter.setFont(sizedFont(font(), unit, true));
    painter.setPen(colours.seat(seat));
    drawElided(painter, band(inside, 0.02, 0.17), Qt::AlignHCenter, transcript()->names()[seat]);

    const Keyword hand = rps::RpsTranscript::handKeyword(round, seat);
    paintIcon(painter, hand.key, band(inside, 0.19, 0.62),
              round.forfeited[seat] ? colours.bad : colours.text);
    painter.setFont(sizedFont(font(), unit * 0.85));
    painter.setPen(round.forfeited[seat] ? colours.bad : colours.quiet);
    drawElided(painter, band(inside, 0.63, 0.76), Qt::AlignHCenter, hand.label);
    painter.setFont(sizedFont(font(), unit * 1.5, true));
    painter.setPen(colours.text);
    drawShrunk(painter, band(inside, 0.77, 0.98), Qt::AlignHCenter, QString::number(round.scores[seat]));
}

void RpsPicture::paintStake(QPainter& painter, const QRectF& area) const {
    const Colours colours(palette());
    const rps::Round& round = transcript()->rounds()[m_replay.turn()];
    const double unit = std::min(area.height() / 9, area.width() / 7);
    painter.setFont(sizedFont(font(), unit * 0.9));
    painter.setPen(colours.quiet);
    drawShrunk(painter, band(area, 0.02, 0.17), Qt::AlignHCenter,
               capitalised(rps::game().turnName(m_replay.turn()).text()));
    drawShrunk(painter, band(area, 0.26, 0.4), Qt::AlignHCenter, tr("Stake"));
    if (!round.winner && !round.hasForfeit())
        drawShrunk(painter, band(area, 0.77, 0.98), Qt::AlignHCenter, tr("Tie"));
    painter.setFont(sizedFont(font(), unit * 1.9, true));
    painter.setPen(round.stake > 1 ? colours.gold : colours.text);
    drawShrunk(painter, band(area, 0.4, 0.68), Qt::AlignHCenter, QString::number(round.stake));

    if (!round.winner)
        return;
    const QPointF centre = band(area, 0.77, 0.98).center();
    const double toWinner = *round.winner == 0 ? -unit : unit;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.seat(*round.winner));
    painter.drawPolygon(
        QPolygonF{{centre + QPointF(toWinner * 0.7, 0), centre + QPointF(-toWinner * 0.4, -unit * 0.6),
                   centre + QPointF(-toWinner * 0.4, unit * 0.6)}});
}

// The first seat's wins stand above the middle and the second's hang below it, so colour is not the only
// sign.
void RpsPicture::paintStrip(QPainter& painter) const {
    const Colours colours(palette());
    const std::vector<rps::Round>& rounds = transcript()->rounds();
    const QRectF strip = stripRect();
    const int planned = transcript()->plannedRounds();
    const double pitch = strip.width() / planned;
    const int stride = std::max(1, static_cast<int>(1 / pitch));
    painter.fillRect(band(strip, 0.48, 0.52), colours.line);
    for (int index = 0; index < (m_replay.hidesLaterTurns() ? m_replay.turn() + 1 : std::ssize(rounds));
         index += stride) {
        const rps::Round& round = rounds[index];
        const QRectF cell(strip.left() + index * pitch, strip.top(), pitch > 3 ? pitch - 1 : pitch * stride,
                          strip.height());
        painter.setOpacity(index > m_replay.turn() ? 0.3 : 1);
        if (round.winner)
            painter.fillRect(band(cell, *round.winner * 0.5, *round.winner * 0.5 + 0.5),
                             colours.seat(*round.winner));
        else
            painter.fillRect(round.hasForfeit() ? cell : band(cell, 0.38, 0.62),
                             round.hasForfeit() ? colours.bad : colours.quiet);
    }
    painter.setOpacity(1);
    painter.setPen(QPen(colours.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(
        QRectF(strip.left() + m_replay.turn() * pitch - 1, strip.top() - 1, pitch + 1, strip.height() + 2));
}

void RpsPicture::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void RpsPicture::mouseMoveEvent(QMouseEvent* event) {
    const QRectF strip = stripRect();
    if (m_replay.turn() >= 0 && event->position().y() >= strip.top())
        m_replay.seek(static_cast<int>((event->position().x() - strip.left()) / strip.width() *
                                       transcript()->plannedRounds()));
}

} // namespace ringside
