#include "bots/CHost.h"

#include "core/Text.h"

#include <QtEndian>

namespace ringside {
namespace {

Confinement withEnvironment(Confinement confinement, const QStringList& environment) {
    confinement.environment += environment;
    return confinement;
}

} // namespace

CHostPlayer::CHostPlayer(const Program& program, const Seat& seat, const QStringList& environment)
    : m_limits(*seat.settings),
      m_sandbox(withEnvironment(seat.confinement(), environment), program.files, seat.stop) {
    m_sandbox.start(program.command, Sandbox::Wiring::Private);
}

void CHostPlayer::awaitReady() {
    if (!m_isReady)
        m_sandbox.receive(sizeof(std::int32_t), m_limits.startTime);
    m_isReady = true;
}

void CHostPlayer::send(const Numbers& question) {
    m_sandbox.send({reinterpret_cast<const char*>(question.data()), sizeof question});
}

std::int32_t CHostPlayer::ask(const Numbers& question) {
    try {
        awaitReady();
        send(question);
        return qFromUnaligned<std::int32_t>(
            m_sandbox.receive(sizeof(std::int32_t), m_limits.moveTime).constData());
    } catch (Fault& fault) {
        m_hasFailed = true;
        if (fault.verdict == Verdict::Timeout)
            fault.advice = Text::tr("look for a loop that never ends");
        throw;
    }
}

QByteArray CHostPlayer::leave(const Placing& /*placing*/) {
    QString lateFault;
    try {
        if (!m_hasFailed) {
            awaitReady();
            send({-1});
            m_sandbox.awaitExit(m_limits.moveTime);
        }
    } catch (const Fault& fault) {
        // Its moves are all made, so this costs it nothing.
        lateFault = Text::tr("[after its last move: %1]").arg(fault.cause) + u'\n';
    }
    return m_sandbox.close() + lateFault.toUtf8();
}

} // namespace ringside
