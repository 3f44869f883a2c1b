#pragma once

#include "core/Report.h"

namespace ringside {

/// One row as an object on one line, under the columns' keys. Numbers are exact, and an empty cell is null.
QByteArray jsonRow(const Report& report, int row);

} // namespace ringside
