#pragma once

#include "core/Report.h"

#include <memory>

namespace ringside {

class Tournament;

/// One row for each action, oldest first, with those that were undone. It refers to `tournament`.
std::unique_ptr<Report> historyReport(const Tournament& tournament);

} // namespace ringside
