#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <thread>

namespace ringside {

bool standardErrorIsTerminal();
/// The next line of standard input; nothing at its end. Throws Cancelled when `stop` is requested.
std::optional<QString> readTerminalLine(const std::stop_token& stop);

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

/// Whether the last interrupt was a request to terminate, and not Ctrl-C.
bool wasAskedToTerminate();

} // namespace ringside
