#include "actions/AddEntrants.h"
#include "actions/ChangeEntrant.h"
#include "actions/ChangeRules.h"
#include "actions/FindByName.h"
#include "actions/FindEntrants.h"
#include "actions/LadderRounds.h"
#include "actions/OpenTournament.h"
#include "actions/Undo.h"
#include "actions/WithdrawEntrant.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"

namespace ringside::cli {
namespace {

Tournament tournamentOf(const Arguments& arguments) {
    return openTournament(arguments.operands().first(), Tournament::Keeps::Standings);
}

EntrantId namedEntrant(const Arguments& arguments) {
    return entrantCalled(tournamentOf(arguments), arguments.operands()[1]);
}

ExitStatus report(const QString& outcome) {
    Console::print(printable(outcome) + u'\n');
    return Done;
}

void noteMatchesLeft(const Arguments& arguments) {
    const Tournament tournament = tournamentOf(arguments);
    if (const Schedule* schedule = tournament.schedule(); schedule && !schedule->isFinished())
        Console::printNote(
            Console::tr("%n match(es) to play: ringside-cli resume %1", nullptr,
                        static_cast<int>(schedule->expectedMatches() - schedule->playedMatches()))
                .arg(arguments.operands().first()));
}

ExitStatus reportAdditions(const std::vector<Addition>& additions, const std::vector<Import>& imports,
                           const Arguments& arguments) {
    std::vector<Entrant> checked;
    for (const Addition& addition : additions) {
        checked.push_back(addition.entrant);
        if (!addition.entrant.findings.empty() && addition.outcome != Addition::Outcome::Unchanged &&
            addition.outcome != Addition::Outcome::NotSubmitted)
            Console::printNote(describeCheck(addition.entrant).trimmed());
        report(addition.summary());
    }
    printIntakeSummary(checked, imports, tournamentOf(arguments).rules().settings);
    noteMatchesLeft(arguments);
    return Done;
}

} // namespace

ExitStatus addCommand(const Arguments& arguments, const std::stop_token& stop) {
    const QStringList bots = arguments.operands().sliced(1);
    if (arguments.has("student") ? bots.size() > 1 : bots.isEmpty() || arguments.has("name"))
        throw UsageError(Console::tr(
            "Usage: ringside-cli add FILE BOTS..., or add FILE [BOT] --student ID [--name NAME]"));
    if (arguments.has("student"))
        return reportAdditions(
            addStudent(arguments.file(), {arguments.value("student"), arguments.value("name"), bots.value(0)},
                       arguments.runOptions(), stop),
            {}, arguments);
    const Intake intake = importEntrants(bots, tournamentOf(arguments).rules(), stop);
    return reportAdditions(addEntrants(arguments.file(), intake, arguments.runOptions(), stop),
                           intake.imports, arguments);
}

ExitStatus replaceCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Replacement replacement{namedEntrant(arguments), arguments.operands()[2], arguments.value("file")};
    return reportAdditions(replaceBot(arguments.file(), replacement, arguments.runOptions(), stop), {},
                           arguments);
}

ExitStatus renameCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    return report(renameEntrant(arguments.file(), namedEntrant(arguments), arguments.operands()[2]));
}

ExitStatus guestCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    return report(makeGuest(arguments.file(), namedEntrant(arguments), !arguments.has("graded")));
}

ExitStatus disqualifyCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    return report(disqualify(arguments.file(), namedEntrant(arguments)));
}

ExitStatus withdrawCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    withdrawEntrant(arguments.file(), arguments.operands()[1]);
    return report(Console::tr("%1 has withdrawn.").arg(arguments.operands()[1]));
}

ExitStatus cancelCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    return report(cancelRounds(arguments.file()));
}

ExitStatus setCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Tournament before = tournamentOf(arguments);
    if (!arguments.has("set") && !arguments.has("format") && !arguments.has("seed")) {
        const Rules& rules = before.rules();
        QStringList lines{"game=" + rules.game->name(), "format=" + rules.format->name(),
                          "seed=" + QString::number(rules.seed)};
        for (const auto& [name, value] : rules.settings.values())
            lines << name + u'=' + value;
        return report(lines.join(u'\n'));
    }
    const RulesRequest request{arguments.assignments(), arguments.value("format"),
                               arguments.has("seed") ? std::optional(arguments.seed()) : std::nullopt,
                               arguments.has("replay")};
    try {
        report(changeRules(arguments.file(), request, arguments.runOptions(), stop));
    } catch (const ResultsWouldBeVoided& refusal) {
        throw Error(refusal.message() + u' ' +
                    Console::tr("To play them again under the new rules, add --replay."));
    }
    if (request.mayVoid && !arguments.has("no-play") &&
        tournamentOf(arguments).results().size() < before.results().size())
        return playRemaining(arguments.operands().first(), arguments, stop);
    noteMatchesLeft(arguments);
    return Done;
}

ExitStatus undoCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    return report(undoLastAction(arguments.file()));
}

ExitStatus redoCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    return report(redoAction(arguments.file()));
}

} // namespace ringside::cli
