#include "export/Export.h"

#include "core/Error.h"
#include "core/Text.h"
#include "course/Aliases.h"
#include "course/Gradebook.h"
#include "course/SetUpFaults.h"
#include "export/Analysis.h"
#include "export/CourseTables.h"
#include "export/FilesTable.h"
#include "export/HistoryTable.h"
#include "export/JsonRow.h"
#include "export/MatchesTable.h"
#include "export/Tables.h"
#include "model/RulesFile.h"
#include "platform/OutputFile.h"
#include "store/TournamentFile.h"

#include <QFileInfo>

namespace ringside {
namespace {

/// No table, but exported like one.
constexpr auto rulesKey = "rules";

/// False once it wants no more.
using PartSink = std::function<bool(const Report&)>;

/// A table comes in parts with the same columns, so that a large one is never in memory at once.
struct TableSource {
    Keyword keyword;
    std::function<void(const TournamentFile&, const Tournament&, const PartSink&)> produce;
    bool isOrderedByPlay = true;
};

TableSource wholeTable(Keyword keyword,
                       const std::function<std::unique_ptr<Report>(const Tournament&)>& report) {
    return {std::move(keyword), [report](const TournamentFile&, const Tournament& tournament,
                                         const PartSink& sink) { sink(*report(tournament)); }};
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
        throw Error(Text::tr("The odds of this tournament have not been worked out yet. That is done in the "
                             "Analysis tab, or by the command odds."));
    return oddsReport(tournament, *tournament.odds());
}

void produceMoves(const TournamentFile& file, const Tournament& tournament, const PartSink& sink,
                  bool usesAliases) {
    sink(*movesReport(tournament, nullptr));
    for (const MatchResult& result : tournament.results()) {
        const MatchRecord record = usesAliases ? withoutBotText(file.record(result)) : file.record(result);
        if (!sink(*movesReport(tournament, &record)))
            return;
    }
}

/// A ruling stores the checks that a run would have stopped at.
void requireSoundSetUp(const Tournament& tournament) {
    if (const QString fault =
            tournament.hasBegun() ? QString() : setUpFault(tournament.entrants(), tournament.rules());
        !fault.isEmpty())
        throw Error(fault);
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
            wholeTable({"entrants", Text::tr("Entrants")},
                       [](const Tournament& tournament) { return entrantsReport(tournament.entrants()); })),
        wholeTable({"pairs", Text::tr("Cross table")}, pairsReport),
        {{"moves", Text::tr("Moves")},
         [usesAliases = options.usesAliases](const TournamentFile& file, const Tournament& tournament,
                                             const PartSink& sink) {
             produceMoves(file, tournament, sink, usesAliases);
         }},
        wholeTable(
            {"ratings", Text::tr("Ratings")},
            [](const Tournament& tournament) { return ratingsReport(tournament, Analysis(tournament)); }),
        wholeTable({"odds", Text::tr("Odds")}, storedOddsReport),
        inEntryOrder(wholeTable({"regrades", Text::tr("Appeals and late fixes")}, regradesReport)),
        wholeTable({"history", Text::tr("History")}, historyReport),
        wholeTable({"files", Text::tr("Files handed in")},
                   [usesAliases = options.usesAliases](const Tournament& tournament) {
                       // Their paths name the students.
                       return usesAliases ? filesReport({}, {})
                                          : filesReport(tournament.entrants(), tournament.imports());
                   }),
    };
}

TableSource findTable(const QString& name, const ExportOptions& options) {
    QStringList names;
    for (const TableSource& table : tableRegistry(options)) {
        if (table.keyword.key == name)
            return table;
        names << table.keyword.key;
    }
    names << rulesKey << "gradebook" << "feedback" << "site";
    throw UsageError(Text::tr("There is no table \"%1\". %2").arg(name, suggestion(name, names).text()));
}

void writeTable(const QString& path, const QString& table,
                const std::function<void(const QByteArray&)>& write, const ExportOptions& options,
                const std::stop_token& stop) {
    if (table == rulesKey) {
        write(RulesFile::textOf(TournamentFile(path, TournamentFile::Access::Read).load().rules()));
        return;
    }
    const TableSource wanted = findTable(table, options);
    const TournamentFile file(path, TournamentFile::Access::Read);
    bool isFirstPart = true;
    qint64 written = 0;
    wanted.produce(file, loadForExport(file, options), [&](const Report& part) {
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

void requireNoTournament(const QString& outputPath) {
    if (TournamentFile::isTournament(outputPath))
        throw Error(Text::tr("%1 is a tournament file, and Ringside never replaces one. Choose another name.")
                        .arg(outputPath));
}

} // namespace

Tournament loadForExport(const TournamentFile& file, const ExportOptions& options) {
    Tournament tournament = file.load();
    tournament.changeRubric(options.rubric);
    return options.usesAliases ? withAliases(tournament) : std::move(tournament);
}

QString exportGradebook(const QString& path, const QString& theirs, const QString& column,
                        const QString& outputPath, const ExportOptions& options) {
    if (QFileInfo::exists(theirs) && QFileInfo(theirs) == QFileInfo(outputPath))
        throw Error(
            Text::tr("Ringside never changes a gradebook in place. Choose another name for the filled one."));
    const Tournament tournament =
        loadForExport(TournamentFile(path, TournamentFile::Access::Read), {.rubric = options.rubric});
    requireSoundSetUp(tournament);
    const Gradebook::Filled filled = Gradebook::read(theirs, tournament).fill(column);
    writeWholeFile(outputPath, filled.bytes);
    return filled.report;
}

void writeWholeFile(const QString& outputPath, const QByteArray& content) {
    requireNoTournament(outputPath);
    replaceFile(outputPath, content);
}

std::vector<Keyword> exportTables() {
    std::vector<Keyword> terms;
    for (const TableSource& table : tableRegistry())
        terms.push_back(table.keyword);
    terms.push_back({rulesKey, Text::tr("Rules, for entrants to practise under (JSON)")});
    return terms;
}

void exportTable(const QString& path, const QString& table, QIODevice& device, const ExportOptions& options,
                 const std::stop_token& stop) {
    const auto write = [&](const QByteArray& bytes) {
        if (device.write(bytes) != bytes.size())
            throw Error(Text::tr("The table could not be written: %1.").arg(device.errorString()));
    };
    writeTable(path, table, write, options, stop);
}

void exportTable(const QString& path, const QString& table, const QString& outputPath,
                 const ExportOptions& options, const std::stop_token& stop) {
    requireNoTournament(outputPath);
    OutputFile output(outputPath);
    if (table != rulesKey && !options.isJson)
        output.write("\xEF\xBB\xBF");
    writeTable(path, table, [&](const QByteArray& bytes) { output.write(bytes); }, options, stop);
    output.commit();
}

} // namespace ringside
