#pragma once

#include "intake/candidates/ClassEvidence.h"
#include "intake/candidates/EntryPattern.h"

namespace ringside {

/// Says of each of one attempt's candidates why it does not play, or how much speaks for it, and sorts them
/// with the likeliest first. The check on entry decides among those that are left.
void rankCandidates(std::vector<Candidate>& candidates, const std::vector<Student>& students,
                    const EntryPattern& entry, const ClassEvidence& evidence);

} // namespace ringside
