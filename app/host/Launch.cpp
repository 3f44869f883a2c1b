#include "host/Launch.h"

#include "host/Files.h"

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace ringside::supervisor;

namespace {

template <typename Resource>
void setLimit(Resource resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

void applyLimits(const ResourceLimits& limits) {
    // Outside a sandbox this limit would count all of the user's processes. Inside, it counts the supervisor
    // too.
    if (getppid() == 1)
        setLimit(RLIMIT_NPROC, limits.tasks + 1);
    setLimit(RLIMIT_FSIZE, limits.fileBytes);
    setLimit(RLIMIT_NOFILE, ringside::supervisor::maxDescriptors);
    // A lab bot's "globals" are really locals of the function that its file is included in.
    setLimit(RLIMIT_STACK, 64U << 20U);
    // Unlike 0, a limit of 1 also stops dumps that are piped to a crash reporter.
    setLimit(RLIMIT_CORE, 1);
    // The same addresses every time, so that a bot that depends on one still replays.
    personality(ADDR_NO_RANDOMIZE);
}

void connect(IoMode ioMode) {
    if (ioMode == IoMode::Standard) {
        dup2(questionsFd, STDIN_FILENO);
        dup2(answersFd, STDOUT_FILENO);
    } else if (ioMode == IoMode::Private) {
        dup2(questionsFd, privateQuestionsFd);
        dup2(answersFd, privateAnswersFd);
    }
    for (const int descriptor : {controlFd, questionsFd, answersFd})
        close(descriptor);
}

void restoreSignals() {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

} // namespace

Launch launch(std::vector<std::string> arguments, IoMode ioMode, const ResourceLimits& limits,
              int forkRequests) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments)
        pointers.push_back(argument.data());
    pointers.push_back(nullptr);

    std::array<int, 2> errorPipe{};
    if (pipe2(errorPipe.data(), O_CLOEXEC) != 0)
        return {-1, errno};
    Launch started{fork()};
    if (started.process == 0) {
        setsid();
        connect(ioMode);
        if (forkRequests >= 0)
            dup2(forkRequests, forkRequestsFd);
        applyLimits(limits);
        restoreSignals();
        execvp(pointers[0], pointers.data());
        const int error = errno;
        _exit(write(errorPipe[1], &error, sizeof error) < 0 ? 126 : 127);
    }
    started.error = started.process < 0 ? errno : 0;
    close(errorPipe[1]);
    readAll(errorPipe[0], &started.error, sizeof started.error);
    close(errorPipe[0]);
    return started;
}
