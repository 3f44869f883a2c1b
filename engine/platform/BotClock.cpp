#include "platform/BotClock.h"

#include <algorithm>

namespace ringside {

BotClock::Time::duration BotClock::addSample(const supervisor::Usage& usage, Time now) {
    const Duration gap = now - m_lastSample;
    // A long gap means that we were not running, and cannot say what the bot did meanwhile.
    const Duration seen = std::min<Duration>(gap, 2 * sampleInterval);
    m_lastSample = now;
    m_elapsed += gap;
    m_watched += seen;
    if (!usage.wantsProcessor)
        m_asleep += seen;
    if (!m_firstProcessorMs)
        m_firstProcessorMs = usage.processorMs;
    m_computing = std::chrono::milliseconds(usage.processorMs - *m_firstProcessorMs);
    return usage.wantsProcessor ? Duration() : seen;
}

bool BotClock::hasRunOut() const {
    // Threads on several processors are charged no more than the time that has passed.
    const bool spent = std::min(m_elapsed, m_computing + m_asleep) > m_limit;
    // Ends a bot that hides its work, in children that nobody waits for or at the lowest priority.
    const bool overdue = m_watched > 30 * m_limit + std::chrono::seconds(10);
    return spent || overdue;
}

} // namespace ringside
