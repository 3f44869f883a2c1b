#include "host/Supervisor.h"

#include "host/BotProxy.h"
#include "host/Files.h"
#include "host/Launch.h"
#include "host/Memory.h"
#include "host/ProcessTree.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace ringside::supervisor;

namespace {

/// A check of the limits costs a tenth of a quick match.
constexpr std::chrono::milliseconds firstIntervalAfterFork{50};

template <typename Value>
std::string_view bytesOf(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

// A failed write means that Ringside has gone, which the next read shows.
void tell(Kind kind, std::string_view payload = {}) {
    const Header header{kind, static_cast<std::uint32_t>(payload.size())};
    writeAll(controlFd, std::string(bytesOf(header)).append(payload));
}

void tellFailure(const std::string& subject, int error) {
    tell(Kind::Failed, subject + ": " + std::strerror(error));
}

constexpr int maxFiles = 20'000;

fsfilcnt_t filesIn(const char* mount) {
    struct statvfs folder{};
    return statvfs(mount, &folder) == 0 && (folder.f_flag & ST_RDONLY) == 0 ? folder.f_files - folder.f_ffree
                                                                            : 0;
}

/// Empty files take the kernel's memory, and none of the folder's room.
bool hasTooManyFiles() {
    return getpid() == 1 && filesIn("/tmp") + filesIn("/dev/shm") > maxFiles;
}

int watchChildren() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    const int descriptor = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    sigaddset(&signals, SIGPIPE);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    return descriptor;
}

} // namespace

void Supervisor::serve() {
    std::array<pollfd, 3> watched{{{controlFd, POLLIN, 0}, {watchChildren(), POLLIN, 0}, {-1, POLLIN, 0}}};
    for (;;) {
        watched[2].fd = m_forkServer.socket();
        poll(watched.data(), watched.size(), m_program != 0 ? static_cast<int>(m_checkInterval.count()) : -1);
        if (watched[2].revents != 0)
            followChild();
        if (signalfd_siginfo signal{}; read(watched[1].fd, &signal, sizeof signal) > 0)
            reap();
        if (watched[0].revents != 0 && !takeRequest())
            break;
        const auto now = std::chrono::steady_clock::now();
        if (m_program != 0 && now - m_lastCheck >= m_checkInterval) {
            m_lastCheck = now;
            const ProcessTree tree;
            m_checkInterval =
                tree.wantsProcessor()
                    ? busyInterval
                    : std::min(2 * m_checkInterval, std::chrono::milliseconds(m_limits.idleCheckMs));
            enforceLimits(tree);
        }
    }
    ProcessTree::killAll();
}

bool Supervisor::takeRequest() {
    Header header{};
    if (!readAll(controlFd, &header, sizeof header))
        return false;
    std::string payload(header.size, '\0');
    if (!readAll(controlFd, payload.data(), payload.size()))
        return false;
    switch (header.kind) {
    case Kind::Limit:
        std::memcpy(&m_limits, payload.data(), sizeof m_limits);
        if (!createProxies(static_cast<int>(m_limits.proxies), m_ownPath))
            tellFailure(proxyPrefix, errno);
        return true;
    case Kind::Put:
        put(payload);
        return true;
    case Kind::Remove:
        removeTree(payload);
        return true;
    case Kind::Start:
        start(payload);
        return true;
    case Kind::Fork:
        fork(payload);
        return true;
    case Kind::Reset:
        tell(reset() ? Kind::Done : Kind::Spent);
        return true;
    case Kind::Measure:
        measure();
        return true;
    case Kind::Fetch:
        m_fetchedBytes = 0;
        fetch(payload);
        tell(Kind::Done);
        return true;
    default:
        return false;
    }
}

void Supervisor::put(std::string_view payload) {
    const std::size_t pathEnd = payload.find('\0');
    const std::string path(payload.substr(1, pathEnd - 1));
    const std::string_view content = payload.substr(pathEnd + 1);
    // Once a program has run here, a full or locked folder is its own doing, and must not stop the
    // tournament.
    if (!writeFile(path, content, payload[0] == 'x') && !m_hasStartedAny)
        tellFailure(path, errno);
    if (m_limits.canBeReset != 0 && !m_hasStartedAny)
        m_firstFiles.add(path, content, payload[0] == 'x');
}

void Supervisor::start(std::string_view payload) {
    const std::vector<std::string> arguments = split(payload.substr(1), '\0');
    follow(launch(arguments, static_cast<IoMode>(payload[0]), m_limits), arguments.front());
}

void Supervisor::fork(std::string_view payload) {
    const std::vector<std::string> words = split(payload.substr(1), '\0');
    if (m_forkServer.process() == 0 && !follow(m_forkServer.start({words.begin() + 1, words.end()},
                                                                  static_cast<IoMode>(payload[0]), m_limits),
                                               words[1]))
        return;
    m_program = m_forkServer.process();
    m_forkServer.requestChild(words.front());
    m_lastCheck = std::chrono::steady_clock::now();
    m_checkInterval = firstIntervalAfterFork;
}

bool Supervisor::follow(const Launch& started, const std::string& name) {
    m_hasStartedAny = true;
    if (started.process < 0 || started.error == ENOMEM || started.error == ENFILE || started.error == EAGAIN)
        tellFailure(name, started.error);
    else if (started.error != 0)
        end({Ending::Reason::NotStarted, started.error});
    else
        m_program = started.process;
    return started.error == 0;
}

void Supervisor::followChild() {
    const pid_t child = m_forkServer.takeChild();
    if (child < 0)
        tellFailure("fork", EAGAIN);
    else if (child > 1 && m_program == m_forkServer.process())
        m_program = child;
}

bool Supervisor::reset() {
    if (m_program != 0)
        killProgram();
    fcntl(questionsFd, F_SETFL, O_NONBLOCK);
    for (std::array<char, 4096> unread{}; read(questionsFd, unread.data(), unread.size()) > 0;) {
    }
    // A program shares these with us, and may have changed their flags.
    for (const int descriptor : {STDOUT_FILENO, questionsFd, answersFd})
        fcntl(descriptor, F_SETFL, 0);
    return getpid() == 1 && m_firstFiles.restore();
}

void Supervisor::measure() {
    const ProcessTree tree;
    if (m_program != 0)
        enforceLimits(tree);
    tell(Kind::Usage,
         bytesOf(Usage{tree.processorMs(), tree.wantsProcessor(), peakMemory(tree.processes())}));
}

void Supervisor::enforceLimits(const ProcessTree& tree) {
    if (exceedsMemory(tree.processes(), m_limits.memoryBytes))
        end({Ending::Reason::OverMemory, 0});
    else if (hasTooManyFiles())
        end({Ending::Reason::TooManyFiles, maxFiles});
}

void Supervisor::fetch(const std::string& path) {
    struct stat facts{};
    if (lstat(path.c_str(), &facts) != 0)
        return;
    if (S_ISDIR(facts.st_mode)) {
        const std::string prefix = path + '/';
        for (const std::string& name : listFolder(path))
            fetch(prefix + name);
        return;
    }
    // Sparse files and hard links could add up to more than the folder holds.
    m_fetchedBytes += facts.st_size;
    if (!S_ISREG(facts.st_mode) || m_fetchedBytes > m_limits.fileBytes)
        return;
    const char mode = (facts.st_mode & S_IXUSR) != 0 ? 'x' : '-';
    tell(Kind::File, mode + path + '\0' + readFile(path, facts.st_size));
}

void Supervisor::reap() {
    int status = 0;
    rusage usage{};
    for (pid_t child = 0; (child = wait4(-1, &status, WNOHANG | __WALL, &usage)) > 0;) {
        // It may have ended before we read who it is.
        followChild();
        if (child == m_forkServer.process())
            m_forkServer.forget();
        if (child != m_program)
            continue;
        m_program = 0;
        if (usage.ru_maxrss * 1024 > m_limits.memoryBytes)
            end({Ending::Reason::OverMemory, 0});
        else if (hasTooManyFiles())
            end({Ending::Reason::TooManyFiles, maxFiles});
        else if (WIFSIGNALED(status))
            end({Ending::Reason::Signalled, WTERMSIG(status)});
        else
            end({Ending::Reason::Exited, WEXITSTATUS(status)});
    }
}

void Supervisor::killProgram() {
    followChild();
    if (!ProcessTree::killOnlyProgram(m_forkServer.process(), m_program) ||
        (m_program != 0 && !m_forkServer.awaitEndOf(m_program))) {
        ProcessTree::killAll();
        m_forkServer.forget();
    }
    m_program = 0;
}

void Supervisor::end(Ending ending) {
    killProgram();
    tell(Kind::Ended, bytesOf(ending));
}
