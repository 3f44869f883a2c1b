#pragma once

#include "actions/FileToChange.h"
#include "store/TournamentFile.h"

namespace ringside {

/// A tournament's file, locked and loaded for an action.
struct LockedTournament {
    explicit LockedTournament(FileToChange target, Tournament::Keeps keeps = Tournament::Keeps::Standings);

    /// Stores it with the organiser's reason. The file is left as it was if it would not open afterwards.
    void commit(Action action, const ActionData& data = {});
    /// The same for any work on the file.
    void commitWork(const std::function<void()>& work);

    bool isLadder() const { return tournament.rules().format->takesChanges(); }
    void requireLadder() const;
    /// Only a ladder has to be.
    void requireBetweenRounds() const;
    bool isInStandings(EntrantId entrant) const;
    Change change(Change::Kind kind, EntrantId entrant = 0, int rounds = 0, EntrantId opponent = 0) const {
        return {kind, static_cast<int>(tournament.results().size()), entrant, rounds, opponent};
    }

    FileToChange target;
    TournamentFile file;
    Tournament tournament;
};

} // namespace ringside
