#include "sandbox/Terminal.h"

#include <csignal>

#include <pthread.h>
#include <unistd.h>

namespace ringside {

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

InterruptWatcher::InterruptWatcher(std::function<void()> onInterrupt) {
    sigset_t interrupts;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    m_thread = std::jthread([interrupts, onInterrupt = std::move(onInterrupt)](const std::stop_token& stop) {
        for (int received = 0; sigwait(&interrupts, &received) == 0 && !stop.stop_requested();)
            onInterrupt();
    });
}

InterruptWatcher::~InterruptWatcher() {
    m_thread.request_stop();
    pthread_kill(m_thread.native_handle(), SIGINT);
}

} // namespace ringside
