#pragma once

#include "core/Keywords.h"
#include "core/Settings.h"
#include "export/Csv.h"

#include <stop_token>

class QIODevice;

namespace ringside {

class Tournament;
class TournamentFile;

struct ExportOptions {
    CsvStyle style;
    bool usesAliases = false;
    /// For the standings: only this term's entrants.
    QString term;
    /// Overrides the stored rubric.
    SettingValues rubric;
    bool isJson = false;
    /// For a preview.
    qint64 maxRows = std::numeric_limits<qint64>::max();
};

/// With the options' rubric and aliases.
Tournament loadForExport(const TournamentFile& file, const ExportOptions& options);

/// Writes a copy of the gradebook at `theirs` with `column` filled, and returns what matched and what did
/// not.
QString exportGradebook(const QString& path, const QString& theirs, const QString& column,
                        const QString& outputPath, const ExportOptions& options = {});

/// The file changes only if all goes well, and never if it is a tournament.
void writeWholeFile(const QString& outputPath, const QByteArray& content);

/// The tables that can be exported, the most wanted first.
std::vector<Keyword> exportTables();

/// Writes a table of the tournament file at `path` as CSV or JSON. Throws UsageError for an unknown table.
void exportTable(const QString& path, const QString& table, QIODevice& device,
                 const ExportOptions& options = {}, const std::stop_token& stop = {});

/// The same into a file, where CSV gets a BOM. The file changes only if all goes well, and never if it is a
/// tournament.
void exportTable(const QString& path, const QString& table, const QString& outputPath,
                 const ExportOptions& options = {}, const std::stop_token& stop = {});

} // namespace ringside
