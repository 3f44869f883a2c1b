#include "platform/SupervisorProcess.h"

#include "core/Text.h"
#include "platform/Availability.h"
#include "platform/Environment.h"
#include "platform/SupervisorProtocol.h"
#include "platform/SystemCallFilter.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <array>
#include <cerrno>
#include <csignal>
#include <map>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ringside {
namespace {

constexpr int filterFd = 6;
constexpr int supervisorImageFd = 7;
constexpr qint64 sharedMemoryBytes = 16 * mebibyte;
constexpr rlim_t maxOwnDescriptors = 65'536;

QString locateSupervisor() {
    const QDir programs(QCoreApplication::applicationDirPath());
    // Beside the programs in a build folder, and otherwise wherever an installation keeps it.
    QString path = QDir::cleanPath(programs.filePath(
        programs.exists("ringside-host") ? "ringside-host" : RINGSIDE_LIBEXEC_FROM_BIN "/ringside-host"));
    if (!QFileInfo(path).isExecutable())
        throw Error(Text::tr("A part of Ringside is missing: %1. Rebuild or reinstall Ringside.").arg(path));
    return path;
}

/// A table of 200 bots needs more descriptors than the usual 1,024.
void raiseDescriptorLimit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, maxOwnDescriptors));
    setrlimit(RLIMIT_NOFILE, &limit);
    // A bot or a compiler would fail for want of them, and be blamed.
    if (limit.rlim_max < supervisor::maxDescriptors)
        throw Error(Text::tr("Ringside can open only %1 files at once, but needs %2. No bot was penalised. "
                             "Raise the limit (ulimit -n), and try again.")
                        .arg(limit.rlim_max)
                        .arg(supervisor::maxDescriptors));
}

/// The system's programs and libraries, read-only, and none of its data.
QStringList systemMounts() {
    QStringList mounts{"--ro-bind", "/usr", "/usr"};
    for (const QString folder : {"/bin", "/sbin", "/lib", "/lib64"}) {
        const QFileInfo facts(folder);
        if (facts.isSymLink())
            mounts << "--symlink" << facts.symLinkTarget() << folder;
        else if (facts.exists())
            mounts << "--ro-bind" << folder << folder;
    }
    for (const QString path : {"/etc/alternatives", "/etc/ld.so.cache"})
        mounts << "--ro-bind-try" << path << path;
    return mounts;
}

QStringList runtimeMounts() {
    QStringList mounts;
    const QStringList folders = QDir("/etc").entryList(QDir::Dirs, QDir::NoSort);
    // Qt lists nothing when there is no descriptor to list with, and a Java bot would then crash.
    if (folders.isEmpty())
        throwSystemError(EMFILE);
    for (const QString& name : folders.filter(QRegularExpression("^java|^mono$")))
        mounts << "--ro-bind" << "/etc/" + name << "/etc/" + name;
    return mounts;
}

QStringList bubblewrapCommand(const QString& supervisorPath, qint64 scratchBytes, bool hasRuntimes) {
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    if (bubblewrap.isEmpty())
        throw SandboxUnavailable(Text::tr("the program bwrap is not installed"));
    static const QStringList system = systemMounts();

    QStringList command;
    if (geteuid() == 0)
        command << supervisorPath << "--as-nobody";
    command << bubblewrap << "--unshare-all" << "--unshare-user" << "--as-pid-1" << "--cap-drop" << "ALL";
    command << "--uid" << "1000" << "--gid" << "1000" << "--hostname" << "ringside";
    command << system << "--proc" << "/proc" << "--dev" << "/dev";
    // Named semaphores are files there, and Python's multiprocessing needs them.
    if (hasRuntimes)
        command << runtimeMounts() << "--size" << QString::number(sharedMemoryBytes) << "--tmpfs"
                << "/dev/shm";
    command << "--remount-ro" << "/dev";
    command << "--size" << QString::number(scratchBytes) << "--tmpfs" << "/tmp" << "--chdir" << "/tmp";
    // After that, since one may be in /tmp.
    requireReachableEnvironments();
    for (const QString& part : environmentParts())
        command << "--ro-bind" << part << part;
    // Passed as a descriptor, because nobody may be unable to reach the folder that Ringside is in.
    command << "--perms" << "0555" << "--file" << QString::number(supervisorImageFd) << "/supervisor";
    command << "--remount-ro" << "/" << "--seccomp" << QString::number(filterFd);
    return command << "/supervisor" << "--serve-in" << "/tmp/XXXXXX";
}

class ArgumentList {
public:
    explicit ArgumentList(const QStringList& words) {
        for (const QString& word : words)
            m_pointers.push_back(m_bytes.emplace_back(QFile::encodeName(word)).data());
        m_pointers.push_back(nullptr);
    }
    char* const* pointers() const { return m_pointers.data(); }

private:
    std::vector<QByteArray> m_bytes;
    std::vector<char*> m_pointers;
};

/// `descriptors` maps each of the child's numbers, without gaps, to one of ours.
pid_t spawnWith(const QStringList& command, const QStringList& environment,
                const std::map<int, int>& descriptors) {
    // Moved above the child's numbers first, so that placing one cannot close another.
    const int firstUnused = descriptors.rbegin()->first + 1;
    std::map<int, FileDescriptor> sources;
    for (const auto& [target, source] : descriptors)
        sources[target] = FileDescriptor(fcntl(source, F_DUPFD_CLOEXEC, firstUnused));
    const ArgumentList arguments(command);
    const ArgumentList variables(environment);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const auto& [target, source] : sources)
        posix_spawn_file_actions_adddup2(&actions, source.number(), target);
    posix_spawn_file_actions_addclosefrom_np(&actions, firstUnused);

    // A session of its own: no terminal to type into, and Ctrl-C reaches only Ringside.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigset_t signalSet;
    sigemptyset(&signalSet);
    posix_spawnattr_setsigmask(&attributes, &signalSet);
    sigfillset(&signalSet);
    posix_spawnattr_setsigdefault(&attributes, &signalSet);

    pid_t process = 0;
    const int error = posix_spawn(&process, arguments.pointers()[0], &actions, &attributes,
                                  arguments.pointers(), variables.pointers());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throwSystemError(error);
    return process;
}

} // namespace

QStringList sandboxPath() {
    QStringList folders;
    for (const QString& environment : environmentFolders())
        folders << environment + "/bin";
    return folders << "/usr/local/bin" << "/usr/bin" << "/bin";
}

QString findProgram(const QString& name) {
    return QStandardPaths::findExecutable(name, sandboxPath());
}

bool isVisibleInSandbox(const QString& path) {
    return QStringList{"usr", "bin", "sbin", "lib", "lib64"}.contains(path.section(u'/', 1, 1)) ||
           std::ranges::any_of(environmentParts(),
                               [&](const QString& part) { return path.startsWith(part + u'/'); });
}

int spareSandboxes() {
    constexpr int descriptorsEach = 5;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const auto descriptors = static_cast<int>(std::min(limit.rlim_max, maxOwnDescriptors));
    return std::max(descriptors - supervisor::maxDescriptors, 0) / descriptorsEach / 2;
}

SupervisorProcess::SupervisorProcess(const SandboxOptions& sandboxOptions, qint64 givenBytes) {
    static const QString supervisorPath = locateSupervisor();
    raiseDescriptorLimit();
    std::array<int, 2> sockets{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0)
        throwSystemError(errno);
    control = FileDescriptor(sockets[0]);
    const FileDescriptor supervisorControl(sockets[1]);
    Pipe answerPipe;
    Pipe logPipe;
    const FileDescriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    std::map<int, int> descriptors{{STDIN_FILENO, nothing.number()},
                                   {STDOUT_FILENO, logPipe.writing.number()},
                                   {STDERR_FILENO, logPipe.writing.number()},
                                   {supervisor::controlFd, supervisorControl.number()},
                                   {supervisor::questionsFd, questions.reading.number()},
                                   {supervisor::answersFd, answerPipe.writing.number()}};

    for (int seat = 0; seat < sandboxOptions.proxies; ++seat) {
        descriptors[filterFd] = descriptors[supervisorImageFd] = nothing.number();
        descriptors[supervisor::firstProxyFd + seat] =
            proxies.emplace_back(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)).number();
    }
    QStringList command{supervisorPath, "--serve-in", QDir::temp().filePath("ringside-XXXXXX")};
    FileDescriptor filter;
    FileDescriptor image;
    if (sandboxOptions.isolation == Isolation::Bubblewrap) {
        command = bubblewrapCommand(supervisorPath, sandboxOptions.fileBytes + givenBytes,
                                    sandboxOptions.hasRuntimes);
        filter = openSystemCallFilter();
        image = FileDescriptor(open(QFile::encodeName(supervisorPath).constData(), O_RDONLY | O_CLOEXEC));
        descriptors[filterFd] = filter.number();
        descriptors[supervisorImageFd] = image.number();
    }
    const QStringList environment{"PATH=" + sandboxPath().join(u':'), "LANG=C.UTF-8", "TZ=UTC",
                                  "ASAN_OPTIONS=detect_leaks=0:print_legend=0"};
    m_process = spawnWith(command, environment + sandboxOptions.environment, descriptors);

    answers = std::move(answerPipe.reading);
    log = std::move(logPipe.reading);
    for (const FileDescriptor* ours : {&questions.writing, &answers, &log})
        fcntl(ours->number(), F_SETFL, O_NONBLOCK);
}

void SupervisorProcess::end() {
    control = {};
    while (m_process != 0 && waitpid(m_process, nullptr, 0) < 0 && errno == EINTR) {
    }
    m_process = 0;
}

} // namespace ringside
