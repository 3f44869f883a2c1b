#include "host/ProcessTree.h"

#include "host/Files.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

/// The fields of a stat file, indexed by their numbers in proc(5). Empty if the task has gone.
std::vector<std::string> statFields(const std::string& folder) {
    const std::string text = readFile(folder + "/stat");
    // The name may hold anything, so count from its last bracket.
    const std::size_t nameEnd = text.rfind(") ");
    if (nameEnd == std::string::npos)
        return {};
    std::vector<std::string> fields = split(text.substr(nameEnd + 2), ' ');
    fields.insert(fields.begin(), 3, {});
    return fields.size() > 20 ? fields : std::vector<std::string>();
}

std::int64_t leadingNumber(const char* text) {
    return std::strtoll(text, nullptr, 10);
}

bool isBusy(char state) {
    return state == 'R' || state == 'D';
}

std::string folderOf(pid_t process) {
    return "/proc/" + std::to_string(process);
}

std::int64_t milliseconds(const timeval& time) {
    return time.tv_sec * 1000 + time.tv_usec / 1000;
}

} // namespace

ProcessTree::ProcessTree() {
    std::vector<Process> all;
    for (const std::string& name : listFolder("/proc")) {
        const auto id = static_cast<pid_t>(leadingNumber(name.c_str()));
        if (id <= 1)
            continue;
        const std::vector<std::string> fields = statFields(folderOf(id));
        if (fields.empty())
            continue;
        const auto field = [&](int number) { return leadingNumber(fields[number].c_str()); };
        all.push_back({id, static_cast<pid_t>(field(4)), fields[3][0],
                       field(14) + field(15) + field(16) + field(17), field(20)});
    }
    const auto addChildrenOf = [&](pid_t parent) {
        std::ranges::copy_if(all, std::back_inserter(m_processes),
                             [parent](const Process& process) { return process.parent == parent; });
    };
    addChildrenOf(getpid());
    for (std::size_t next = 0; next < m_processes.size() && next < all.size(); ++next)
        addChildrenOf(m_processes[next].id);
}

std::int64_t ProcessTree::processorMs() const {
    rusage ended{};
    getrusage(RUSAGE_CHILDREN, &ended);
    std::int64_t ticks = 0;
    for (const Process& process : m_processes)
        ticks += process.ticks;
    return ticks * 1000 / sysconf(_SC_CLK_TCK) + milliseconds(ended.ru_utime) + milliseconds(ended.ru_stime);
}

bool ProcessTree::wantsProcessor() const {
    return std::ranges::any_of(m_processes, [](const Process& process) {
        if (process.threads <= 1)
            return isBusy(process.state);
        const std::string tasks = folderOf(process.id) + "/task/";
        return std::ranges::any_of(listFolder(tasks), [&](const std::string& task) {
            const std::vector<std::string> fields = statFields(tasks + task);
            return !fields.empty() && isBusy(fields[3][0]);
        });
    });
}

std::vector<pid_t> ProcessTree::processes() const {
    std::vector<pid_t> ids(m_processes.size());
    std::ranges::transform(m_processes, ids.begin(), &Process::id);
    return ids;
}

void ProcessTree::killAll() {
    do {
        if (getpid() == 1) {
            kill(-1, SIGKILL);
        } else {
            for (const Process& process : ProcessTree().m_processes)
                kill(process.id, SIGKILL);
        }
    } while (waitpid(-1, nullptr, __WALL) > 0 || errno == EINTR);
}

bool ProcessTree::killOnlyProgram(pid_t spared, pid_t program) {
    // Stopped first, so that none can fork while they are listed.
    if (getpid() != 1 || spared == 0 || spared == program || kill(-1, SIGSTOP) != 0 ||
        std::ranges::any_of(listFolder("/proc"), [&](const std::string& name) {
            const std::int64_t id = leadingNumber(name.c_str());
            return id > 1 && id != spared && id != program;
        }))
        return false;
    if (program != 0)
        kill(program, SIGKILL);
    return true;
}
