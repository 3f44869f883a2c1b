#pragma once

#include "games/ExchangeLog.h"
#include "games/Game.h"
#include "platform/Sandbox.h"

namespace ringside::referee {

/// An outside referee's program in its sandbox, and the record of what passes between it and the bots.
class RefereeSession {
public:
    /// Starts the program.
    RefereeSession(const Program& program, const MatchSetup& setup, const MatchEnvironment& environment);

    Sandbox& sandbox() { return m_sandbox; }
    ExchangeLog& log() { return m_log; }

    /// Throws RefereeError once there are too many lines.
    void note(ProtocolLine::Direction direction, int seat, const QByteArray& line);
    void requireWithinLimits() const;
    void noteOwn(const QByteArray& line) { note(ProtocolLine::Direction::RefereeOnly, 0, line); }
    /// The line at which the seat was last spoken to, unless it has spoken since.
    std::optional<qint64> awaitedSince(int seat) const { return m_awaitedSince[seat]; }
    /// Ends the program, and adds what it logged to the exchange.
    std::vector<ProtocolLine> close();

private:
    Sandbox m_sandbox;
    std::vector<std::optional<qint64>> m_awaitedSince;
    ExchangeLog m_log;
};

} // namespace ringside::referee
