#include "bots/c/CHost.h"

#include "core/Text.h"
#include "platform/MatchProcess.h"

#include <QtEndian>

namespace ringside {
SandboxOptions cHostSandboxOptions(const Seat& seat) {
    SandboxOptions sandboxOptions = seat.sandboxOptions();
    // Always as long, since the environment's size decides where the stack is.
    sandboxOptions.seed = QString::number(seat.seed).rightJustified(20, u'0');
    sandboxOptions.environment << "RINGSIDE_SEED=" + sandboxOptions.seed;
    if (seat.settings->values().contains("rounds"))
        sandboxOptions.environment << "RINGSIDE_ROUNDS=" + seat.settings->text("rounds");
    return sandboxOptions;
}

CHostPlayer::CHostPlayer(const Program& program, const Seat& seat)
    : SandboxedPlayer(seat), m_program(program), m_pool(seat.idleProcesses) {
    m_sandbox = startForMatch(program, cHostSandboxOptions(seat), Sandbox::IoMode::Private, seat.stop, m_pool,
                              program);
}

void CHostPlayer::awaitReady() {
    if (!m_isReady)
        m_sandbox->receive(sizeof(std::int32_t), m_limits.startTime);
    m_isReady = true;
}

void CHostPlayer::send(const CallArguments& question) {
    m_sandbox->send({reinterpret_cast<const char*>(question.data()), sizeof question});
}

Move CHostPlayer::decide(const Question& question) {
    try {
        awaitReady();
        const QByteArray answer = m_clock.time(*m_sandbox, [&](std::chrono::milliseconds limit) {
            send(question.asCallArguments());
            return m_sandbox->receive(sizeof(std::int32_t), limit);
        });
        return question.moveForReturnValue(qFromUnaligned<std::int32_t>(answer.constData()));
    } catch (Fault& fault) {
        m_hasFailed = true;
        if (fault.verdict == Verdict::Timeout)
            fault.advice = Text::deferred("check for an infinite loop");
        throw;
    }
}

QByteArray CHostPlayer::leave(const Placing& /*placing*/) {
    QString lateFault;
    try {
        if (!m_hasFailed) {
            awaitReady();
            send({-1});
            m_sandbox->awaitExit(m_limits.moveTime);
        }
    } catch (const Fault& fault) {
        // Its moves are all made, so this costs it nothing.
        lateFault = Text::tr("[after its last move: %1]").arg(fault.cause.text()) + u'\n';
    }
    return endMatch(m_pool, m_program) + lateFault.toUtf8();
}

} // namespace ringside
