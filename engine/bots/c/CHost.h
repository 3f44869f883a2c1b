#pragma once

#include "bots/Bot.h"
#include "platform/Sandbox.h"

#include <array>

namespace ringside {

using CHostNumbers = std::array<std::int32_t, 5>;

/// With the environment that resources/c reads.
SandboxOptions cHostSandboxOptions(const Seat& seat);

/// A C bot that is linked with resources/c/ringside_host.c. It answers one number to say that it is ready,
/// and then one for each question. A question is five numbers; a negative first one tells it to leave.
class CHostPlayer : public Player {
public:
    QByteArray takeNewOutput() override { return m_sandbox.takeNewOutput(); }
    QByteArray leave(const Placing& placing) override;

protected:
    using Numbers = CHostNumbers;

    CHostPlayer(const Program& program, const Seat& seat);
    std::int32_t ask(const Numbers& question);

private:
    void awaitReady();
    void send(const Numbers& question);

    BotLimits m_limits;
    Sandbox m_sandbox;
    bool m_isReady = false;
    bool m_hasFailed = false;
};

} // namespace ringside
