#pragma once

#include "bots/SandboxedPlayer.h"
#include "platform/Sandbox.h"

#include <array>

namespace ringside {

/// With the environment that resources/c reads.
SandboxOptions cHostSandboxOptions(const Seat& seat);

/// A C bot that is linked with resources/c/ringside_host.c. It answers one number to say that it is ready,
/// and then one for each question. A question is five numbers; a negative first one tells it to leave.
class CHostPlayer : public SandboxedPlayer {
public:
    CHostPlayer(const Program& program, const Seat& seat);

    Move decide(const Question& question) override;
    QByteArray leave(const Placing& placing) override;
    void send(const CallArguments& question);

private:
    void awaitReady();

    const Program& m_program;
    IdleProcessPool* m_pool;
    bool m_isReady = false;
};

} // namespace ringside
