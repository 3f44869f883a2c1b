#include "actions/ComputeOdds.h"

#include "actions/OpenTournament.h"
#include "store/TournamentFile.h"

namespace ringside {

ComputedOdds computeAndStoreOdds(const QString& path, const OddsPlan& plan, const RunOptions& runOptions,
                                 const std::stop_token& stop, const OddsProgress& progress) {
    const Odds odds = computeOdds(openTournament(path), plan, runOptions, stop, progress);
    try {
        TournamentFile(path, TournamentFile::Access::Write).storeOdds(odds);
        return {odds, true};
    } catch (const Error&) {
        return {odds, false};
    }
}

} // namespace ringside
