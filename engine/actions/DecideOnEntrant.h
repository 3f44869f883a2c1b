#pragma once

#include "actions/FileToChange.h"
#include "bots/Bot.h"
#include "course/EntrantDecision.h"

namespace ringside {

/// Only before play. Returns the entrant, and any others for whom the same file was chosen. Throws Error if
/// it cannot be done.
std::vector<Entrant> decide(const FileToChange& target, const EntrantDecision& decision,
                            const RunOptions& runOptions, const std::stop_token& stop);

} // namespace ringside
