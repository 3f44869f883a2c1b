#pragma once

#include "core/Fault.h"
#include "platform/SandboxOptions.h"
#include "platform/SupervisorProtocol.h"

namespace ringside {

/// The verdict and cause for a program that ended when it should not have, or as it should not have.
Fault faultFor(const supervisor::Ending& ending, const SandboxOptions& sandboxOptions);
Fault overlongFault(qsizetype maxBytes = longestAnswer);
Fault timeoutFault(std::chrono::milliseconds limit);

} // namespace ringside
