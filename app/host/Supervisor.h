#pragma once

#include "platform/SupervisorProtocol.h"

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
    bool takeRequest();
    void put(std::string_view payload) const;
    void start(std::string_view payload);
    void measure();
    void enforceLimits(const ProcessTree& tree);
    void fetch(const std::string& path);
    void reap();
    void end(ringside::supervisor::Ending ending);

    std::string m_ownPath;
    ringside::supervisor::ResourceLimits m_limits{};
    pid_t m_program = 0;
    bool m_hasStartedAny = false;
    std::int64_t m_fetchedBytes = 0;
};
