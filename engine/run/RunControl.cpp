#include "run/RunControl.h"

#include "core/Error.h"

namespace ringside {

void RunControl::setPace(Pace pace) {
    const std::lock_guard lock(m_mutex);
    m_pace = pace;
    m_changed.notify_all();
}

void RunControl::setDelay(std::chrono::milliseconds delay) {
    const std::lock_guard lock(m_mutex);
    m_delay = delay;
    m_changed.notify_all();
}

void RunControl::addLatecomer(BuiltEntrant builtEntrant) {
    const std::lock_guard lock(m_mutex);
    m_latecomers.push_back(std::move(builtEntrant));
}

int RunControl::waitingLatecomers() {
    const std::lock_guard lock(m_mutex);
    return static_cast<int>(m_latecomers.size());
}

std::vector<BuiltEntrant> RunControl::takeLatecomers(int max) {
    const std::lock_guard lock(m_mutex);
    const auto end = m_latecomers.begin() + std::clamp(max, 0, static_cast<int>(m_latecomers.size()));
    std::vector<BuiltEntrant> taken(m_latecomers.begin(), end);
    m_latecomers.erase(m_latecomers.begin(), end);
    return taken;
}

void RunControl::waitWhilePaused(const std::stop_token& stop) {
    // Workers call this every turn, so the usual case takes no lock.
    if (m_pace == Pace::Paused) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [this] { return m_pace != Pace::Paused; });
    }
    if (stop.stop_requested())
        throw Cancelled();
}

void RunControl::waitOutDelay(const std::stop_token& stop, int times) {
    if (const std::chrono::milliseconds delay = m_delay; delay.count() > 0) {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, stop, delay * times,
                           [&] { return m_delay.load() != delay || m_pace == Pace::Paused; });
    }
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace ringside
