#include "actions/ExportFiles.h"
#include "actions/FindEntrants.h"
#include "actions/PracticeMatch.h"
#include "bots/Starters.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "cli/TerminalHumanInput.h"
#include "core/Error.h"
#include "core/Text.h"
#include "export/Csv.h"
#include "export/MatchLog.h"
#include "export/MatchesTable.h"
#include "export/Tables.h"
#include "match/MatchRunner.h"
#include "platform/Environment.h"
#include "run/GameFiles.h"

#include <QDir>

#include <atomic>

namespace ringside::cli {
namespace {

ExitStatus playOneMatch(const Arguments& arguments, const Rules& rules, const std::stop_token& stop) {
    TerminalHumanInput person(TerminalHumanInput::AtEndOfInput::Forfeit);
    RunOptions runOptions = arguments.runOptions();
    runOptions.person = &person;
    const auto [tournament, record] =
        PracticeMatch::play(rules, importEntrants(arguments.operands(), rules, stop).entrants, runOptions,
                            stop, [&] { printSeed(arguments, rules); });
    ResultLog results;
    results.append(record.result);
    if (arguments.has("csv"))
        Console::print(csvText(*matchesReport(tournament, results)));
    else
        printMatchLog(tournament, record,
                      runOptions.isDebug && record.playthroughs.back().printed.empty()
                          ? LogDetail::MovesAndOutput
                          : LogDetail::Moves,
                      arguments.has("pictures"), stop);
    return Done;
}

void savePositions(const std::vector<Entrant>& entrants, const Arguments& arguments) {
    for (const Entrant& entrant : entrants) {
        if (entrant.failedPosition().isEmpty())
            continue;
        if (!arguments.has("save-positions")) {
            Console::printNote(
                Console::tr("With --save-positions DIR, each failed position is saved as an input.txt."));
            return;
        }
        // A name is the bot's own text, and must not lead out of the folder.
        const QDir folder(arguments.value("save-positions") + u'/' +
                          QString(entrant.name).replace(u'/', u'_').replace(u'.', u'_'));
        folder.mkpath(".");
        writeWholeFile(folder.filePath("input.txt"), entrant.failedPosition().toUtf8());
        Console::printNote(Console::tr("Saved %1").arg(printable(folder.filePath("input.txt"))));
    }
}

QString describeRange(const SettingSpec& spec) {
    if (spec.type == SettingSpec::Type::Integer)
        return Console::tr("%1 to %2").arg(spec.minimum).arg(spec.maximum);
    return spec.choiceKeys().join(u'|');
}

} // namespace

void printMatchLog(const Tournament& tournament, const MatchRecord& record, LogDetail detail,
                   bool withPictures, const std::stop_token& stop) {
    writeMatchLog(
        tournament, record, detail,
        [&](const QString& piece) {
            if (stop.stop_requested())
                throw Cancelled();
            Console::print(printable(piece));
        },
        withPictures);
}

void offerActiveEnvironment(const Arguments& arguments) {
    if (!arguments.has("env") && !activeEnvironments().isEmpty())
        Console::printNote(
            Console::tr("Bots do not see your active Python environment. To let them, add: --env %1")
                .arg(activeEnvironments().first()));
}

void printSeed(const Arguments& arguments, const Rules& rules) {
    if (!arguments.has("seed"))
        Console::printNote(Console::tr("seed %1").arg(rules.seed));
}

ExitStatus roundCommand(const Arguments& arguments, const std::stop_token& stop) {
    if (arguments.has("game") && arguments.value("game") != u"rps")
        throw UsageError(
            Console::tr("The round command is only for rps. For other games, use the match command."));
    return playOneMatch(arguments, arguments.rules({{"rounds", "1"}}), stop);
}

ExitStatus matchCommand(const Arguments& arguments, const std::stop_token& stop) {
    offerActiveEnvironment(arguments);
    return playOneMatch(arguments, withGameFiles(arguments.rules()), stop);
}

ExitStatus checkCommand(const Arguments& arguments, const std::stop_token& stop) {
    offerActiveEnvironment(arguments);
    const Rules rules = withGameFiles(arguments.rules());
    const RunOptions runOptions = arguments.runOptions();
    Intake intake = importEntrants(arguments.operands(), rules, stop);
    std::vector<Entrant>& entrants = intake.entrants;
    ProgressBar progress;
    std::atomic<int> done = 0;
    checkEntrants(entrants, rules, runOptions, stop, [&](EntrantId, const Entrant&) {
        progress.show(Console::tr("testing"), ++done, std::ssize(entrants));
    });
    progress.clear();

    if (arguments.has("csv")) {
        Console::print(csvText(*entrantsReport(entrants)));
    } else {
        for (const Entrant& entrant : entrants)
            Console::print(describeCheck(entrant));
    }
    printIntakeSummary(entrants, intake.imports, rules.settings);
    savePositions(entrants, arguments);
    return std::ranges::count(entrants, Status::Rejected, &Entrant::status) == 0 ? Done : Failed;
}

ExitStatus newBotCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    const QString language = arguments.has("language") ? arguments.value("language").toLower() : "c";
    Console::print(writeStarter(arguments.operands().first(), *arguments.rules().game, language) + u'\n');
    return Done;
}

ExitStatus newGameCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    Console::print(writeStarterGame(arguments.operands().first()) + u'\n');
    return Done;
}

ExitStatus settingsCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    const Rules rules = arguments.rules();
    QString text;
    for (const SettingGroup& group : Rules::settingGroups(*rules.game, *rules.format)) {
        text += group.title + u'\n';
        for (const SettingSpec& spec : group.specs) {
            const QString range = describeRange(spec);
            text += helpLine(spec.name + u'=' + spec.defaultValue,
                             spec.label + ". " + spec.help + (range.isEmpty() ? "" : " (" + range + ")"));
        }
    }
    if (!builtinNames(*rules.game).empty())
        text += Console::tr("Built-in bots") + u'\n';
    for (const Keyword& builtin : builtinNames(*rules.game))
        text += helpLine("builtin:" + builtin.key, builtin.label);
    Console::print(text);
    return Done;
}

} // namespace ringside::cli
