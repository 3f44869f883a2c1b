#pragma once

#include "bots/Bot.h"
#include "store/Tournament.h"

namespace ringside {

/// One match outside any tournament, of whatever builds. Nothing is stored.
struct Practice {
    /// Throws UsageError for the wrong number of entrants, and Error for one that cannot be built.
    static Practice play(const Rules& rules, std::vector<Entrant> entrants, const Machine& machine,
                         const std::stop_token& stop, const std::function<void()>& onBuilt = {});

    Tournament tournament;
    MatchRecord record;
};

/// An entrant's status, and its findings beneath.
QString describeCheck(const Entrant& entrant);

} // namespace ringside
