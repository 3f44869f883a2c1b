#include "actions/CompareVersions.h"
#include "actions/ExportFiles.h"
#include "actions/FindByName.h"
#include "actions/FindEntrants.h"
#include "actions/MendedMatch.h"
#include "actions/OpenTournament.h"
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

void printMatch(const Arguments& arguments, const Tournament& tournament, const MatchRecord& record,
                const std::stop_token& stop) {
    ResultLog results;
    results.append(record.result);
    const LogDetail untimed =
        arguments.has("debug") || arguments.has("again") ? LogDetail::MovesAndOutput : LogDetail::Moves;
    if (arguments.has("csv"))
        Console::print(csvText(*matchesReport(tournament, results)));
    else
        printMatchLog(tournament, record, arguments.has("times") ? LogDetail::MovesOutputAndTimes : untimed,
                      arguments.has("pictures"), stop);
}

ExitStatus playOneMatch(const Arguments& arguments, const Rules& rules, const std::stop_token& stop) {
    TerminalHumanInput person(TerminalHumanInput::AtEndOfInput::Forfeit);
    RunOptions runOptions = arguments.runOptions();
    runOptions.person = &person;
    const auto [tournament, record] =
        PracticeMatch::play(rules, importEntrants(arguments.operands(), rules, stop).entrants, runOptions,
                            stop, [&] { printSeed(arguments, rules); });
    printMatch(arguments, tournament, record, stop);
    return Done;
}

ExitStatus playStoredMatch(const Arguments& arguments, const std::stop_token& stop) {
    const QString path = arguments.value("again");
    for (const QString option : {"game", "format", "seed", "set", "rules"}) {
        if (arguments.has(option))
            throw UsageError(
                Console::tr("--again uses the tournament's own rules and seed, so it does not take --%1.")
                    .arg(option));
    }
    if (arguments.operands().size() != 1)
        throw UsageError(Console::tr("Usage: ringside-cli match --again FILE N [--with NAME=BOT]"));
    const int number = SettingSpec::integer("N", 1, 1, 2 * maxMatches, {}, {})
                           .normalised(arguments.operands().first())
                           .toInt();
    std::map<EntrantId, QString> substitutes;
    for (const QString& substitute : arguments.values("with")) {
        if (!substitute.contains(u'='))
            throw UsageError(Console::tr("--with needs NAME=BOT, not \"%1\".").arg(substitute));
        substitutes[entrantCalled(openTournament(path, Tournament::Keeps::Standings),
                                  substitute.section(u'=', 0, 0))] = substitute.section(u'=', 1);
    }
    const MendedMatch match = MendedMatch::play(path, number, substitutes, arguments.runOptions(), stop);
    printMatch(arguments, match.tournament, match.record, stop);
    if (!arguments.has("csv"))
        Console::print(printable(match.comparison) + u'\n');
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
    if (arguments.has("again"))
        return playStoredMatch(arguments, stop);
    if (arguments.has("with"))
        throw UsageError(Console::tr("Usage: ringside-cli match --again FILE N [--with NAME=BOT]"));
    return playOneMatch(arguments, withGameFiles(arguments.rules()), stop);
}

ExitStatus compareCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Rules rules = withGameFiles(arguments.rules());
    const QStringList bots = arguments.operands();
    Console::print(compareVersions(rules, findOneEntrant(bots[0], rules, stop),
                                   findOneEntrant(bots[1], rules, stop), arguments.runOptions(), stop) +
                   u'\n');
    printSeed(arguments, rules);
    return Done;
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
        // Each takes one more match, which a whole class would have to wait for.
        constexpr std::size_t maxMeasured = 10;
        for (const Entrant& entrant : entrants) {
            Console::print(describeCheck(entrant));
            const bool isMeasured =
                entrant.passes() && !entrant.source.files.empty() && entrants.size() <= maxMeasured;
            if (const QString usage =
                    isMeasured ? describeUsage(rules, entrant, runOptions, stop) : QString();
                !usage.isEmpty())
                Console::printNote("  " + usage);
        }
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
