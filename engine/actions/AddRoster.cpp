#include "actions/AddRoster.h"

#include "actions/LockedTournament.h"
#include "course/CsvSheet.h"
#include "course/EntrantDecision.h"
#include "course/Roster.h"

#include <QFileInfo>

namespace ringside {

QString addRoster(const FileToChange& target, const QString& rosterPath) {
    LockedTournament locked(target);
    const Tournament& tournament = locked.tournament;
    std::vector<Entrant> entrants = tournament.entrants();
    const QString report = applyRoster(CsvSheet::readFile(rosterPath), rosterPath, entrants);
    std::vector<Regrade> takenOver;
    for (const auto& [owner, own] : entrantsByOwner(tournament.entrants())) {
        const std::vector<Student>& before = tournament.entrants()[own.front()].submission.students;
        for (const Regrade& regrade : tournament.regrades()) {
            const bool isOfWholeGroup = regrade.studentKey == owner && before.front().group.isEmpty();
            for (const Student& member :
                 isOfWholeGroup ? entrants[own.front()].submission.students : std::vector<Student>()) {
                if (member.key != owner)
                    takenOver.emplace_back(regrade).studentKey = member.key;
            }
        }
    }
    locked.commit(
        {.kind = ActionKind::AddRoster, .subject = QFileInfo(rosterPath).fileName(), .regrades = takenOver},
        {changedEntrants(tournament.entrants(), entrants)});
    return report;
}

} // namespace ringside
