#pragma once

#include "core/Keywords.h"
#include "export/Csv.h"
#include "model/Tournament.h"
#include "model/Upload.h"

#include <stop_token>

namespace ringside {

struct ExportOptions {
    CsvStyle style;
    bool usesAliases = false;
    /// For the standings: only this term's entrants.
    QString term;
    /// Overrides the stored rubric.
    SettingValues rubric;
    bool isJson = false;
    bool isWorkbook = false;
    /// For a preview.
    qint64 maxRows = std::numeric_limits<qint64>::max();
};

/// What is exported. The moves stay where they are until a match's record is asked for.
struct ExportSource {
    Tournament tournament;
    std::function<MatchRecord(const MatchResult&)> recordOf;

    std::function<std::vector<Upload>()> uploads = [] { return std::vector<Upload>(); };
};

using ByteSink = std::function<void(const QByteArray&)>;
using PageSink = std::function<void(const QString& name, const QByteArray& html)>;

/// No table, but exported like one.
constexpr auto rulesKey = "rules";

/// The tables that can be exported, the most wanted first.
std::vector<Keyword> exportTables();
/// Throws UsageError if there is no such table.
void requireTable(const QString& table);
/// As CSV, JSON or a workbook. `source` has the options' rubric and aliases already.
void writeTable(const ExportSource& source, const QString& table, const ByteSink& write,
                const ExportOptions& options, const std::stop_token& stop);

/// Throws Error if nothing may be graded yet.
void requireSoundSetUp(const Tournament& tournament);

} // namespace ringside
