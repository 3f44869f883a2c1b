#include "games/ExchangeLog.h"

#include "core/BotLimits.h"
#include "core/FrameContent.h"
#include "core/Text.h"
#include "games/ExchangeDifference.h"

namespace ringside {

namespace {

/// Of a longer exchange, this much of its start is kept, and its last lines.
constexpr qint64 maxKeptBytes = mebibyte;
constexpr qsizetype longestKeptLine = 4096;
constexpr qint64 maxExchangeLines = 2'000'000;
constexpr qint64 maxExchangeBytes = 256 * mebibyte;
constexpr qint64 maxShownBytes = 8 * mebibyte;

} // namespace

SettingSpec framesSetting() {
    return SettingSpec::choice(
        "frames",
        {{"auto", Text::tr("Up to 1,000 matches")}, {"all", Text::tr("Always")}, {"none", Text::tr("Never")}},
        Text::tr("Save replay pictures"),
        Text::tr("If a match's pictures are not saved, Ringside plays it again when you ask to see them."));
}

void ExchangeLog::add(ProtocolLine::Direction direction, int seat, const QByteArray& line) {
    ProtocolLine passed{direction, seat,
                        line.left(std::min(line.size() - (line.endsWith('\r') ? 1 : 0), longestKeptLine))};
    if (direction == ProtocolLine::Direction::FromBot)
        m_views[seat].told.clear();
    if (direction == ProtocolLine::Direction::ToBot && m_views[seat].told.size() < longestKeptLine)
        m_views[seat].told += passed.line + '\n';
    ++m_lines;
    m_bytes += line.size() + 1;
    if (m_bytes <= maxKeptBytes)
        m_start.push_back(std::move(passed));
    else
        m_latest.push_back(std::move(passed));
    if (m_latest.size() > lastLinesKept)
        m_latest.pop_front();
}

void ExchangeLog::addOwnText(const QByteArray& text) {
    for (const QByteArray& line : text.trimmed().isEmpty() ? QByteArrayList() : text.trimmed().split('\n'))
        add(ProtocolLine::Direction::RefereeOnly, 0, line);
}

Message ExchangeLog::lengthProblem() const {
    if (std::max(m_lines, m_requests) <= maxExchangeLines && m_bytes <= maxExchangeBytes)
        return {};
    return Text::deferred("did not end the match within %1 lines or %2 MiB")
        .arg(maxExchangeLines)
        .arg(maxExchangeBytes / mebibyte);
}

void ExchangeLog::markTurnEnd(ProtocolLine::Direction direction) {
    add(direction, 0, QByteArray::number(m_turnsDone++));
}

const Frame* ExchangeLog::endTurnWith(Frame frame, qsizetype bytes) {
    markTurnEnd(ProtocolLine::Direction::FrameShown);
    if (FrameContent::hasPicture(frame.content) && frame.seat) {
        m_views[*frame.seat].picture = frame.content;
    } else if (FrameContent::hasPicture(frame.content)) {
        m_publicPicture = frame.content;
        for (auto& [seat, view] : m_views)
            view.picture = {};
    }
    if (std::exchange(m_frameBytes, m_frameBytes + bytes) > maxShownBytes)
        return nullptr;
    m_frame = m_frameBytes <= maxShownBytes
                  ? std::move(frame)
                  : frameOf({{"text", Text::tr("Later pictures exceed the limit of %1 MiB per match.")
                                          .arg(maxShownBytes / mebibyte)}});
    return &m_frame;
}

ListQuestion ExchangeLog::questionFor(int seat, const QStringList& legal, const QString& arguments) const {
    const SeatView view = m_views.contains(seat) ? m_views.at(seat) : SeatView();
    const QCborMap picture = view.picture.isEmpty() ? m_publicPicture : view.picture;
    const QString told =
        printable(arguments.isEmpty() ? QString::fromUtf8(view.told.right(400)) : arguments).trimmed();
    // A board shows the position. Any other picture may only show what has happened.
    const bool showsPosition =
        arguments.isEmpty() ? !picture.isEmpty() : picture.contains(QLatin1String("grid"));
    return {seat, legal, !showsPosition && !told.isEmpty() ? told : Text::tr("Your move."), picture};
}

std::vector<ProtocolLine> ExchangeLog::finish() {
    if (const qint64 missing = m_lines - std::ssize(m_start) - std::ssize(m_latest); missing > 0)
        m_start.push_back({ProtocolLine::Direction::RefereeOnly, 0,
                           Text::tr("[%n line(s) left out]", nullptr, static_cast<int>(missing)).toUtf8()});
    m_start.insert(m_start.end(), m_latest.begin(), m_latest.end());
    return std::move(m_start);
}

} // namespace ringside
