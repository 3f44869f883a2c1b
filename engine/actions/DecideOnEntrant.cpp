#include "actions/DecideOnEntrant.h"

#include "actions/LockedTournament.h"
#include "core/Text.h"
#include "run/check/EntrantCheck.h"

namespace ringside {

std::vector<Entrant> decide(const FileToChange& target, const EntrantDecision& decision,
                            const RunOptions& runOptions, const std::stop_token& stop) {
    LockedTournament locked(target);
    const Tournament& tournament = locked.tournament;
    if (tournament.hasBegun())
        throw Error(Text::tr("%1 has already started. You can still replace or disqualify a bot, regrade a "
                             "student, or undo the matches.")
                        .arg(target.path));
    std::vector<Entrant> entrants = tournament.entrants();
    decision.applyTo(entrants);
    if (!std::ranges::all_of(entrants, &Entrant::isChecked))
        checkEntrants(entrants, tournament.rules(), runOptions, stop);
    Action action{ActionKind::Decide, tournament.nameOf(decision.entrant)};
    std::vector<Entrant> affected;
    for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
        const Entrant& before = tournament.entrants()[id];
        if (entrants[id].ruling != before.ruling)
            action.rulings[id] = entrants[id].ruling;
        const Version* version = entrants[id].submission.version();
        if (id == decision.entrant || (version && version->evidence == Version::Evidence::Picked &&
                                       *version != *before.submission.version()))
            affected.push_back(entrants[id]);
    }
    locked.commit(action, {changedEntrants(tournament.entrants(), entrants)});
    return affected;
}

} // namespace ringside
