#include "host/ForkServer.h"

#include "host/Files.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace ringside::supervisor;

Launch ForkServer::start(std::vector<std::string> arguments, IoMode ioMode, ResourceLimits limits) {
    std::array<int, 2> sockets{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets.data()) != 0)
        return {-1, errno};
    // It is not one of the bot's own.
    ++limits.tasks;
    const Launch started = launch(std::move(arguments), ioMode, limits, sockets[1]);
    close(sockets[1]);
    m_socket = sockets[0];
    m_process = started.process;
    if (started.error != 0)
        forget();
    return started;
}

void ForkServer::tell(const std::string& line) const {
    writeAll(m_socket, line + '\n');
    kill(m_process, SIGCONT);
}

pid_t ForkServer::takeChild() {
    std::array<char, 32> text{};
    const ssize_t size = m_socket < 0 ? -1 : recv(m_socket, text.data(), text.size() - 1, MSG_DONTWAIT);
    if (size == 0)
        stopListening();
    return static_cast<pid_t>(std::strtol(text.data(), nullptr, 10));
}

bool ForkServer::awaitEndOf(pid_t child) const {
    if (waitpid(child, nullptr, __WALL) == child)
        return true;
    tell("killed");
    constexpr int patienceMs = 1000;
    pollfd reply{m_socket, POLLIN, 0};
    char done = 0;
    return poll(&reply, 1, patienceMs) > 0 && read(m_socket, &done, 1) == 1 && done == '0';
}

void ForkServer::forget() {
    stopListening();
    m_process = 0;
}

void ForkServer::stopListening() {
    if (m_socket >= 0)
        close(m_socket);
    m_socket = -1;
}
