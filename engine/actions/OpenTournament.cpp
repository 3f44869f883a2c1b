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

void saveCopy(const QString& path, const QString& copyPath) {
    TournamentFile::copy(path, copyPath);
}

} // namespace ringside
