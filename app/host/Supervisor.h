#pragma once

#include "host/FirstFiles.h"
#include "host/ForkServer.h"
#include "platform/SupervisorProtocol.h"

#include <chrono>
#include <string>
#include <string_view>

#include <sys/types.h>

class ProcessTree;

/// Runs programs in the current folder for Ringside, one at a time, and watches their memory.
class Supervisor {
public:
    /// `program` is this program's own path.
    explicit Supervisor(std::string program) : m_ownPath(std::move(program)) {}

    /// Returns when Ringside closes the control socket or dies.
    void serve();

private:
    static constexpr std::chrono::milliseconds busyInterval{10};

    bool takeRequest();
    void put(std::string_view payload);
    void start(std::string_view payload);
    void fork(std::string_view payload);
    bool follow(const Launch& started, const std::string& name);
    void followChild();
    bool reset();
    void measure();
    void enforceLimits(const ProcessTree& tree);
    void fetch(const std::string& path);
    void reap();
    void killProgram();
    void end(ringside::supervisor::Ending ending);

    std::string m_ownPath;
    ringside::supervisor::ResourceLimits m_limits{};
    /// The fork server, until its child has said who it is.
    pid_t m_program = 0;
    ForkServer m_forkServer;
    /// Kept only if the sandbox can be reset.
    FirstFiles m_firstFiles;
    /// Of its memory and files.
    std::chrono::steady_clock::time_point m_lastCheck = std::chrono::steady_clock::now();
    std::chrono::milliseconds m_checkInterval = busyInterval;
    bool m_hasStartedAny = false;
    std::int64_t m_fetchedBytes = 0;
};
