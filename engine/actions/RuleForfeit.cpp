#include "actions/RuleForfeit.h"

#include "actions/LockedTournament.h"
#include "core/Error.h"
#include "core/Text.h"
#include "run/RuledResults.h"

namespace ringside {

QString ruleForfeit(const FileToChange& target, EntrantId entrant, std::optional<int> match) {
    LockedTournament locked(target);
    const Tournament& tournament = locked.tournament;
    Action action{ActionKind::Forfeit, tournament.nameOf(entrant)};
    ActionData data;
    for (const MatchRecord& waiting : tournament.waitingMatches()) {
        const int number = waiting.result.slot.number;
        if (number == match.value_or(number) &&
            std::ranges::count(waiting.result.seats, entrant, &SeatResult::entrant) > 0) {
            action.forfeits[number] = entrant;
            data.heldMatches.push_back(forfeitedBy(
                entrant, waiting,
                Text::deferred("the game failed, and the organiser ruled that this bot caused it")));
        }
    }
    if (action.forfeits.empty())
        throw UsageError(Text::tr("%1 has no such match waiting for a decision.").arg(action.subject));
    locked.commit(action, data);
    return Text::tr("%1 forfeits %n match(es).", nullptr, static_cast<int>(action.forfeits.size()))
        .arg(action.subject);
}

} // namespace ringside
