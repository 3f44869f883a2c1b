#pragma once

#include "core/Report.h"

#include <memory>

namespace ringside {

class Tournament;

/// One row for each action, oldest first. It refers to `tournament`.
std::unique_ptr<Report> historyReport(const Tournament& tournament);

} // namespace ringside
