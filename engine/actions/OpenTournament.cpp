#include "actions/OpenTournament.h"

#include "store/TournamentFile.h"

namespace ringside {

bool isTournamentFile(const QString& path) {
    return TournamentFile::isTournament(path);
}

Tournament openTournament(const QString& path, Tournament::Keeps keeps) {
    return TournamentFile(path, TournamentFile::Access::Read).load(keeps);
}

MatchRecord readMatch(const QString& path, const MatchResult& result) {
    return TournamentFile(path, TournamentFile::Access::Read).record(result);
}

} // namespace ringside
