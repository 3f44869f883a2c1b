#include "platform/IdleProcessPool.h"

#include "platform/SupervisorProcess.h"

#include <unistd.h>

namespace ringside {

IdleProcessPool::IdleProcessPool(int bots, int room)
    : m_room(std::min(room, spareSandboxes())),
      // In a round robin, a bot plays again within two rounds.
      m_longestWait(4 * (qint64{bots} + leastRoom)) {}

IdleProcessPool::~IdleProcessPool() {
    // All at once, so that they do not end one after another.
    for (const Waiting& waiting : m_waiting)
        waiting.sandbox->startClosing();
}

int IdleProcessPool::roomOnThisComputer() {
    constexpr qint64 bytesEach = 24 * mebibyte;
    constexpr qint64 maxRoom = 256;
    const qint64 memory = qint64{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
    return static_cast<int>(std::clamp<qint64>(memory / 4 / bytesEach, leastRoom, maxRoom));
}

std::unique_ptr<Sandbox> IdleProcessPool::take(const Program& program) {
    const std::lock_guard lock(m_mutex);
    // The newest, so that a spare one grows old.
    const auto found = std::ranges::find(m_waiting, &program, &Waiting::program);
    if (found == m_waiting.end())
        return nullptr;
    std::unique_ptr<Sandbox> sandbox = std::move(found->sandbox);
    m_waiting.erase(found);
    ++m_reuses[&program];
    return sandbox;
}

void IdleProcessPool::keep(const Program& program, std::unique_ptr<Sandbox> sandbox) {
    // Before the lock, so that it ends after that is free again.
    std::unique_ptr<Sandbox> leaving;
    const std::lock_guard lock(m_mutex);
    m_waiting.push_front({&program, std::move(sandbox), ++m_keeps});
    if (std::ssize(m_waiting) > m_room || m_keeps - m_waiting.back().keptAt > m_longestWait) {
        leaving = std::move(m_waiting.back().sandbox);
        m_waiting.pop_back();
    }
}

bool IdleProcessPool::isEmpty() {
    const std::lock_guard lock(m_mutex);
    return m_waiting.empty();
}

bool IdleProcessPool::isWaiting(const Program& program) {
    const std::lock_guard lock(m_mutex);
    return std::ranges::count(m_waiting, &program, &Waiting::program) > 0;
}

qint64 IdleProcessPool::reusesOf(const Program& program) {
    const std::lock_guard lock(m_mutex);
    return m_reuses[&program];
}

} // namespace ringside
