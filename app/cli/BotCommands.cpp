#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Error.h"
#include "core/Text.h"
#include "entrants/Discovery.h"
#include "play/Driver.h"
#include "reports/Csv.h"
#include "reports/MatchLog.h"
#include "reports/Tables.h"

#include <atomic>
#include <numeric>

namespace ringside::cli {
namespace {

void requireSeats(const Game& game, qsizetype bots) {
    const auto [fewest, most] = game.seats();
    if (bots >= fewest && bots <= most)
        return;
    const QString needed =
        fewest == most ? QString::number(most) : Console::tr("%1 to %2").arg(fewest).arg(most);
    throw UsageError(
        Console::tr("A match of %1 needs %2 bots, not %3.").arg(game.name(), needed, QString::number(bots)));
}

ExitStatus playOneMatch(const Arguments& arguments, const Rules& rules, const std::stop_token& stop) {
    const Machine machine = arguments.machine();
    std::vector<Entrant> entrants = findEntrants(arguments.operands(), *rules.game, stop);
    requireSeats(*rules.game, std::ssize(entrants));
    const std::vector<BotPointer> bots = checkEntrants(entrants, rules, machine, stop);
    for (const Entrant& entrant : entrants) {
        if (!entrant.isBuilt)
            throw Error(describeCheck(entrant).trimmed());
    }
    remarkSeed(arguments, rules);

    Table table;
    table.slot.number = 1;
    table.entrants.resize(entrants.size());
    std::iota(table.entrants.begin(), table.entrants.end(), 0);
    const MatchRecord record = Driver(rules, bots, machine.isolation).play({&table, 1}, stop).front();

    const Tournament tournament(rules, entrants);
    const std::vector<MatchResult> results{record.result};
    Console::print(arguments.has("csv") ? csvText(*matchesReport(tournament, results))
                                        : matchLog(tournament, record, LogDetail::Moves));
    return Done;
}

QString describeRange(const SettingSpec& spec) {
    if (spec.type == SettingSpec::Type::Integer)
        return Console::tr("%1 to %2").arg(spec.minimum).arg(spec.maximum);
    return spec.choices.join(u'|');
}

} // namespace

QString describeCheck(const Entrant& entrant) {
    QString text = QString("%1 (%2): %3\n").arg(entrant.name, entrant.origin, keyOf(entrant.status()));
    for (const Finding& finding : entrant.findings)
        text += "  " + finding.code + ":\n    " + QString(finding.detail).replace(u'\n', "\n    ") + u'\n';
    return printable(text);
}

void remarkSeed(const Arguments& arguments, const Rules& rules) {
    if (!arguments.has("seed"))
        Console::remark(Console::tr("seed %1").arg(rules.seed));
}

ExitStatus roundCommand(const Arguments& arguments, const std::stop_token& stop) {
    return playOneMatch(arguments, arguments.rules({{"rounds", "1"}}), stop);
}

ExitStatus matchCommand(const Arguments& arguments, const std::stop_token& stop) {
    return playOneMatch(arguments, arguments.rules(), stop);
}

ExitStatus checkCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Rules rules = arguments.rules();
    const Machine machine = arguments.machine();
    std::vector<Entrant> entrants = findEntrants(arguments.operands(), *rules.game, stop);
    ProgressBar progress;
    std::atomic<int> done = 0;
    checkEntrants(entrants, rules, machine, stop, [&](EntrantId, const Entrant&) {
        progress.show(Console::tr("checking"), ++done, std::ssize(entrants));
    });
    progress.clear();

    if (arguments.has("csv")) {
        Console::print(csvText(*entrantsReport(entrants)));
    } else {
        for (const Entrant& entrant : entrants)
            Console::print(describeCheck(entrant));
    }
    return std::ranges::count(entrants, Status::Rejected, &Entrant::status) == 0 ? Done : Failed;
}

ExitStatus settingsCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    const Rules rules = arguments.rules();
    QString text;
    for (const SettingGroup& group : Rules::settingGroups(*rules.game, *rules.format)) {
        text += group.title + u'\n';
        for (const SettingSpec& spec : group.specs) {
            const QString range = describeRange(spec);
            text += helpLine(spec.name + u'=' + spec.defaultValue,
                             spec.help + (range.isEmpty() ? "" : " (" + range + ")"));
        }
    }
    text += Console::tr("Built-in players") + u'\n';
    for (const Builtin& builtin : rules.game->builtins())
        text += helpLine("builtin:" + builtin.name, builtin.description);
    Console::print(text);
    return Done;
}

} // namespace ringside::cli
