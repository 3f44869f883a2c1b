#include "games/referee/RefereeSession.h"

#include "core/Text.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/RefereeOutput.h"

namespace ringside::referee {
namespace {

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
            direction == ProtocolLine::Direction::ToBot ? std::optional(m_log.lineCount()) : std::nullopt;
    m_log.add(direction, seat, line);
    requireWithinLimits();
}

void RefereeSession::requireWithinLimits() const {
    if (const Message problem = m_log.lengthProblem(); !problem.isEmpty())
        throw RefereeError(problem);
}

std::vector<ProtocolLine> RefereeSession::close() {

    OutputLog file;
    for (const BotFile& written : m_sandbox.fetch(refereeLogName))
        file.append(written.content);
    m_log.addOwnText(m_sandbox.close());
    m_log.addOwnText(file.text());
    return m_log.finish();
}

} // namespace ringside::referee
