#pragma once

#include <QtGlobal>

#include <memory>
#include <vector>

namespace ringside {

/// One repeat of a round robin at tables of three or more: all play equally often, and every pair meets. It
/// is the same for any tournament's seed, so that the number of matches is too.
class TableDesign {
public:
    virtual ~TableDesign() = default;

    /// It may rise as tables are asked for, and is exact once the last has been.
    virtual qint64 tableCount() const = 0;
    /// Its entrants, numbered from 0. `index` is below tableCount().
    virtual std::vector<int> table(int index) = 0;
    /// Whether it is every possible table, which is perfectly even.
    virtual bool hasEveryTable() const { return false; }
};

/// Quick for any field: what takes long is done a table at a time. `revision` is the tournament's.
std::unique_ptr<TableDesign> tableDesign(int entrants, int tableSize, int revision);

} // namespace ringside
