#pragma once

#include "formats/Format.h"

namespace ringside {

/// Each student's bot against each guest, and against no classmate.
const Format& baselines();

/// The match of a student and a guest that has that `index`, from 0. Each deal is played from every seat in
/// turn, and nothing in the slot tells the students apart, so all get the same deals and seeds.
ScheduledMatch baselineMatch(Slot slot, std::vector<EntrantId> seats, int index);

} // namespace ringside
