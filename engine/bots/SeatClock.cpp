#include "bots/SeatClock.h"

#include "core/Text.h"
#include "platform/ExitFaults.h"

namespace ringside {

std::optional<SeatClock::Milliseconds> SeatClock::leftInMatch() const {
    if (m_matchTime.count() == 0)
        return std::nullopt;
    return std::max(m_matchTime - std::chrono::floor<Milliseconds>(std::min(m_elapsed, m_busy)),
                    Milliseconds(0));
}

SeatClock::Reading SeatClock::read(Sandbox& sandbox) const {
    const auto now = std::chrono::steady_clock::now();
    if (m_matchTime.count() == 0)
        return {now};
    return {now, Milliseconds(sandbox.measure().processorMs) + sandbox.timeAsleep()};
}

void SeatClock::charge(Sandbox& sandbox, const Reading& before, Milliseconds allowance) {
    const Reading after = read(sandbox);
    const auto taken = std::max<Duration>(after.now - before.now - allowance, {});
    m_slowest = std::max(m_slowest, taken);
    m_elapsed += taken;
    if (m_usage)
        *m_usage = {std::max(m_usage->slowestMove, taken), m_usage->allMoves + taken,
                    std::max<qint64>(m_usage->peakBytes, sandbox.measure().peakBytes)};
    m_busy += std::max<Duration>(after.busy - before.busy - allowance, {});
    if (leftInMatch() == Milliseconds(0))
        throw Fault(Verdict::Timeout, timeoutCause());
}

Message SeatClock::timeoutCause() const {
    return leftForMove() < m_moveTime
               ? Text::deferred("used up its %1 ms for the match").arg(m_matchTime.count())
               : timeoutFault(m_moveTime).cause;
}

} // namespace ringside
