#include "actions/LateMatches.h"

#include "model/Fillers.h"

namespace ringside {

std::vector<Change> lateMatchesOf(EntrantId entrant, const Tournament& tournament, const Rules& rules) {
    const StageRules first = rules.stage(0);
    std::vector<Change> changes;
    if (!first.settings.values().contains("repeats") ||
        (!first.format->hasBaselines() && rules.settings.text("grade-baselines").isEmpty()))
        return changes;
    for (EntrantId id = 0; id < std::ssize(tournament.entrants()); ++id) {
        if (const Entrant& guest = tournament.entrants()[id];
            !guest.submission.isStudents() && !isFiller(guest) && guest.absence == Absence::None)
            changes.push_back({Change::Kind::LateMatches, static_cast<int>(tournament.results().size()),
                               entrant, first.settings.integer("repeats"), id});
    }
    return changes;
}

} // namespace ringside
