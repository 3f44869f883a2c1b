#pragma once

#include "core/Report.h"

#include <QStringList>

namespace ringside {

/// A report in aligned columns, for a terminal.
QString textTable(const Report& report, const QStringList& omittedKeys = {});

} // namespace ringside
