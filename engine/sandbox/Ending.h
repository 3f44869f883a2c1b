#pragma once

#include "games/Player.h"
#include "sandbox/Limits.h"
#include "sandbox/WardenProtocol.h"

namespace ringside {

/// The verdict and cause for a program that ended when it should not have, or as it should not have.
Fault faultFor(const warden::Ending& ending, const Confinement& confinement);
Fault overlongFault();
Fault timeoutFault(std::chrono::milliseconds limit);

} // namespace ringside
