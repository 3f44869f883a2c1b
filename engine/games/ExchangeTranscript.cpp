#include "games/ExchangeTranscript.h"

#include "core/SafeSvg.h"
#include "core/Text.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace ringside {

namespace {

bool showsScores(const QCborMap& content) {
    return content.contains(QLatin1String("scores"));
}

} // namespace

ExchangeTranscript::ExchangeTranscript(QStringList names, Keyword speaker)
    : Transcript(std::move(names)),
      m_speaker(std::move(speaker)),
      m_columns{{"line", Text::tr("Line"), Column::Kind::Number},
                {"from", Text::tr("From", "who said a line")},
                {"to", Text::tr("To", "whom a line was said to")},
                {"said", Text::tr("Message")}} {}

void ExchangeTranscript::read(const Playthrough& playthrough, int /*turns*/) {
    constexpr int maxTurns = 2'000'000;
    m_lines.clear();
    m_turnEnds.clear();
    for (const ProtocolLine& passed : playthrough.exchange) {

        if (!passed.endsTurn())
            m_lines.push_back(passed);
        else if (const int turn = passed.line.toInt(); turn >= turnCount() && turn < maxTurns)
            // The turns in the middle of a long match have been left out.
            m_turnEnds.resize(turn + 1, rowCount());
    }
    if (m_turnEnds.empty()) {
        m_turnEnds.resize(m_lines.size());
        std::iota(m_turnEnds.begin(), m_turnEnds.end(), 1);
    } else {
        m_turnEnds.back() = rowCount();
    }
    m_lacksFrames = playthrough.lacksFrames();
    m_frames = playthrough.frames;
    std::ranges::stable_sort(m_frames, {}, &Frame::turn);
    m_hasScores = std::ranges::any_of(m_frames, showsScores, &Frame::content);
}

const ProtocolLine* ExchangeTranscript::lineIn(int turn) const {
    return m_turnEnds[turn] > firstRowOfTurn(turn) ? &m_lines[m_turnEnds[turn] - 1] : nullptr;
}

QString ExchangeTranscript::textOf(const ProtocolLine& passed) const {
    const bool isHidden =
        passed.direction == ProtocolLine::Direction::RefereeOnly ? hidesAnything() : hides(passed.seat);
    return isHidden ? "?" : printable(QString::fromUtf8(passed.line)).replace(u'\n', u' ');
}

QString ExchangeTranscript::turnText(int turn) const {
    QString text;
    for (int row = firstRowOfTurn(turn); row < m_turnEnds[turn]; ++row) {
        const ProtocolLine& passed = m_lines[row];
        if (passed.direction == ProtocolLine::Direction::RefereeOnly)
            text += (m_speaker.key == u"referee" ? Text::tr("referee") : Text::tr("game")) + ": ";
        else
            text +=
                names()[passed.seat] + (passed.direction == ProtocolLine::Direction::ToBot ? " < " : " > ");
        text += textOf(passed) + u'\n';
    }
    return text;
}

const Frame* ExchangeTranscript::latestFrame(int turn, bool (*suits)(const QCborMap&)) const {
    const auto found = std::find_if(
        std::reverse_iterator(std::ranges::upper_bound(m_frames, turn, {}, &Frame::turn)), m_frames.rend(),
        [&](const Frame& frame) { return !(frame.seat && hides(*frame.seat)) && suits(frame.content); });
    return found == m_frames.rend() ? nullptr : &*found;
}

const Frame* ExchangeTranscript::frameOfTurn(int turn) const {
    const Frame* frame = latestFrame(turn, [](const QCborMap& /*content*/) { return true; });
    return frame && frame->turn == turn ? frame : nullptr;
}

FrameContent ExchangeTranscript::contentAt(int turn) const {
    const auto contentOf = [](const Frame* frame) {
        return frame ? FrameContent::of(frame->content) : FrameContent();
    };
    FrameContent content = contentOf(latestFrame(turn, FrameContent::hasPicture));
    content.caption = contentOf(frameOfTurn(turn)).caption;
    content.scores = contentOf(m_hasScores ? latestFrame(turn, showsScores) : nullptr).scores;
    return content;
}

std::optional<int> ExchangeTranscript::privateSeatAt(int turn) const {
    const Frame* frame = frameOfTurn(turn);
    return frame && frame->seat < names().size() ? frame->seat : std::nullopt;
}

QString ExchangeTranscript::pictureText(int turn) const {
    const Frame* frame = frameOfTurn(turn);
    return frame ? FrameContent::of(frame->content).asText() : QString();
}

std::optional<Score> ExchangeTranscript::scoreAfter(int turn, int seat) const {
    const Frame* frame = m_hasScores ? latestFrame(turn, showsScores) : nullptr;
    const std::vector<double> scores =
        frame ? FrameContent::of(frame->content).scores : std::vector<double>();
    return seat < std::ssize(scores) ? std::optional<Score>(std::llround(scores[seat] * scoreScale()))
                                     : std::nullopt;
}

int ExchangeTranscript::turnOfRow(int row) const {
    return static_cast<int>(std::ranges::upper_bound(m_turnEnds, row) - m_turnEnds.begin());
}

Cell ExchangeTranscript::cell(int row, int column) const {
    const ProtocolLine& passed = m_lines[row];
    const auto nameIf = [&](ProtocolLine::Direction direction) {
        return passed.direction == direction ? Cell(names()[passed.seat]) : Cell(m_speaker);
    };
    switch (column) {
    case 0:
        return Total{row + 1};
    case 1:
        return nameIf(ProtocolLine::Direction::FromBot);
    case 2:
        return passed.direction == ProtocolLine::Direction::RefereeOnly
                   ? Cell()
                   : nameIf(ProtocolLine::Direction::ToBot);
    default:
        return textOf(passed);
    }
}

QStringList lastLinesOf(std::vector<ProtocolLine> exchange, const QStringList& names, const Keyword& speaker,
                        int count) {
    std::erase_if(exchange, std::mem_fn(&ProtocolLine::endsTurn));
    ExchangeTranscript transcript(names, speaker);
    transcript.read({.exchange = std::move(exchange)}, LogReader::allTurns);
    QStringList lines;
    for (int turn = std::max(transcript.turnCount() - count, 0); turn < transcript.turnCount(); ++turn)
        lines << transcript.turnText(turn).chopped(1).left(200);
    return lines;
}

QJsonObject ExchangeTranscript::webPicture(int turn) const {
    if (!frameOfTurn(turn))
        return {};
    const FrameContent content = contentAt(turn);
    QJsonObject picture{{"caption", content.caption}};
    QJsonArray rows;
    for (const std::vector<GridCell>& row : content.grid) {
        QJsonArray cells;
        for (const GridCell& cell : row)
            cells << (cell.seat ? QJsonValue(*cell.seat) : QJsonValue(cell.text));
        rows << cells;
    }
    if (!rows.isEmpty())
        picture["grid"] = rows;
    else if (!content.svg.isEmpty())
        picture["svg"] = QString::fromUtf8(safeSvg(content.svg));
    else
        picture["text"] = content.text;
    QJsonArray scores;
    for (const double score : content.scores)
        scores << plainText(Figure{score});
    picture["scores"] = scores;
    return picture;
}

} // namespace ringside
