#pragma once

#include "core/Report.h"

#include <stop_token>

namespace ringside {

/// A cell as people see it: translated, and in their locale.
QString fullText(const Cell& cell);

/// Which rows of a report are shown, and in what order.
struct SortFilter {
    /// Keeps the rows in which some cell holds this.
    QString filter;
    /// -1 for the report's own order.
    int column = -1;
    Qt::SortOrder order = Qt::AscendingOrder;

    bool changesNothing() const { return filter.isEmpty() && column < 0; }
    /// By the cells' values rather than their text. Throws Cancelled after a stop.
    std::vector<int> rowsOf(const Report& report, const std::stop_token& stop = {}) const;

    bool operator==(const SortFilter&) const = default;
};

} // namespace ringside
