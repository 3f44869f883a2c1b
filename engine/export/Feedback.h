#pragma once

#include "export/Export.h"

namespace ringside {

/// Writes one HTML page for each student. Returns how many. `source` has the real names.
int writeFeedback(const ExportSource& source, bool usesAliases, const PageSink& write);

} // namespace ringside
