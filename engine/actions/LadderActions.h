#pragma once

#include "intake/Intake.h"
#include "run/check/EntrantCheck.h"

namespace ringside {

// Changes to a ladder's file between its rounds. Each is stored whole or not at all, and throws Error if it
// cannot be made.

struct Addition {
    enum class Outcome : std::uint8_t { Joined, NewVersion, Unchanged, StaysOut, Rejected };

    Entrant entrant;
    Outcome outcome = Outcome::Joined;

    /// One line.
    QString summary() const;
};

/// Checks the entrants. One that is known is a new version (see knownEntrantsFor()); a rejected one changes
/// nothing.
std::vector<Addition> addEntrants(const QString& path, Intake intake, const RunOptions& runOptions,
                                  const std::stop_token& stop);
void withdrawEntrant(const QString& path, const QString& name);
void addRounds(const QString& path, int rounds);

/// For any tournament under a referee: reads the referee's files again, after changing any of its settings.
/// Stored matches stand.
void replaceReferee(const QString& path, const SettingValues& changed);

} // namespace ringside
