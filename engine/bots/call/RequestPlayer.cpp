#include "bots/call/RequestPlayer.h"

#include "bots/program/ProgramBots.h"
#include "core/Error.h"
#include "core/Text.h"
#include "platform/MatchProcess.h"

namespace ringside {

RequestPlayer::RequestPlayer(const Program& program, const Seat& seat, qsizetype maxAnswerBytes)
    : m_program(program),
      m_limits(*seat.settings),
      m_clock(m_limits, seat.usage),
      m_options(programSandboxOptions(seat)),
      m_pool(seat.idleProcesses),
      m_stop(seat.stop) {
    m_options.maxAnswerBytes = maxAnswerBytes;
}

void RequestPlayer::startProgram(Sandbox::IoMode ioMode) {
    m_sandbox = startForMatch(m_program, m_options, ioMode, m_stop, m_pool, m_program);
}

Move RequestPlayer::decide(const Question& /*question*/) {
    throw Error(Text::deferred("This game can only be played through its referee."));
}

QByteArray RequestPlayer::call(const BotRequest& request) {
    m_turn = request.turn;
    const QByteArray reply = carryOut(request);
    keepOutput(request.kind == BotRequest::Kind::Call ? m_sandbox->takeSeenLog() : m_sandbox->takeLog());
    return reply;
}

QByteArray RequestPlayer::leave(const Placing& /*placing*/) {
    keepOutput(endMatchIn(m_sandbox, m_pool, m_program).all);
    return m_log.text();
}

void RequestPlayer::replaceSandbox() {
    if (m_sandbox)
        keepOutput(m_sandbox->close());
    m_sandbox = std::make_unique<Sandbox>(m_options, m_program.files, m_stop);
}

void RequestPlayer::keepOutput(const QByteArray& output) {
    if (output.isEmpty())
        return;
    if (std::exchange(m_loggedTurn, m_turn) != m_turn)
        m_log.append((m_isMidLine ? "\n[" : "[") + Text::tr("turn %1").arg(m_turn + 1).toUtf8() + "]\n");
    m_log.append(output);
    m_isMidLine = !output.endsWith('\n');
    m_newOutput = (m_newOutput + output).right(2 * OutputLog::keptAtEachEnd);
}

} // namespace ringside
