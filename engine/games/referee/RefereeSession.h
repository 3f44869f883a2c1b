#pragma once

#include "bots/Bot.h"
#include "core/Error.h"
#include "games/referee/RefereeOutput.h"
#include "model/Rules.h"
#include "platform/Sandbox.h"

#include <deque>

namespace ringside::referee {

inline constexpr auto refereeLogName = "ringside-referee.log";
/// The lines that one ###Output may ask for.
constexpr int maxRelayAnswers = 100'000;

SandboxOptions refereeSandboxOptions(const Settings& settings, Seat seat, Seed seed, int seats);

/// Waits until a program has ended, or has not wanted a processor for `quiet`. False if `timeout` comes
/// first.
bool awaitIdle(Sandbox& sandbox, std::chrono::milliseconds quiet, std::chrono::milliseconds timeout);

/// A bot in its seat.
struct Corner {
    const Program* program = nullptr;
    Seat seat;
    std::unique_ptr<Sandbox> sandbox;
    /// The first that Ringside itself has seen.
    std::optional<Fault> fault;
    OutputLog log;
    /// The line of the exchange at which it was last spoken to, unless it has spoken since.
    std::optional<qint64> awaitedSince;
    /// The first line that it printed without being asked, if the match looks for those.
    std::optional<QByteArray> extraLine;

    /// In a new sandbox, which ends any earlier one.
    void start();
    void close();
};

/// One match under a referee: its sandbox, the bots', and what has been said.
class RefereeSession {
public:
    RefereeSession(const Rules& rules, Seed seed, std::vector<Corner> corners);

    /// Each throws RefereeError for a referee's failure.
    void note(ProtocolLine::Direction direction, int seat, const QByteArray& line);
    void checkSize(qsizetype unreadBytes) const;

    /// Ends every process, and adds what the referee logged to the exchange.
    std::vector<ProtocolLine> close();

    int seats() const { return static_cast<int>(corners.size()); }

    const Settings& settings;
    const int revision;
    /// It slows a match down, so only a trial does.
    bool looksForExtraLines = false;
    const std::chrono::milliseconds timeout;
    /// Small enough for an int in any language.
    const QString seed;
    std::vector<Corner> corners;
    Sandbox referee;

private:
    void append(ProtocolLine::Direction direction, int seat, const QByteArray& line);

    std::vector<ProtocolLine> m_exchange;
    std::deque<ProtocolLine> m_latest;
    qint64 m_lines = 0;
    qint64 m_bytes = 0;
};

/// Carries lines between the bots and a referee that starts them itself, until it prints its result.
SeatOutcomes serve(RefereeSession& session);

/// Does as a relay referee says, until it ends the match.
SeatOutcomes relay(RefereeSession& session);

} // namespace ringside::referee
