#pragma once

#include "core/Match.h"
#include "model/Entrant.h"

namespace ringside {

/// A student, and the one of their entrants that is graded.
struct GradedStudent {
    Student student;
    EntrantId entrant = 0;
    /// What Ringside decided about their bots that the organiser might decide otherwise; empty if nothing.
    QString doubt;
};

/// In entry order. The entrants are checked.
std::vector<GradedStudent> gradedStudents(const std::vector<Entrant>& entrants);

/// Whether a fault of this machine kept the entrant from being checked, so that it can have no grade.
bool isUncheckable(const Entrant& entrant);

/// A line for each doubt, with the students who have it: those with the same files share one.
QStringList doubtsAboutBots(const std::vector<Entrant>& entrants);

} // namespace ringside
