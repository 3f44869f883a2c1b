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
    if (m_matchTime.count() == 0)
        return {};
    const auto now = std::chrono::steady_clock::now();
    return {now, Milliseconds(sandbox.measure().processorMs) + sandbox.timeAsleep()};
}

void SeatClock::charge(const Reading& before, const Reading& after, Milliseconds allowance) {
    m_elapsed += std::max<Duration>(after.now - before.now - allowance, {});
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
