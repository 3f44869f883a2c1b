#pragma once

#include "core/Report.h"

#include <memory>

namespace ringside {

class Tournament;

/// One row a student. It refers to `tournament`, and is empty until the entrants are checked.
std::unique_ptr<Report> gradesReport(const Tournament& tournament);
/// One row for each appeal or late fix, oldest first for each student.
std::unique_ptr<Report> regradesReport(const Tournament& tournament);

} // namespace ringside
