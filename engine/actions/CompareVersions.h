#pragma once

#include "bots/Bot.h"
#include "model/Entrant.h"
#include "model/Rules.h"

namespace ringside {

/// Plays a bot's new version against its old one, for 400 matches or 20 seconds, and says in plain words
/// which is better. Throws Error for one that cannot be built. `progress` is told how many have been played.
QString compareVersions(const Rules& rules, Entrant newer, Entrant older, const RunOptions& runOptions,
                        const std::stop_token& stop, const std::function<void(int)>& progress = {});

} // namespace ringside
