#pragma once

#include "games/Game.h"
#include "platform/Sandbox.h"

#include <deque>

namespace ringside::referee {

/// An outside referee's program in its sandbox, and the record of what passes between it and the bots.
class RefereeSession {
public:
    /// Starts the program.
    RefereeSession(const Program& program, const MatchSetup& setup, const MatchEnvironment& environment);

    Sandbox& sandbox() { return m_sandbox; }

    /// Throws RefereeError once there are too many lines.
    void note(ProtocolLine::Direction direction, int seat, const QByteArray& line);
    void noteOwn(const QByteArray& line) { note(ProtocolLine::Direction::RefereeOnly, 0, line); }
    /// The line at which the seat was last spoken to, unless it has spoken since.
    std::optional<qint64> awaitedSince(int seat) const { return m_awaitedSince[seat]; }
    /// Ends the program, and adds what it logged to the exchange.
    std::vector<ProtocolLine> close();

private:
    void append(ProtocolLine::Direction direction, int seat, const QByteArray& line);

    Sandbox m_sandbox;
    std::vector<std::optional<qint64>> m_awaitedSince;
    std::vector<ProtocolLine> m_exchange;
    std::deque<ProtocolLine> m_latest;
    qint64 m_lines = 0;
    qint64 m_bytes = 0;
};

} // namespace ringside::referee
