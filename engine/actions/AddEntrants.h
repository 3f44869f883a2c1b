#pragma once

#include "bots/Bot.h"
#include "intake/Intake.h"

namespace ringside {

struct Addition {
    enum class Outcome : std::uint8_t { Joined, NewVersion, Unchanged, StaysOut, Rejected };

    Entrant entrant;
    Outcome outcome = Outcome::Joined;

    /// One line.
    QString summary() const;
};

/// To a ladder, between its rounds. Checks the entrants. One that is known is a new version (see
/// knownEntrantsFor()); a rejected one changes nothing.
std::vector<Addition> addEntrants(const QString& path, Intake intake, const RunOptions& runOptions,
                                  const std::stop_token& stop);

} // namespace ringside
