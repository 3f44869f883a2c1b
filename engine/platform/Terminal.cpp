#include "platform/Terminal.h"

#include "core/Error.h"

#include <atomic>
#include <csignal>

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

namespace ringside {

namespace {

/// A signal is the whole process's.
std::atomic<int> lastInterrupt = 0;

} // namespace

bool wasAskedToTerminate() {
    return lastInterrupt == SIGTERM;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::optional<QString> readTerminalLine(const std::stop_token& stop) {
    constexpr qsizetype longestLine = 4096;
    QByteArray line;
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; !stop.stop_requested();) {
        if (poll(&input, 1, 100) <= 0)
            continue;
        char character = 0;
        const bool hasEnded = read(STDIN_FILENO, &character, 1) != 1;
        if (hasEnded && line.isEmpty())
            return std::nullopt;
        if (hasEnded || character == '\n')
            return QString::fromUtf8(line);
        if (line.size() < longestLine)
            line += character;
    }
    throw Cancelled();
}

InterruptWatcher::InterruptWatcher(std::function<void()> onInterrupt) {
    // Past a limit on file size, a write then fails with a message.
    (void)signal(SIGXFSZ, SIG_IGN);
    sigset_t interrupts;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    m_thread = std::jthread([interrupts, onInterrupt = std::move(onInterrupt)](const std::stop_token& stop) {
        for (int received = 0; sigwait(&interrupts, &received) == 0 && !stop.stop_requested();) {
            lastInterrupt = received;
            onInterrupt();
        }
    });
}

InterruptWatcher::~InterruptWatcher() {
    m_thread.request_stop();
    pthread_kill(m_thread.native_handle(), SIGINT);
}

} // namespace ringside
