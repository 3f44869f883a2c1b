#include "actions/ExportFiles.h"
#include "actions/ExportGradebook.h"
#include "actions/ExportKit.h"
#include "actions/ExportPages.h"
#include "actions/ExportSources.h"
#include "actions/ExportTable.h"
#include "actions/OpenTournament.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "run/Verify.h"

#include <QFile>

namespace ringside::cli {
namespace {

std::ranges::subrange<ResultLog::Iterator> chosenResults(const ResultLog& all, const QStringList& operands) {
    if (operands.size() < 2)
        return all;
    if (all.empty())
        throw UsageError(Console::tr("No match of %1 has been played yet.").arg(operands[0]));
    const std::size_t number =
        SettingSpec::integer("MATCH", 1, 1, std::ssize(all), {}, {}).normalised(operands[1]).toInt();
    return {ResultLog::Iterator{&all, number - 1}, ResultLog::Iterator{&all, number}};
}

QString required(const Arguments& arguments, const QString& option) {
    if (!arguments.has(option))
        throw UsageError(Console::tr("export %1 needs --%2.").arg(arguments.operands()[1], option));
    return arguments.value(option);
}

} // namespace

ExitStatus logCommand(const Arguments& arguments, const std::stop_token& stop) {
    const bool usesAliases = arguments.has("aliases");
    const auto [tournament, recordOf, uploads] =
        openForExport(arguments.operands().first(), {.usesAliases = usesAliases});
    const LogDetail whole =
        arguments.has("times") ? LogDetail::MovesOutputAndTimes : LogDetail::MovesAndOutput;
    QString gap;
    for (const MatchResult& result : chosenResults(tournament.results(), arguments.operands())) {
        const QString heading =
            matchTitle(tournament, result.slot) + ": " + tournament.namesIn(result).join(", ");
        Console::print(std::exchange(gap, "\n") + printable(heading) + u'\n');
        MatchRecord record = recordOf(result);
        if (arguments.has("pictures") && !usesAliases &&
            std::ranges::any_of(record.playthroughs, &Playthrough::lacksFrames))
            record = playMatchAgain(arguments.operands().first(), result.slot.number, arguments.runOptions(),
                                    stop);
        printMatchLog(tournament, record, usesAliases ? LogDetail::Public : whole, arguments.has("pictures"),
                      stop);
    }
    return Done;
}

ExitStatus exportCommand(const Arguments& arguments, const std::stop_token& stop) {
    const QStringList operands = arguments.operands();
    const ExportOptions options{{},
                                arguments.has("aliases"),
                                arguments.value("term"),
                                arguments.assignments(),
                                arguments.has("json")};
    if (options.isJson &&
        QStringList{"site", "feedback", "gradebook", "sources", "kit"}.contains(operands[1]))
        throw UsageError(Console::tr("export %1 does not support --json.").arg(operands[1]));
    if (operands[1] == u"odds") {
        if (!openTournament(operands[0]).odds())
            oddsWithProgress(arguments, stop);
    }
    if (operands[1] == u"gradebook") {
        const QString report =
            exportGradebook(operands[0], required(arguments, "into"), required(arguments, "column"),
                            required(arguments, "output"), options);
        Console::print(printable(report) + u'\n');
        return Done;
    }
    if (operands[1] == u"feedback") {
        Console::printNote(
            Console::tr("%n page(s) written.", nullptr,
                        exportFeedback(operands[0], required(arguments, "output"), options, stop)));
        return Done;
    }
    if (operands[1] == u"kit") {
        const QStringList parts =
            exportKit(operands[0], required(arguments, "output"), arguments.values("without"));
        Console::print(
            printable(
                (QStringList{Console::tr("The kit has the rules and the game.")} + parts).join("\n+ ")) +
            u'\n');
        return Done;
    }
    if (operands[1] == u"sources") {
        if (options.usesAliases)
            throw UsageError(
                Console::tr("Source code may name its authors, so it cannot be exported with aliases."));
        Console::printNote(Console::tr(
            "%n folder(s) written.", nullptr,
            exportSources(operands[0], required(arguments, "output"), arguments.has("all-versions"), stop)));
        return Done;
    }
    if (operands[1] == u"site") {
        Console::print(exportSite(operands[0], required(arguments, "output"), options, stop) + u'\n');
        return Done;
    }
    if (arguments.has("output")) {
        exportTable(operands[0], operands[1], arguments.value("output"), options, stop);
        return Done;
    }
    QFile output;
    if (output.open(stdout, QIODevice::WriteOnly))
        exportTable(operands[0], operands[1], output, options, stop);
    if (!output.flush())
        throw Error(Console::tr("The output could not be written: %1.").arg(output.errorString()));
    return Done;
}

} // namespace ringside::cli
