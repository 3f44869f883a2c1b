#pragma once

#include <QString>

#include <stop_token>

namespace ringside {

struct ExportOptions;

/// Writes a static site into `folder`, which is made if need be, in place of any that it wrote there before.
/// It holds no source, bot's output, student id or grade. Returns the path of its first page.
QString exportSite(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop);

} // namespace ringside
