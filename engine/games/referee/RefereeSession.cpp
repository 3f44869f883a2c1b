#include "games/referee/RefereeSession.h"

#include "core/Text.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/ExchangeDifference.h"
#include "games/referee/RefereeOutput.h"

namespace ringside::referee {
namespace {

/// Of a longer exchange, this much of its start is kept, and its last lines.
constexpr qint64 maxKeptBytes = mebibyte;
constexpr qsizetype longestKeptLine = 4096;
constexpr qint64 maxLines = 2'000'000;
constexpr qint64 maxBytes = 256 * mebibyte;
constexpr auto refereeLogName = "ringside-referee.log";

SandboxOptions refereeSandboxOptions(const MatchSetup& setup, Isolation isolation) {
    SandboxOptions options =
        programSandboxOptions(isolation, setup.settings->integer("referee-memory") * mebibyte, setup.deal);
    options.fileBytes = 64 * mebibyte;
    options.tasks = 256;
    options.proxies = usesRelay(*setup.settings) ? 0 : static_cast<int>(setup.entrants.size());
    return options;
}

} // namespace

RefereeSession::RefereeSession(const Program& program, const MatchSetup& setup,
                               const MatchEnvironment& environment)
    : m_sandbox(refereeSandboxOptions(setup, environment.isolation), program.files, environment.stop),
      m_awaitedSince(setup.entrants.size()) {
    Placeholders placeholders{shortSeed(setup.deal), {}, refereeLogName};
    for (int seat = 0; seat < std::ssize(setup.entrants); ++seat)
        placeholders.players << m_sandbox.proxyCommand(seat);
    m_sandbox.start(filledIn(program.command, placeholders), Sandbox::IoMode::Standard);
}

void RefereeSession::note(ProtocolLine::Direction direction, int seat, const QByteArray& line) {
    if (direction != ProtocolLine::Direction::RefereeOnly)
        m_awaitedSince[seat] =
            direction == ProtocolLine::Direction::ToBot ? std::optional(m_lines) : std::nullopt;
    append(direction, seat, line);
    if (m_lines > maxLines || m_bytes > maxBytes)
        throw RefereeError(Text::deferred("did not end the match within %1 lines or %2 MiB")
                               .arg(maxLines)
                               .arg(maxBytes / mebibyte));
}

void RefereeSession::append(ProtocolLine::Direction direction, int seat, const QByteArray& line) {
    ProtocolLine passed{direction, seat,
                        line.left(std::min(line.size() - (line.endsWith('\r') ? 1 : 0), longestKeptLine))};
    ++m_lines;
    m_bytes += line.size() + 1;
    if (m_bytes <= maxKeptBytes)
        m_exchange.push_back(std::move(passed));
    else
        m_latest.push_back(std::move(passed));
    if (m_latest.size() > lastLinesKept)
        m_latest.pop_front();
}

std::vector<ProtocolLine> RefereeSession::close() {

    OutputLog file;
    for (const BotFile& written : m_sandbox.fetch(refereeLogName))
        file.append(written.content);
    for (const QByteArray& text : {m_sandbox.close().trimmed(), file.text().trimmed()}) {
        for (const QByteArray& line : text.isEmpty() ? QByteArrayList() : text.split('\n'))
            append(ProtocolLine::Direction::RefereeOnly, 0, line);
    }
    if (const qint64 missing = m_lines - std::ssize(m_exchange) - std::ssize(m_latest); missing > 0)
        m_exchange.push_back(
            {ProtocolLine::Direction::RefereeOnly, 0,
             Text::tr("[%n line(s) left out]", nullptr, static_cast<int>(missing)).toUtf8()});
    m_exchange.insert(m_exchange.end(), m_latest.begin(), m_latest.end());
    return std::move(m_exchange);
}

} // namespace ringside::referee
