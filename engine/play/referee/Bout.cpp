#include "play/referee/Bout.h"

#include "bots/ProgramBots.h"
#include "core/Text.h"
#include "games/referee/Template.h"
#include "play/referee/Exchange.h"

namespace ringside::referee {
namespace {

/// Of a longer exchange, this much of its start is kept, and its last lines.
constexpr qint64 mostKeptBytes = mebibyte;
constexpr qsizetype longestKeptLine = 4096;
constexpr qint64 mostLines = 2'000'000;
constexpr qint64 mostBytes = 256 * mebibyte;
constexpr qint64 mostUnreadBytes = 16 * mebibyte;

} // namespace

Confinement refereeConfinement(const Settings& settings, Seat seat, Seed seed, int seats) {
    seat.seed = seed;
    Confinement confinement = programConfinement(seat);
    confinement.memoryBytes = settings.integer("referee-memory") * mebibyte;
    confinement.fileBytes = 64 * mebibyte;
    confinement.tasks = 256;
    confinement.doors = settings.text("referee-protocol") == u"relay" ? 0 : seats;
    return confinement;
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
    sandbox = std::make_unique<Sandbox>(programConfinement(seat), program->files, seat.stop);
    sandbox->start(program->command, Sandbox::Wiring::Standard);
}

void Corner::close() {
    if (const std::unique_ptr<Sandbox> ending = std::move(sandbox))
        log.append(ending->close());
}

Bout::Bout(const Rules& rules, Seed seed, std::vector<Corner> corners)
    : settings(rules.settings),
      revision(rules.revision),
      patience(settings.integer("referee-time")),
      seed(shortSeed(seed)),
      corners(std::move(corners)),
      referee(refereeConfinement(settings, this->corners.front().seat, seed, seats()), rules.referee->files,
              this->corners.front().seat.stop) {
    Blanks blanks{this->seed, {}, refereeLogName};
    for (Corner& corner : this->corners) {
        corner.start();
        blanks.players << referee.doorOf(corner.seat.index);
    }
    referee.start(filledIn(rules.referee->command, blanks), Sandbox::Wiring::Standard);
}

void Bout::note(Said::Way way, int seat, const QByteArray& line) {
    if (way != Said::Way::Aside)
        corners[seat].awaitedSince = way == Said::Way::ToBot ? std::optional(m_lines) : std::nullopt;
    append(way, seat, line);
    if (m_lines > mostLines || m_bytes > mostBytes)
        throw Misconduct(Text::tr("did not end the match within %1 lines or %2 MiB")
                             .arg(mostLines)
                             .arg(mostBytes / mebibyte));
}

void Bout::checkSize(qsizetype unreadBytes) const {
    if (unreadBytes > mostUnreadBytes)
        throw Misconduct(Text::tr("printed more than %1 MiB").arg(mostUnreadBytes / mebibyte));
}

void Bout::append(Said::Way way, int seat, const QByteArray& line) {
    Said said{way, seat, line.left(std::min(line.size() - (line.endsWith('\r') ? 1 : 0), longestKeptLine))};
    ++m_lines;
    m_bytes += line.size() + 1;
    if (m_bytes <= mostKeptBytes)
        m_exchange.push_back(std::move(said));
    else
        m_latest.push_back(std::move(said));
    if (m_latest.size() > lastLinesKept)
        m_latest.pop_front();
}

std::vector<Said> Bout::close() {
    for (Corner& corner : corners)
        corner.close();
    OutputLog file;
    for (const BotFile& written : referee.fetch(refereeLogName))
        file.append(written.content);
    for (const QByteArray& text : {referee.close().trimmed(), file.text().trimmed()}) {
        for (const QByteArray& line : text.isEmpty() ? QByteArrayList() : text.split('\n'))
            append(Said::Way::Aside, 0, line);
    }
    if (const qint64 missing = m_lines - std::ssize(m_exchange) - std::ssize(m_latest); missing > 0)
        m_exchange.push_back(
            {Said::Way::Aside, 0,
             Text::tr("[%n line(s) left out]", nullptr, static_cast<int>(missing)).toUtf8()});
    m_exchange.insert(m_exchange.end(), m_latest.begin(), m_latest.end());
    return std::move(m_exchange);
}

} // namespace ringside::referee
