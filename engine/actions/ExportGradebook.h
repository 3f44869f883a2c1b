#pragma once

#include "export/Export.h"

namespace ringside {

/// Writes a copy of the gradebook at `theirs` with `column` filled, and returns what matched and what did
/// not.
QString exportGradebook(const QString& path, const QString& theirs, const QString& column,
                        const QString& outputPath, const ExportOptions& options = {});

} // namespace ringside
