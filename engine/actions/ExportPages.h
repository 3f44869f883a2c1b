#pragma once

#include "export/Export.h"

namespace ringside {

/// Writes one HTML page for each student into `folder`, which is made if need be. Returns how many.
int exportFeedback(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop);

/// Writes a static site into `folder`, which is made if need be, in place of any that it wrote there before.
/// Returns the path of its first page.
QString exportSite(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop);

} // namespace ringside
