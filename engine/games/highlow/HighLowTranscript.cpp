#include "games/highlow/HighLowTranscript.h"

#include "core/Text.h"
#include "games/highlow/HighLowGame.h"

#include <QJsonArray>
#include <QStringBuilder>

#include <algorithm>

namespace ringside::highlow {
namespace {

enum LogColumn : std::uint8_t { GameNumber, Name, Number, Choice, Change, ScoreAfter, Note };

} // namespace

HighLowTranscript::HighLowTranscript(const MatchSetup& setup, const QStringList& names)
    : TurnBasedTranscript(names),
      m_state(setup, &m_history),
      m_columns{{"game", Text::tr("Game"), Column::Kind::Number},
                {"name", Text::tr("Name")},
                {"number", Text::tr("Number"), Column::Kind::Number},
                {"choice", Text::tr("Choice")},
                {"change", Text::tr("Change"), Column::Kind::Number},
                {"score", Text::tr("Score"), Column::Kind::Number},
                {"note", Text::tr("Note")}} {}

Keyword HighLowTranscript::decisionOf(const Part& part) {
    if (part.forfeits)
        return keywordOf(DecidedBy::Forfeit);
    return part.plays ? game().moveKeyword(part.isHigh ? High : Low) : Keyword{"pass", Text::tr("Pass")};
}

QString HighLowTranscript::noteOn(const Part& part, int turn) {
    QStringList notes;
    if (part.arrives && turn > 0)
        notes << Text::tr("Joins");
    if (part.wins)
        notes << Text::tr("Wins");
    if (part.leaves)
        notes << Text::tr("Eliminated");
    return notes.join(", ");
}

// Programs read this, so it is never translated.
QString HighLowTranscript::turnText(int turn) const {
    QString text = "game " + QString::number(turnNumber(turn));
    if (!wasPlayed(turn))
        return text + ": fewer than 2 players\n";
    text += u":\n";
    for (const Part& part : m_history.parts(turn)) {
        text += u'\t' % names()[part.seat] % u": " % QString::number(part.score) % u' ' %
                QChar(part.plays ? u'1' : u'0') % u' ' % QChar(part.isHigh ? u'1' : u'0') % u' ' %
                QString::number(part.number) % u'\n';
    }
    return text;
}

std::optional<Score> HighLowTranscript::scoreAfter(int turn, int seat) const {
    const std::span<const Part> parts = m_history.parts(turn);
    const auto part = std::ranges::find(parts, seat, &Part::seat);
    return part == parts.end() ? std::nullopt : std::optional(part->score);
}

void HighLowTranscript::indexNewTurns() {
    for (auto game = static_cast<int>(m_firstRows.size()) - 1; game < turnCount(); ++game)
        m_firstRows.push_back(m_firstRows.back() +
                              std::max(static_cast<int>(m_history.parts(game).size()), 1));
}

int HighLowTranscript::turnOfRow(int row) const {
    return static_cast<int>(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin()) - 1;
}

Cell HighLowTranscript::cell(int row, int column) const {
    const int turn = turnOfRow(row);
    const std::span<const Part> parts = m_history.parts(turn);
    if (column == GameNumber)
        return Total{turnNumber(turn)};
    if (column == Note && !wasPlayed(turn))
        return Text::tr("Fewer than 2 players");
    if (parts.empty())
        return {};
    const Part& part = parts[row - m_firstRows[turn]];
    if (column == Name)
        return names()[part.seat];

    if (column == ScoreAfter)
        return Total{part.score};
    if (!wasPlayed(turn))
        return {};
    switch (column) {
    case Number:
        return Total{part.number};
    case Choice:
        return decisionOf(part);
    case Change:
        return Total{part.change};
    default:
        return noteOn(part, turn);
    }
}

QJsonObject HighLowTranscript::webPicture(int turn) const {
    QJsonArray seats;
    for (const Part& part : m_history.parts(turn))
        seats << QJsonArray{part.seat, part.number, part.plays ? 1 + int{part.isHigh} : 0, int{part.wins},
                            QString::number(part.score)};
    return {{"table", seats},
            {"caption", Text::tr("Game %1. Pot: %2.").arg(turnNumber(turn)).arg(m_history.budget(turn))}};
}

} // namespace ringside::highlow
