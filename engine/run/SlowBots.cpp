#include "run/SlowBots.h"

#include "core/Text.h"

#include <map>

namespace ringside {
namespace {

Message whyNotKept(const Game& game, bool canBeKept) {
    if (canBeKept)
        return Text::deferred(
            "often crashes or leaves processes running, or there are too many bots to keep them all");
    return game.program() ? Text::deferred("is not a Python function or class")
                          : Text::deferred("does not say \"ready reusable\", or does not reset itself");
}

Message whySlow(const Bot& bot, const ProcessUse& use, const Game& game, int workers) {
    if (bot.readsFiles())
        return Text::deferred("reads input.txt (a new process for each move)");
    const auto newSandbox = [](const Message& why) {
        return Text::deferred("%1 (a new sandbox for each match)").arg(why);
    };
    const Program& program = *bot.program();
    if (!program.whyNotForked.isEmpty())
        return newSandbox(program.whyNotForked);
    // Each worker has to start its own.
    if (2 * (use.reuses + workers) < use.singleMatches)
        return newSandbox(whyNotKept(game, program.forks || use.reuses > 0));
    return use.whyNotBatched.isEmpty()
               ? Message()
               : Text::deferred("%1 (a new process for each match)").arg(use.whyNotBatched);
}

} // namespace

QString slowBotsHeading() {
    return Text::tr("These bots played in a slower way than they could. You need not do anything. The manual "
                    "explains it in \"The sandbox\", under \"Reusing bot processes\".");
}

QStringList slowBotLines(const MatchRunner& matchRunner, const std::vector<Participant>& entrants,
                         const MatchRules& rules, const RunOptions& runOptions) {
    if (!rules.settings.isOn("lockstep") || runOptions.isDebug || runOptions.isolation == Isolation::None)
        return {};
    constexpr int fewMatches = 10;
    std::map<QString, QStringList> namesByReason;
    for (EntrantId entrant = 0; entrant < std::ssize(entrants); ++entrant) {
        const ProcessUse use = matchRunner.processUseOf(entrant);
        if (use.singleMatches < fewMatches)
            continue;
        if (const Message why = whySlow(*entrants[entrant].bot, use, *rules.game, runOptions.jobs);
            !why.isEmpty())
            namesByReason[why.text()] << entrants[entrant].name;
    }
    QStringList lines;
    for (const auto& [reason, names] : namesByReason)
        lines << printable(reason + ": " + names.join(", "));
    return lines;
}

} // namespace ringside
