#pragma once

#include "core/Entrant.h"
#include "core/Match.h"

namespace ringside {

/// What the organiser says of one entrant, before play.
struct Decision {
    enum class Kind : std::uint8_t {
        Rule,
        MakeGuest,
        MakeStudent,
        /// This is the student's bot that counts; in a download, its `version` is.
        Choose,
    };

    Kind kind = Kind::Rule;
    EntrantId entrant = 0;
    Ruling ruling = Ruling::None;
    int version = 0;

    /// Throws Error if it cannot be done. An entrant that becomes another version is unchecked again.
    void applyTo(std::vector<Entrant>& entrants) const;
};

} // namespace ringside
