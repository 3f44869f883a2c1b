#pragma once

#include "platform/SupervisorProtocol.h"

#include <string>
#include <vector>

#include <sys/types.h>

struct Launch {
    pid_t process = -1; ///< Negative if there was no room for another process.
    int error = 0;      ///< errno, if the program did not start.
};

/// Starts a program under the limits, with nothing of the supervisor's but what `ioMode` gives it.
Launch launch(std::vector<std::string> arguments, ringside::supervisor::IoMode ioMode,
              const ringside::supervisor::ResourceLimits& limits, int forkRequests = -1);
