#include "games/referee/RefereeTranscript.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside::referee {

RefereeTranscript::RefereeTranscript(QStringList names)
    : Transcript(std::move(names)),
      m_columns{{"line", Text::tr("Line"), Column::Kind::Number},
                {"from", Text::tr("From", "who said a line")},
                {"to", Text::tr("To", "whom a line was said to")},
                {"said", Text::tr("Message")}} {}

QString RefereeTranscript::lineOf(int turn) const {
    return printable(QString::fromUtf8(m_exchange[turn].line)).replace(u'\n', u' ');
}

QString RefereeTranscript::turnText(int turn) const {
    const ProtocolLine& passed = m_exchange[turn];
    if (passed.direction == ProtocolLine::Direction::RefereeOnly)
        return Text::tr("referee") + ": " + lineOf(turn) + u'\n';
    return names()[passed.seat] + (passed.direction == ProtocolLine::Direction::ToBot ? " < " : " > ") +
           lineOf(turn) + u'\n';
}

Cell RefereeTranscript::cell(int row, int column) const {
    const ProtocolLine& passed = m_exchange[row];
    const Cell theReferee = Keyword{"referee", Text::tr("Referee")};
    switch (column) {
    case 0:
        return Total{turnNumber(row)};
    case 1:
        return passed.direction == ProtocolLine::Direction::FromBot ? names()[passed.seat] : theReferee;
    case 2:
        if (passed.direction == ProtocolLine::Direction::RefereeOnly)
            return {};
        return passed.direction == ProtocolLine::Direction::ToBot ? names()[passed.seat] : theReferee;
    default:
        return lineOf(row);
    }
}

} // namespace ringside::referee
