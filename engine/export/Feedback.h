#pragma once

#include <QString>

#include <stop_token>

namespace ringside {

struct ExportOptions;

/// Writes one HTML page for each student into `folder`, which is made if need be. Returns how many.
int exportFeedback(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop);

} // namespace ringside
