#pragma once

#include "intake/candidates/EntryPattern.h"
#include "intake/students/SubmittedWork.h"
#include "model/Entrant.h"

namespace ringside {

/// An unchecked entrant for each student or group, with a version for each bot of each attempt. Several bots
/// in a plain folder are an entrant each. What is in no version is added to `setAside`.
std::vector<Entrant> entrantsOfClass(const std::vector<SubmittedWork>& works, const EntryPattern& entry,
                                     std::vector<SetAsideFile>& setAside, const std::stop_token& stop);

} // namespace ringside
