#include "export/Export.h"

#include "core/Error.h"
#include "core/Text.h"
#include "course/Aliases.h"
#include "course/SetUpFaults.h"
#include "export/Analysis.h"
#include "export/CourseTables.h"
#include "export/FilesTable.h"
#include "export/HistoryTable.h"
#include "export/JsonRow.h"
#include "export/MatchesTable.h"
#include "export/Tables.h"
#include "export/VersionsTable.h"
#include "export/Workbook.h"

namespace ringside {
namespace {

/// False once it wants no more.
using PartSink = std::function<bool(const Report&)>;

/// A table comes in parts with the same columns, so that a large one is never in memory at once.
struct TableSource {
    Keyword keyword;
    std::function<void(const ExportSource&, const PartSink&)> produce;
    bool isOrderedByPlay = true;
};

TableSource wholeTable(Keyword keyword,
                       const std::function<std::unique_ptr<Report>(const Tournament&)>& report) {
    return {std::move(keyword),
            [report](const ExportSource& source, const PartSink& sink) { sink(*report(source.tournament)); }};
}

TableSource inEntryOrder(TableSource table) {
    table.isOrderedByPlay = false;
    return table;
}

/// Entry order is the class list's, which would give the aliases away. So they go by their first column.
std::vector<int> rowOrder(const Report& report, bool byFirstColumn) {
    std::vector<int> rows(report.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    if (byFirstColumn)
        std::ranges::stable_sort(rows, {}, [&](int row) { return plainText(report.cell(row, 0)); });
    return rows;
}

std::unique_ptr<Report> storedOddsReport(const Tournament& tournament) {
    if (!tournament.odds())
        throw Error(Text::tr(
            "The odds of winning have not been calculated yet. Use the Analysis tab, or the odds command."));
    return oddsReport(tournament, *tournament.odds());
}

void produceMoves(const ExportSource& source, const PartSink& sink, bool usesAliases) {
    sink(*movesReport(source.tournament, nullptr));
    for (const MatchResult& result : source.tournament.results()) {
        const MatchRecord record =
            usesAliases ? withoutBotText(source.recordOf(result)) : source.recordOf(result);
        if (!sink(*movesReport(source.tournament, &record)))
            return;
    }
}

std::vector<TableSource> tableRegistry(const ExportOptions& options = {}) {
    return {
        wholeTable({"standings", Text::tr("Standings")},
                   [term = options.term](const Tournament& tournament) {
                       return termStandingsReport(tournament, term);
                   }),
        inEntryOrder(wholeTable({"grades", Text::tr("Grades")},
                                [](const Tournament& tournament) {
                                    requireSoundSetUp(tournament);
                                    return gradesReport(tournament);
                                })),
        wholeTable({"matches", Text::tr("Matches")},
                   [](const Tournament& tournament) { return matchesReport(tournament); }),
        inEntryOrder(
            wholeTable({"entrants", Text::tr("Bots")},
                       [](const Tournament& tournament) { return entrantsReport(tournament.entrants()); })),
        wholeTable({"pairs", Text::tr("Crosstable")}, pairsReport),
        {{"moves", Text::tr("Moves")},
         [usesAliases = options.usesAliases](const ExportSource& source, const PartSink& sink) {
             produceMoves(source, sink, usesAliases);
         }},
        wholeTable(
            {"ratings", Text::tr("Ratings")},
            [](const Tournament& tournament) { return ratingsReport(tournament, Analysis(tournament)); }),
        wholeTable({"odds", Text::tr("Odds of winning")}, storedOddsReport),
        inEntryOrder(wholeTable({"regrades", Text::tr("Regrades")}, regradesReport)),
        wholeTable({"history", Text::tr("History")}, historyReport),
        inEntryOrder({{"versions", Text::tr("Versions of the bots")},
                      [](const ExportSource& source, const PartSink& sink) {
                          sink(*versionsReport(source.tournament, source.uploads()));
                      }}),
        wholeTable({"files", Text::tr("Submitted files")},
                   [usesAliases = options.usesAliases](const Tournament& tournament) {
                       // Their paths name the students.
                       return usesAliases ? filesReport({}, {})
                                          : filesReport(tournament.entrants(), tournament.imports());
                   }),
    };
}

QByteArray workbookOf(const ExportSource& source, const TableSource& table, bool usesAliases,
                      const std::stop_token& stop) {
    Workbook workbook(true);
    bool isFirstPart = true;
    table.produce(source, [&](const Report& part) {
        std::vector<Cell> cells;
        std::ranges::transform(part.columns(), std::back_inserter(cells), &Column::key);
        if (std::exchange(isFirstPart, false))
            workbook.addRow(cells);
        for (const int row : rowOrder(part, usesAliases && !table.isOrderedByPlay)) {
            if (stop.stop_requested())
                throw Cancelled();
            for (int column = 0; Cell & cell : cells)
                cell = part.cell(row, column++);
            workbook.addRow(cells);
        }
        return true;
    });
    return workbook.finish();
}

TableSource findTable(const QString& name, const ExportOptions& options) {
    QStringList names;
    for (const TableSource& table : tableRegistry(options)) {
        if (table.keyword.key == name)
            return table;
        names << table.keyword.key;
    }
    names << rulesKey << "gradebook" << "feedback" << "site" << "sources" << "kit";
    throw UsageError(Text::tr("There is no table \"%1\". %2").arg(name, suggestion(name, names).text()));
}

} // namespace

void requireTable(const QString& table) {
    findTable(table, {});
}

void writeTable(const ExportSource& source, const QString& table, const ByteSink& write,
                const ExportOptions& options, const std::stop_token& stop) {
    const TableSource wanted = findTable(table, options);
    if (options.isWorkbook) {
        write(workbookOf(source, wanted, options.usesAliases, stop));
        return;
    }
    bool isFirstPart = true;
    qint64 written = 0;
    wanted.produce(source, [&](const Report& part) {
        if (std::exchange(isFirstPart, false))
            write(options.isJson ? "[" : csvHeader(part, options.style).toUtf8());
        for (const int row : rowOrder(part, options.usesAliases && !wanted.isOrderedByPlay)) {
            if (stop.stop_requested())
                throw Cancelled();
            const char* gap = written == 0 ? "\n" : ",\n";
            write(options.isJson ? gap + jsonRow(part, row) : csvRow(part, row, options.style).toUtf8());
            if (++written == options.maxRows)
                return false;
        }
        return true;
    });
    if (options.isJson)
        write("\n]\n");
}

/// A ruling stores the checks that a run would have stopped at.
void requireSoundSetUp(const Tournament& tournament) {
    if (const QString fault =
            tournament.hasBegun() ? QString() : setUpFault(tournament.entrants(), tournament.rules());
        !fault.isEmpty())
        throw Error(fault);
}

std::vector<Keyword> exportTables() {
    std::vector<Keyword> terms;
    for (const TableSource& table : tableRegistry())
        terms.push_back(table.keyword);
    terms.push_back({rulesKey, Text::tr("Rules file, for contestants to practise with (JSON)")});
    return terms;
}

} // namespace ringside
