#pragma once

#include "core/Settings.h"
#include "model/Entrant.h"

namespace ringside {

/// Goes back to the entrant's latest attempt that met the deadline, unless the organiser has chosen one.
void applyDeadline(Entrant& entrant, const Settings& settings);
/// What there is to say of an entrant's lateness, once the deadline has been applied.
std::vector<Finding> deadlineFindings(const Entrant& entrant, const Settings& settings);
/// The days, or parts of one, by which the attempt in use is late; 0 if it is in time. Canvas gives no time,
/// so what it marks as late is one day late.
int daysLate(const Entrant& entrant, const Settings& settings);
/// Whether only Canvas's mark says that it is late.
bool isMarkedLate(const Entrant& entrant);

/// Says so if there is a deadline, and submissions that have no time to hold against it. Otherwise empty.
QString deadlineCaveat(const std::vector<Entrant>& entrants, const Settings& settings);

/// The finding for a student with no attempt before the deadline.
inline constexpr auto lateCode = "late";

} // namespace ringside
