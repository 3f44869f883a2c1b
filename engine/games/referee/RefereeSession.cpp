#include "games/referee/RefereeSession.h"

#include "bots/program/ProgramBots.h"
#include "core/Text.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/ExchangeDifference.h"

namespace ringside::referee {
namespace {

/// Of a longer exchange, this much of its start is kept, and its last lines.
constexpr qint64 maxKeptBytes = mebibyte;
constexpr qsizetype longestKeptLine = 4096;
constexpr qint64 maxLines = 2'000'000;
constexpr qint64 maxBytes = 256 * mebibyte;
constexpr qint64 maxUnreadBytes = 16 * mebibyte;

} // namespace

SandboxOptions refereeSandboxOptions(const Settings& settings, Seat seat, Seed seed, int seats) {
    seat.seed = seed;
    SandboxOptions sandboxOptions = programSandboxOptions(seat);
    sandboxOptions.memoryBytes = settings.integer("referee-memory") * mebibyte;
    sandboxOptions.fileBytes = 64 * mebibyte;
    sandboxOptions.tasks = 256;
    sandboxOptions.proxies = settings.text("referee-protocol") == u"relay" ? 0 : seats;
    return sandboxOptions;
}

bool awaitIdle(Sandbox& sandbox, std::chrono::milliseconds quiet, std::chrono::milliseconds timeout) {
    using std::chrono::steady_clock;
    const steady_clock::time_point start = steady_clock::now();
    for (steady_clock::time_point busyAt = start;
         !sandbox.hasEnded() && steady_clock::now() - busyAt < quiet;) {
        if (steady_clock::now() - start > timeout + quiet)
            return false;
        Sandbox::awaitAny(std::array{&sandbox}, {});
        if (sandbox.measure().wantsProcessor)
            busyAt = steady_clock::now();
    }
    return true;
}

void Corner::start() {
    close();
    sandbox = std::make_unique<Sandbox>(programSandboxOptions(seat), program->files, seat.stop);
    sandbox->start(program->command, Sandbox::IoMode::Standard);
}

void Corner::close() {
    if (const std::unique_ptr<Sandbox> ending = std::move(sandbox))
        log.append(ending->close());
}

RefereeSession::RefereeSession(const Rules& rules, Seed seed, std::vector<Corner> corners)
    : settings(rules.settings),
      revision(rules.revision),
      timeout(settings.integer("referee-time")),
      seed(shortSeed(seed)),
      corners(std::move(corners)),
      referee(refereeSandboxOptions(settings, this->corners.front().seat, seed, seats()),
              rules.referee->files, this->corners.front().seat.stop) {
    Placeholders placeholders{this->seed, {}, refereeLogName};
    for (Corner& corner : this->corners) {
        corner.start();
        placeholders.players << referee.proxyCommand(corner.seat.index);
    }
    referee.start(filledIn(rules.referee->command, placeholders), Sandbox::IoMode::Standard);
}

void RefereeSession::note(ProtocolLine::Direction direction, int seat, const QByteArray& line) {
    if (direction != ProtocolLine::Direction::RefereeOnly)
        corners[seat].awaitedSince =
            direction == ProtocolLine::Direction::ToBot ? std::optional(m_lines) : std::nullopt;
    append(direction, seat, line);
    if (m_lines > maxLines || m_bytes > maxBytes)
        throw RefereeError(Text::tr("did not end the match within %1 lines or %2 MiB")
                               .arg(maxLines)
                               .arg(maxBytes / mebibyte));
}

void RefereeSession::checkSize(qsizetype unreadBytes) const {
    if (unreadBytes > maxUnreadBytes)
        throw RefereeError(Text::tr("printed more than %1 MiB").arg(maxUnreadBytes / mebibyte));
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
    for (Corner& corner : corners)
        corner.close();
    OutputLog file;
    for (const BotFile& written : referee.fetch(refereeLogName))
        file.append(written.content);
    for (const QByteArray& text : {referee.close().trimmed(), file.text().trimmed()}) {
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
