#pragma once

#include "core/Report.h"
#include "model/Tournament.h"

namespace ringside {

/// One row for each seat in a match, and one for a bye, of the results as they are now.
std::unique_ptr<CodedReport> matchesReport(const Tournament& tournament);
/// The same for results that are not the tournament's own.
std::unique_ptr<CodedReport> matchesReport(const Tournament& tournament, ResultLog results);

} // namespace ringside
