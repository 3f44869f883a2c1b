#include "platform/IdleProcessPool.h"

#include "platform/SupervisorProcess.h"

namespace ringside {

std::unique_ptr<Sandbox> IdleProcessPool::take(const Program& program) {
    const std::lock_guard lock(m_mutex);
    const auto found = std::ranges::find(m_waiting, &program, &Waiting::first);
    if (found == m_waiting.end())
        return nullptr;
    std::unique_ptr<Sandbox> sandbox = std::move(found->second);
    m_waiting.erase(found);
    return sandbox;
}

void IdleProcessPool::keep(const Program& program, std::unique_ptr<Sandbox> sandbox) {
    static const int maxWaiting = std::min(32, spareSandboxes());
    // Before the lock, so that it ends after that is free again.
    std::unique_ptr<Sandbox> leaving;
    const std::lock_guard lock(m_mutex);
    m_waiting.emplace_back(&program, std::move(sandbox));
    if (std::ssize(m_waiting) > maxWaiting) {
        leaving = std::move(m_waiting.front().second);
        m_waiting.pop_front();
    }
}

bool IdleProcessPool::isEmpty() {
    const std::lock_guard lock(m_mutex);
    return m_waiting.empty();
}

} // namespace ringside
