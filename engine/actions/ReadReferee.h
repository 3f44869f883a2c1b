#pragma once

#include "model/Rules.h"

namespace ringside {

/// withRefereeFiles(), for the wizard. A referee whose command names no bots is tried, and gets the relay
/// protocol if it speaks that. Throws Error if it speaks none.
Rules withRefereeAndProtocol(Rules rules, Isolation isolation, const std::stop_token& stop);

} // namespace ringside
