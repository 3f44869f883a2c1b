#pragma once

#include "core/Match.h"
#include "model/Entrant.h"

#include <map>

namespace ringside {

/// What the organiser says of one entrant, before play.
struct EntrantDecision {
    enum class Kind : std::uint8_t {
        Rule,
        MakeGuest,
        MakeStudent,
        /// This entrant's `version` is the student's bot that counts.
        Choose,
        /// The same file counts for every student whose bots have the same names.
        ChooseForAll,
    };

    Kind kind = Kind::Rule;
    EntrantId entrant = 0;
    Ruling ruling = Ruling::None;
    int version = 0;

    /// Throws Error if it cannot be done. An entrant that becomes another version is unchecked again.
    void applyTo(std::vector<Entrant>& entrants) const;
};

/// The file names of the bots among which a student's was picked, sorted. `own` are the student's entrants.
QStringList namesOfRivalBots(const std::vector<Entrant>& entrants, const std::vector<EntrantId>& own);

/// Each student's or group's entrants, by their keys.
std::map<QString, std::vector<EntrantId>> entrantsByOwner(const std::vector<Entrant>& entrants);

} // namespace ringside
