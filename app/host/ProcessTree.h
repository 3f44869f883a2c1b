#pragma once

#include <cstdint>
#include <vector>

#include <sys/types.h>

/// Everything that this process has started, as /proc shows it now.
class ProcessTree {
public:
    ProcessTree();

    /// Includes the processes that have ended.
    std::int64_t processorMs() const;
    /// Whether any thread is running, or waiting for a processor or the disk.
    bool wantsProcessor() const;
    std::vector<pid_t> processes() const;

    /// Returns when all are gone.
    static void killAll();
    /// Kills `program`, and leaves `spared` stopped. False, with none killed, if there is any other process.
    static bool killOnlyProgram(pid_t spared, pid_t program);

private:
    struct Process {
        pid_t id = 0;
        pid_t parent = 0;
        char state = 0;
        std::int64_t ticks = 0;
        std::int64_t threads = 0;
    };

    std::vector<Process> m_processes;
};
