#include "games/sevens/SevensTranscript.h"

#include "core/Text.h"
#include "games/sevens/SevensGame.h"

#include <QJsonArray>

namespace ringside::sevens {
namespace {

enum LogColumn : std::uint8_t { TurnNumber, Name, Played, Left, Playable };

} // namespace

SevensTranscript::SevensTranscript(const MatchSetup& setup, const QStringList& names)
    : TurnBasedTranscript(names),
      m_state(setup),
      m_columns{{"turn", Text::tr("Turn"), Column::Kind::Number},
                {"name", Text::tr("Name")},
                {"move", Text::tr("Card")},
                {"left", Text::tr("Cards left"), Column::Kind::Number},
                {"playable", Text::tr("Legal cards")}} {}

QString SevensTranscript::turnText(int turn) const {
    const Turn& taken = turns()[turn];
    QString text;
    for (int seat = 0; turn == 0 && seat < names().size(); ++seat) {
        if (!hides(seat))
            text +=
                Text::tr("%1 holds %2").arg(names()[seat], cardNames(handAfter(-1, seat)).join(u' ')) + u'\n';
    }
    if (taken.forfeitsNow && !hides(taken.seat)) {
        SevensQuestion position;
        position.hand = handAfter(turn - 1, taken.seat);
        position.down = downAfter(turn - 1);
        text += Text::tr("%1 forfeits in this position:").arg(names()[taken.seat]) + "\n\t" +
                position.asFile().trimmed().replace(u'\n', "\n\t") + u'\n';
    }
    text += QString("%1: %2 %3")
                .arg(game().turnName(turnNumber(turn)).text(), names()[taken.seat], cardName(taken.move));
    text +=
        (taken.hasForfeited && taken.move != pass ? u' ' + Text::tr("(played for it)") : QString()) + u'\n';
    for (int seat = 0; m_state.isOver() && turn == turnCount() - 1 && seat < names().size(); ++seat) {
        if (const Cards left = handAfter(turn, seat); left != 0)
            text += Text::tr("%1 is left with %2").arg(names()[seat], cardNames(left).join(u' ')) + u'\n';
    }
    return text;
}

Cell SevensTranscript::cell(int row, int column) const {
    const Turn& taken = turns()[row];
    switch (column) {
    case TurnNumber:
        return Total{turnNumber(row)};
    case Name:
        return names()[taken.seat];
    case Played:
        return game().moveKeyword(taken.move);
    case Left:
        return Total{std::popcount(handAfter(row, taken.seat))};
    default:
        if (hides(taken.seat))
            return {};
        return (taken.hasForfeited ? Text::tr("Forfeit:") + u' ' : QString()) +
               cardNames(taken.playable).join(u' ');
    }
}

QJsonObject SevensTranscript::webPicture(int turn) const {
    const Turn& taken = turns()[turn];
    QJsonArray down;
    for (int suit = 0; suit < suitCount; ++suit)
        down << columnEnds(taken.downAfter, suit);
    QJsonArray hands;
    for (int seat = 0; seat < names().size(); ++seat)
        hands << cardNames(handAfter(turn, seat)).join(u' ');
    return {{"down", down},
            {"held", hands},
            {"played", cardName(taken.move)},
            {"caption", QString("%1: %2, %3")
                            .arg(capitalised(game().turnName(turnNumber(turn)).text()), names()[taken.seat],
                                 game().moveKeyword(taken.move).label)}};
}

} // namespace ringside::sevens
