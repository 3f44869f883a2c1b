#include "actions/AddMatches.h"
#include "actions/ChangeSettings.h"
#include "actions/CreateTournament.h"
#include "actions/FindByName.h"
#include "actions/FindEntrants.h"
#include "actions/LadderRounds.h"
#include "actions/OpenTournament.h"
#include "actions/RuleForfeit.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "cli/TerminalHumanInput.h"
#include "core/Error.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "course/Grades.h"
#include "export/Analysis.h"
#include "export/MatchLog.h"
#include "export/Tables.h"
#include "export/TextTable.h"
#include "platform/Terminal.h"
#include "run/EnvironmentCheck.h"
#include "run/GameFiles.h"
#include "run/SlowBots.h"
#include "run/TournamentRunner.h"
#include "run/Verify.h"
#include "run/cluster/Task.h"
#include "run/cluster/WorkFolder.h"

#include <QFile>

#include <cstdio>
#include <ranges>

namespace ringside::cli {
namespace {

class TerminalListener : public RunListener {
public:
    explicit TerminalListener(QString path) : m_path(std::move(path)) {}

    void entrantsBuilt(int done, int total) override {
        m_progress.show(Console::tr("building"), done, total);
    }

    void entrantsChecked(const Tournament& tournament) override {
        m_progress.clear();
        for (const Entrant& entrant : tournament.entrants()) {
            if (!entrant.findings.empty())
                Console::printNote(describeCheck(entrant).trimmed());
        }
        printIntakeSummary(tournament.entrants(), tournament.imports(), tournament.rules().settings, m_path);
        Console::printNote(Console::tr("%1 of %2 bots can play.")
                               .arg(tournament.field().size())
                               .arg(tournament.entrants().size()));
    }

    void warned(const QString& warning) override {
        m_progress.clear();
        Console::printNote(warning);
    }

    void foundSlowBots(const QStringList& lines) override {
        m_progress.clear();
        Console::printNote(slowBotsHeading() + "\n  " + lines.join("\n  "));
    }

    // A person is about to be asked.
    void matchAdvanced(const LiveUpdate& update) override {
        m_progress.clear();
        if (update.isFirst)
            Console::printNote(
                printable(Console::tr("Match %1: %2")
                              .arg(QString::number(update.slot.number), update.names.join(", "))));
    }

    void resultsStored(const Tournament& tournament, std::span<const MatchRecord> /*records*/) override {
        const Schedule& schedule = *tournament.schedule();
        m_expected = schedule.expectedMatches();
        if (!m_isOnCluster)
            m_progress.show(Console::tr("playing"), schedule.playedMatches(), schedule.expectedMatches());
        if (schedule.isFinished())
            m_progress.clear();
    }

    void clusterAdvanced(const ClusterStatus& status) override {
        m_isOnCluster = true;
        for (const QString& reason : status.waitReasons) {
            if (m_waitReasons.contains(reason))
                continue;
            m_waitReasons << reason;
            m_progress.clear();
            Console::printNote(Console::tr("Tasks are waiting in the Slurm queue. Reason: %1").arg(reason));
        }
        m_progress.show(Console::tr("Slurm (%1 running, %2 waiting)").arg(status.running).arg(status.waiting),
                        std::min<qint64>(status.playedUpTo, m_expected), m_expected);
    }

    void expect(qint64 matches) { m_expected = matches; }

private:
    QString m_path;
    ProgressBar m_progress;
    qint64 m_expected = 0;
    bool m_isOnCluster = false;
    QStringList m_waitReasons;
};

void noteCloseGrades(const Tournament& tournament, const QString& path) {
    if (tournament.rules().settings.text("grade-baselines").isEmpty() ||
        tournament.rules().format->takesChanges())
        return;
    const auto close = static_cast<int>(std::ranges::count_if(
        gradesOf(tournament), [](const Grade& grade) { return !grade.mark.closeAgainst.empty(); }));
    if (close > 0)
        Console::printNote(Console::tr("%n grade(s) could be due to luck. To play more matches for just "
                                       "those: ringside-cli resume %1 --more-matches 400",
                                       nullptr, close)
                               .arg(path));
}

QStringList sourcesOf(const Arguments& arguments) {
    QStringList sources = arguments.operands().sliced(1);
    if (!arguments.has("top"))
        return sources;
    const QString best =
        SettingSpec::integer("--top", 1, 1, maxEntrants, {}, {}).normalised(arguments.value("top"));
    if (std::ranges::none_of(sources, isTournamentFile))
        throw UsageError(Console::tr("--top needs an earlier tournament file to import bots from."));
    for (QString& source : sources)
        source.prepend(isTournamentFile(source) ? "top:" + best + u':' : QString());
    return sources;
}

} // namespace

ExitStatus playRemaining(const QString& path, const Arguments& arguments, const std::stop_token& stop) {
    TerminalHumanInput person(TerminalHumanInput::AtEndOfInput::Stop);
    RunOptions runOptions = arguments.runOptions();
    runOptions.person = &person;
    runOptions.cluster = arguments.cluster(cluster::WorkFolder::of(path).options());
    // A finished file needs no writing, so it may be read-only.
    if (const Tournament stored = openTournament(path, Tournament::Keeps::Standings); stored.isFinished()) {
        Console::printNote(Console::tr("%1 is already finished.").arg(path));
        Console::print(textTable(*standingsReport(stored)));
        return Done;
    }
    try {
        RunControl control;
        const std::stop_callback forwardStop(
            stop, [&] { wasAskedToTerminate() ? control.leave() : control.stop(); });
        TerminalListener listener(path);
        TournamentRunner runner(path, runOptions, control, listener);
        runner.prepare();
        if (const Schedule* schedule = runner.tournament().schedule())
            listener.expect(schedule->expectedMatches());
        if (arguments.has("no-play")) {
            Console::print(textTable(*entrantsReport(runner.tournament().entrants()),
                                     {"detail", "interface", "author", "ruling", "left"}));
        } else {
            runner.play();
            Console::print(textTable(*standingsReport(runner.tournament())));
            if (runner.tournament().rules().format->hasChallenger())
                Console::printNote(printable(challengerSentence(runner.tournament())));
            noteCloseGrades(runner.tournament(), path);
        }
    } catch (const MatchesWaiting& waiting) {
        const Tournament tournament = openTournament(path, Tournament::Keeps::Standings);
        QStringList lines{waiting.message()};
        for (const MatchRecord& match : tournament.waitingMatches() | std::views::take(20))
            lines << "  " + Console::tr("Match %1: %2")
                                .arg(QString::number(match.result.slot.number),
                                     tournament.namesIn(match.result).join(", "));
        throw Error((lines << Console::tr("After fixing the game: ringside-cli resume %1 --game PATH\nIf a "
                                          "bot is at fault: ringside-cli forfeit %1 NAME, and then resume")
                                  .arg(path))
                        .join(u'\n'));
    } catch (const RefereeFailure& failure) {
        throw Error(
            failure.message() + u'\n' +
            Console::tr(
                "After fixing the referee, continue with: ringside-cli resume %1 --set referee=COMMAND")
                .arg(path));
    } catch (const Cancelled&) {
        const QString jobs =
            runOptions.cluster && wasAskedToTerminate()
                ? u'\n' + Console::tr(
                              "The Slurm jobs are still running. To cancel them, resume with --cluster none.")
                : QString();
        throw Error(Console::tr("Stopped. To continue: ringside-cli resume %1").arg(path) + jobs);
    }
    return Done;
}

ExitStatus runCommand(const Arguments& arguments, const std::stop_token& stop) {
    offerActiveEnvironment(arguments);
    const Rules rules = withGameFiles(arguments.rules());
    arguments.runOptions();
    arguments.cluster();
    const QString path = arguments.operands().first();
    if (isCFile(path) || path.startsWith("builtin:"))
        throw UsageError(
            Console::tr(
                "%1 looks like a bot. Give the name of the new tournament file first: run FILE BOTS...")
                .arg(path));
    requireCreatable(path);
    const auto [found, imports] = importEntrants(sourcesOf(arguments), rules, stop);
    try {
        createTournament(path, rules, found, imports);
    } catch (const UnplayableField&) {
        // How the files were understood may be why there are too few.
        printIntakeSummary({}, imports, rules.settings);
        throw;
    }

    printSeed(arguments, rules);
    try {
        return playRemaining(path, arguments, stop);
    } catch (const UnplayableField&) {
        // It holds nothing yet, and would only be in the way once the bots are mended.
        QFile::remove(path);
        throw;
    }
}

ExitStatus resumeCommand(const Arguments& arguments, const std::stop_token& stop) {
    arguments.runOptions();
    if (arguments.has("set") || arguments.has("game"))
        Console::printNote(replaceGame(arguments.file(), arguments.assignments(), arguments.game().get()));
    if (arguments.has("more-matches"))
        Console::printNote(addMatchesForCloseGrades(
            arguments.file(), SettingSpec::integer("--more-matches", 1, 1, maxLadderRounds, {}, {})
                                  .normalised(arguments.value("more-matches"))
                                  .toInt()));
    if (arguments.has("rounds")) {
        const int rounds = SettingSpec::integer("--rounds", 1, 1, maxLadderRounds, {}, {})
                               .normalised(arguments.value("rounds"))
                               .toInt();
        if (const QString note = addRounds(arguments.file(), rounds); !note.isEmpty())
            Console::printNote(
                note + u' ' +
                Console::tr("If that is not what you want, press Ctrl+C and run: ringside-cli cancel %1")
                    .arg(arguments.operands().first()));
    }
    return playRemaining(arguments.operands().first(), arguments, stop);
}

ExitStatus forfeitCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    const QString path = arguments.operands().first();
    const std::optional<int> match =
        arguments.has("match") ? std::optional(SettingSpec::integer("--match", 1, 1, 2 * maxMatches, {}, {})
                                                   .normalised(arguments.value("match"))
                                                   .toInt())
                               : std::nullopt;
    Console::print(
        printable(ruleForfeit(arguments.file(), entrantCalled(openTournament(path), arguments.operands()[1]),
                              match)) +
        u'\n');
    return Done;
}

ExitStatus taskCommand(const Arguments& arguments, const std::stop_token& stop) {
    bool isInArray = false;
    const int piece = qEnvironmentVariableIntValue("SLURM_ARRAY_TASK_ID", &isInArray);
    if (!isInArray || piece < 0)
        throw UsageError(
            Console::tr("task runs only in a Slurm job array. Use run or resume with --cluster slurm."));
    RunOptions runOptions = arguments.runOptions();
    runOptions.jobs = std::clamp(qEnvironmentVariableIntValue("SLURM_CPUS_PER_TASK"), 1, maxJobs);
    cluster::runTask(arguments.operands()[0], arguments.operands()[1], piece, runOptions, stop);
    return Done;
}

ExitStatus verifyCommand(const Arguments& arguments, const std::stop_token& stop) {
    const QString path = arguments.operands().first();
    const Tournament tournament = openTournament(path);
    std::optional<EntrantId> entrant;
    if (arguments.has("entrant"))
        entrant = entrantCalled(tournament, arguments.value("entrant"));
    requireEnvironment(tournament.rules());
    if (const QString difference = environmentDifference(tournament.rules()); !difference.isEmpty())
        Console::printNote(difference);
    ProgressBar progress;
    const Verification verification =
        verifyTournament(path, entrant, arguments.runOptions(), stop,
                         [&](int done, int total) { progress.show(Console::tr("verifying"), done, total); });
    progress.clear();
    for (const auto& [match, difference] : verification.differences)
        Console::print(
            printable(Console::tr("Match %1 differs. %2").arg(QString::number(match), difference)) + u'\n');
    Console::print(verification.summary() + u'\n');
    return verification.differences.empty() ? Done : Failed;
}

} // namespace ringside::cli
