#include "views/referee/RefereePicture.h"

#include "document/Document.h"
#include "games/ExchangeTranscript.h"
#include "views/Theme.h"

#include <QPainter>

namespace ringside {

RefereePicture::RefereePicture(Document& document, QWidget* parent)
    : QWidget(parent), m_replay(document.selection().replay()) {
    setObjectName("refereePicture");
    setAccessibleName(tr("The line being replayed"));
    connect(&m_replay, &Replay::turnChanged, this, [this] {
        setAccessibleDescription(m_replay.turn() < 0 ? QString()
                                                     : m_replay.transcript()->turnText(m_replay.turn()));
        update();
    });
}

void RefereePicture::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours.base);
    if (m_replay.turn() < 0)
        return;
    const auto& transcript = static_cast<const ExchangeTranscript&>(*m_replay.transcript());
    const ProtocolLine* last = transcript.lineIn(m_replay.turn());
    const ProtocolLine passed = last ? *last : ProtocolLine();
    const int seats = static_cast<int>(transcript.names().size());
    const double row = std::min(height() / (seats + 2.0), width() / 9.0);
    const double top = (height() - row * (seats + 1.5)) / 2;
    const QRectF whistle(width() * 0.05, top, width() * 0.22, row * seats);
    paintIcon(painter, "referee", whistle, colours.text);
    for (int seat = 0; seat < seats; ++seat) {
        const bool isInvolved =
            passed.direction != ProtocolLine::Direction::RefereeOnly && passed.seat == seat;
        const QRectF name(width() * 0.56, top + row * seat, width() * 0.42, row);
        painter.setFont(sizedFont(font(), std::max(row * 0.45, 10.0), isInvolved));
        painter.setPen(isInvolved ? colours.seat(seat) : colours.quiet);
        drawElided(painter, name, Qt::AlignLeft, transcript.names()[seat]);

        QLineF wire(whistle.right() + 8, whistle.center().y(), name.left() - 8, name.center().y());
        painter.setPen(QPen(isInvolved ? colours.seat(seat) : colours.line, isInvolved ? 2.5 : 1,
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(wire);
        if (passed.direction == ProtocolLine::Direction::ToBot)
            wire = {wire.p2(), wire.p1()};
        for (const double side : {-25.0, 25.0}) {
            if (isInvolved)
                painter.drawLine(QLineF::fromPolar(row / 3, wire.angle() + side).translated(wire.p1()));
        }
    }
    painter.setFont(sizedFont(font(), std::max(row * 0.5, 11.0), true));
    painter.setPen(colours.text);
    drawElided(painter, QRectF(8, top + row * (seats + 0.4), width() - 16, row), Qt::AlignHCenter,
               transcript.textOf(passed));
}

} // namespace ringside
