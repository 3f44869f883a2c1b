#pragma once

#include "core/Terms.h"
#include "reports/Csv.h"

#include <stop_token>

class QIODevice;

namespace ringside {

/// The file changes only if all goes well, and never if it is a tournament.
void writeWholeFile(const QString& outputPath, const QByteArray& content);

/// The tables that can be exported, the most wanted first.
std::vector<Term> exportTables();

/// Writes a table of the tournament file at `path` as CSV. Throws UsageError for an unknown table.
void exportCsv(const QString& path, const QString& table, QIODevice& device, const CsvStyle& style = {},
               const std::stop_token& stop = {});

/// The same into a file, with a BOM. The file changes only if all goes well, and never if it is a tournament.
void exportCsv(const QString& path, const QString& table, const QString& outputPath,
               const CsvStyle& style = {}, const std::stop_token& stop = {});

} // namespace ringside
