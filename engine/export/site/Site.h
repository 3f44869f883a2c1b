#pragma once

#include "export/Export.h"

namespace ringside {

/// Writes the pages of a static site, which holds no source, bot's output, student id or grade. `source` has
/// the real names.
void writeSite(const ExportSource& source, const QString& title, bool usesAliases, const PageSink& write);

} // namespace ringside
