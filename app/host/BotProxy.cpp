#include "host/BotProxy.h"

#include "host/Files.h"
#include "platform/SupervisorProtocol.h"

#include <array>
#include <cerrno>
#include <cstdio>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace {

sockaddr_un socketBeside(const std::string& proxy) {
    sockaddr_un address{AF_UNIX, {}};
    (proxy + ".socket").copy(address.sun_path, sizeof address.sun_path - 1);
    return address;
}

} // namespace

bool createProxies(int count, const std::string& program) {
    for (int seat = 0; seat < count; ++seat) {
        const std::string proxy = ringside::supervisor::proxyPrefix + std::to_string(seat + 1);
        const sockaddr_un address = socketBeside(proxy);
        const int listener = ringside::supervisor::firstProxyFd + seat;
        if (symlink(program.c_str(), proxy.c_str()) != 0 ||
            bind(listener, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
            listen(listener, 8) != 0)
            return false;
        close(listener);
    }
    return true;
}

bool isProxy(const std::string& path) {
    return path.substr(path.rfind('/') + 1).starts_with(ringside::supervisor::proxyPrefix);
}

int runProxy(const std::string& path) {
    const sockaddr_un address = socketBeside(path);
    const int bot = socket(AF_UNIX, SOCK_STREAM, 0);
    if (connect(bot, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        std::perror(path.c_str());
        return 1;
    }
    std::array<char, 16'384> chunk{};
    for (std::array<pollfd, 2> sources{{{bot, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};;) {
        if (poll(sources.data(), sources.size(), -1) < 0)
            continue;
        const bool isFromBot = sources[0].revents != 0;
        const ssize_t size = read(isFromBot ? bot : STDIN_FILENO, chunk.data(), chunk.size());
        if (size < 0 && (errno == EAGAIN || errno == EINTR))
            continue;
        if (size > 0 &&
            writeAll(isFromBot ? STDOUT_FILENO : bot, {chunk.data(), static_cast<std::size_t>(size)}))
            continue;
        if (isFromBot)
            return 0;
        shutdown(bot, SHUT_WR);
        sources[1].fd = -1;
    }
}
