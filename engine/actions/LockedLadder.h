#pragma once

#include "store/TournamentFile.h"

namespace ringside {

/// A ladder's file, locked and loaded for an action.
struct LockedLadder {
    /// Throws Error for any other format.
    explicit LockedLadder(const QString& path);

    void requireBetweenRounds() const;
    Change change(Change::Kind kind, EntrantId entrant, int rounds = 0) const {
        return {kind, static_cast<int>(tournament.results().size()), entrant, rounds};
    }
    bool isActive(EntrantId entrant) const { return std::ranges::find(active, entrant) != active.end(); }

    TournamentFile file;
    Tournament tournament;
    std::vector<EntrantId> active;
};

} // namespace ringside
