#pragma once

#include <QtGlobal>

#include <functional>
#include <thread>

namespace ringside {

bool standardErrorIsTerminal();

/// Calls `onInterrupt`, on a thread of its own, for Ctrl-C or a request to terminate.
/// Create it before any other thread.
class InterruptWatcher {
public:
    explicit InterruptWatcher(std::function<void()> onInterrupt);
    Q_DISABLE_COPY_MOVE(InterruptWatcher)
    ~InterruptWatcher();

private:
    std::jthread m_thread;
};

} // namespace ringside
