#pragma once

#include "model/Entrant.h"

namespace ringside {

/// What became of a bot that was added to a tournament.
struct Addition {
    enum class Outcome : std::uint8_t {
        JoinedLadder,
        Joined,
        /// It is graded, and has no place in the standings.
        Unplaced,
        /// It has taken the place of a version that has played, whose matches count for nobody.
        Replaced,
        /// The same, but the earlier version's results stand.
        ReplacedTooLate,
        NewVersion,
        Unchanged,
        StaysOut,
        Disqualified,
        /// It is kept, and changes nothing.
        Rejected,
        /// It is an entrant that does not play.
        Failed,
        NotSubmitted
    };

    Entrant entrant;
    Outcome outcome = Outcome::Joined;
    /// It is new to a class, and no student's.
    bool isNewGuest = false;
    /// It was added under an ID that nobody had.
    bool isNewStudent = false;
    /// The student's grade was set by hand.
    bool keepsGrade = false;

    /// One line.
    QString summary() const;
};

} // namespace ringside
