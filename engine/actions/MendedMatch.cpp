#include "actions/MendedMatch.h"

#include "actions/FindEntrants.h"
#include "actions/OpenTournament.h"
#include "core/Text.h"
#include "export/MatchLog.h"
#include "run/Verify.h"

namespace ringside {

MendedMatch MendedMatch::play(const QString& path, int number,
                              const std::map<EntrantId, QString>& substitutes, const RunOptions& runOptions,
                              const std::stop_token& stop) {
    Tournament tournament = openTournament(path);
    if (number < 1 || number > std::ssize(tournament.results()))
        throw UsageError(Text::tr("There is no match %1: the tournament has %2.")
                             .arg(number)
                             .arg(tournament.results().size()));
    const MatchRecord stored = readMatch(path, tournament.results()[number - 1]);
    const QStringList names = tournament.namesIn(stored.result);
    const Rules& rules = tournament.rulesAt(number);
    std::map<EntrantId, BotSource> sources;
    for (const auto& [entrant, argument] : substitutes) {
        if (std::ranges::count(stored.result.seats, entrant, &SeatResult::entrant) == 0)
            throw UsageError(Text::tr("%1 did not play in match %2. Its bots are: %3.")
                                 .arg(tournament.nameOf(entrant), QString::number(number), names.join(", ")));
        sources[entrant] = findOneEntrant(argument, rules, stop).source;
    }
    MatchRecord record = playMatchWith(path, number, sources, runOptions, stop);
    const std::optional<Divergence> divergence = firstDivergence(
        *rules.game, *transcriptOf(rules, names, stored, 0), *transcriptOf(rules, names, record, 0));
    const QString comparison =
        Text::tr("In the tournament: %1").arg(matchOutcome(tournament, stored)) + u'\n' +
        (divergence ? divergence->text : Text::tr("Every move is the same as before."));
    return {std::move(tournament), std::move(record),
            divergence ? std::optional(divergence->turn) : std::nullopt, comparison};
}

} // namespace ringside
