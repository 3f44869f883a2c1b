#pragma once

#include "bots/Bot.h"
#include "model/Tournament.h"

namespace ringside {

class MatchWatcher;

/// One match outside any tournament, of whatever builds. Nothing is stored.
struct PracticeMatch {
    /// Throws UsageError for the wrong number of entrants, and Error for one that cannot be built.
    static PracticeMatch play(const Rules& rules, std::vector<Entrant> entrants, const RunOptions& runOptions,
                              const std::stop_token& stop, const std::function<void()>& onBuilt = {},
                              MatchWatcher* watcher = nullptr);

    Tournament tournament;
    MatchRecord record;
};

/// An entrant's status, and its findings beneath.
QString describeCheck(const Entrant& entrant);

/// How near its limits a bot comes in one match against random bots, or else itself. Empty if it cannot be
/// told.
QString describeUsage(const Rules& rules, const Entrant& entrant, RunOptions runOptions,
                      const std::stop_token& stop);

} // namespace ringside
