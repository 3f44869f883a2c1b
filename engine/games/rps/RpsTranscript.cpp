#include "games/rps/RpsTranscript.h"

#include "core/Text.h"
#include "games/rps/RpsGame.h"

#include <QJsonArray>

namespace ringside::rps {
namespace {

enum LogColumn : std::uint8_t { RoundNumber, FirstHand, SecondHand, Stake, WonBy, FirstScore, SecondScore };

} // namespace

RpsTranscript::RpsTranscript(const Settings& settings, const QStringList& names)
    : TurnBasedTranscript(names),
      m_state(settings, &m_rounds),
      m_columns{{"round", Text::tr("Round"), Column::Kind::Number},
                {"hand_1", names[0]},
                {"hand_2", names[1]},
                {"stake", Text::tr("Stake"), Column::Kind::Number},
                {"won_by", Text::tr("Won by")},
                {"score_1", Text::tr("Score 1"), Column::Kind::Number},
                {"score_2", Text::tr("Score 2"), Column::Kind::Number}} {}

Keyword RpsTranscript::handKeyword(const Round& round, int seat) {
    return round.forfeited[seat] ? keywordOf(DecidedBy::Forfeit) : game().moveKeyword(round.hands[seat]);
}

QString RpsTranscript::outcomeOf(const Round& round) const {
    if (round.winner)
        return Text::tr("%1 wins %2").arg(names()[*round.winner], QString::number(round.stake));
    return round.hasForfeit() ? Text::tr("not scored") : Text::tr("tie");
}

QString RpsTranscript::turnText(int turn) const {
    const Round& round = m_rounds[turn];
    return QString("%1: %2 %3, %4 %5: %6 (%7-%8)\n")
        .arg(game().turnName(turn).text(), names()[0], handKeyword(round, 0).key, names()[1],
             handKeyword(round, 1).key, outcomeOf(round), QString::number(round.scores[0]),
             QString::number(round.scores[1]));
}

Cell RpsTranscript::cell(int row, int column) const {
    const Round& round = m_rounds[row];
    switch (column) {
    case RoundNumber:
        return Total{row};
    case FirstHand:
    case SecondHand:
        return handKeyword(round, column - FirstHand);
    case Stake:
        return Total{round.stake};
    case WonBy:
        if (round.winner)
            return names()[*round.winner];
        return round.hasForfeit() ? Cell{} : Keyword{"tie", Text::tr("Tie")};
    default:
        return Total{round.scores[column - FirstScore]};
    }
}

QJsonObject RpsTranscript::webPicture(int turn) const {
    const Round& round = m_rounds[turn];
    QJsonArray hands;
    for (const int seat : {0, 1})
        hands << QJsonArray{handKeyword(round, seat).key, handKeyword(round, seat).label,
                            round.winner == seat};

    return {{"hands", hands},
            {"scores", QJsonArray{QString::number(round.scores[0]), QString::number(round.scores[1])}},
            {"caption", Text::tr("%1: %2").arg(capitalised(game().turnName(turn).text()), outcomeOf(round))}};
}

} // namespace ringside::rps
