#include "actions/DecideOnEntrant.h"

#include "core/Text.h"
#include "run/check/EntrantCheck.h"
#include "store/TournamentFile.h"

namespace ringside {

std::vector<Entrant> decide(const QString& path, const EntrantDecision& decision,
                            const RunOptions& runOptions, const std::stop_token& stop) {
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load();
    if (tournament.hasBegun())
        throw Error(Text::tr("%1 has already started, so its bots cannot be changed. To change a student's "
                             "grade, use a regrade.")
                        .arg(path));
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
    file.addAction(action, {changedEntrants(tournament.entrants(), entrants)});
    return affected;
}

} // namespace ringside
