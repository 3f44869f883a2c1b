#include "actions/CreateTournament.h"

#include "model/Fillers.h"
#include "store/TournamentFile.h"

namespace ringside {

void requireCreatable(const QString& path) {
    TournamentFile::requireCreatable(path);
}

void createTournament(const QString& path, const Rules& rules, const std::vector<Entrant>& entrants,
                      const std::vector<Import>& imports) {
    const Tournament unplayed(rules, withFillers(rules, entrants));
    unplayed.requirePlayableField();
    TournamentFile::create(path, rules, unplayed.entrants(), imports);
}

} // namespace ringside
