#include "actions/PracticeMatch.h"

#include "core/Text.h"
#include "match/MatchRunner.h"
#include "run/check/EntrantCheck.h"

namespace ringside {
namespace {

void requireSeats(const Rules& rules, int bots) {
    const Game& game = *rules.game;
    const auto [min, max] = rules.tableSize();
    if (bots < min || bots > max) {
        const QString needed = min == max ? QString::number(max) : Text::tr("%1 to %2").arg(min).arg(max);
        throw UsageError(
            Text::tr("A match of %1 needs %2 bots, not %3.").arg(game.name(), needed, QString::number(bots)));
    }
    if (const QString problem = game.seatingProblem(rules.settings, bots, bots * rules.copies());
        !problem.isEmpty())
        throw UsageError(problem);
}

} // namespace

PracticeMatch PracticeMatch::play(const Rules& rules, std::vector<Entrant> entrants,
                                  const RunOptions& runOptions, const std::stop_token& stop,
                                  const std::function<void()>& onBuilt, MatchWatcher* watcher) {
    requireSeats(rules, static_cast<int>(entrants.size()));
    const std::vector<BotPointer> bots = buildEntrants(entrants, rules, runOptions, stop);
    for (const Entrant& entrant : entrants) {
        if (!entrant.isBuilt)
            throw Error(describeCheck(entrant).trimmed());
    }
    if (onBuilt)
        onBuilt();
    return {Tournament(rules, entrants),
            MatchRunner(rules, participantsOf(entrants, bots, rules), runOptions, watcher).playAll(stop)};
}

QString describeCheck(const Entrant& entrant) {
    const QString whose =
        entrant.submission.system.isEmpty() ? QString() : entrant.submission.joined(&Student::name) + ", ";
    const QString ruling = entrant.ruling == Ruling::None
                               ? QString()
                               : u' ' + Text::tr("(decision: %1)").arg(keywordOf(entrant.ruling).label);
    QString text =
        QString("%1 (%2): %3\n").arg(entrant.name, whose + entrant.origin, keyOf(entrant.status()) + ruling);
    if (entrant.isBuilt && !entrant.source.language.isEmpty())
        text += "  " + entrant.source.language + ", " + keyOf(entrant.source.interface) + u'\n';
    for (const Finding& finding : entrant.findings)
        text += "  " + finding.code + ":\n    " + finding.detail.text().replace(u'\n', "\n    ") + u'\n';
    return printable(text);
}

QString describeUsage(const Rules& rules, const Entrant& entrant, RunOptions runOptions,
                      const std::stop_token& stop) {
    const bool hasRandom = std::ranges::count(rules.game->builtins(), QString("random"), &Builtin::name) > 0;
    std::vector<Entrant> table(
        std::max(rules.tableSize().min, 1),
        hasRandom ? Entrant{"random", "builtin:random", {Interface::Builtin, {}, "random"}} : entrant);
    table.front() = entrant;
    BotUsage usage;
    runOptions.usage = &usage;
    try {
        PracticeMatch::play(rules, table, runOptions, stop);
    } catch (const Error&) {
        // The check has said whatever is wrong with the game or the settings.
        return {};
    }
    return usage.against(BotLimits(rules.settings));
}

} // namespace ringside
