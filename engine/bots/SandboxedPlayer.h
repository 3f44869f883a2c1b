#pragma once

#include "bots/Bot.h"
#include "bots/SeatClock.h"
#include "platform/MatchProcess.h"

namespace ringside {

/// The base of the players whose program runs in a sandbox, and is asked for one move at a time.
class SandboxedPlayer : public Player {
public:
    bool makesNotes() const final { return true; }
    TurnNote takeNote() final {
        return {.output = m_sandbox ? m_sandbox->takeSeenOutput() : std::exchange(m_lastOutput, {}),
                .milliseconds = m_clock.takeMilliseconds()};
    }

protected:
    explicit SandboxedPlayer(const Seat& seat) : m_limits(*seat.settings), m_clock(m_limits, seat.usage) {}

    /// Gives up the sandbox, and returns all that the program has printed.
    QByteArray endMatch(IdleProcessPool* pool, const Program& program) {
        const MatchOutput output = endMatchIn(m_sandbox, pool, program);
        m_lastOutput = output.last;
        return output.all;
    }

    BotLimits m_limits;
    SeatClock m_clock;
    std::unique_ptr<Sandbox> m_sandbox;
    bool m_hasFailed = false;

private:
    QByteArray m_lastOutput;
};

} // namespace ringside
