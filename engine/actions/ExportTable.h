#pragma once

#include "export/Export.h"

class QIODevice;

namespace ringside {

/// Writes a table of the tournament file at `path` as CSV or JSON. Throws UsageError for an unknown table.
void exportTable(const QString& path, const QString& table, QIODevice& device,
                 const ExportOptions& options = {}, const std::stop_token& stop = {});

/// The same into a file, where CSV gets a BOM, or a workbook if its name ends with .xlsx. The file changes
/// only if all goes well, and never if it is a tournament.
void exportTable(const QString& path, const QString& table, const QString& outputPath,
                 const ExportOptions& options = {}, const std::stop_token& stop = {});

} // namespace ringside
