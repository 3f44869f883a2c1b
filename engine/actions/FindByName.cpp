#include "actions/FindByName.h"

#include "core/Text.h"
#include "course/Grades.h"

namespace ringside {

EntrantId entrantCalled(const Tournament& tournament, const QString& name) {
    QStringList names;
    for (const Entrant& entrant : tournament.entrants())
        names << entrant.name;
    const auto named = static_cast<EntrantId>(names.indexOf(name));
    const auto hasThatId = [&](const Entrant& entrant) {
        return entrant.submission.isGraded() &&
               std::ranges::count(entrant.submission.students, name, &Student::id) > 0;
    };
    // A bot may give itself another student's id as its name.
    if (named >= 0 &&
        (hasThatId(tournament.entrants()[named]) || std::ranges::none_of(tournament.entrants(), hasThatId)))
        return named;
    if (hasStudents(tournament))
        return findStudent(tournament, name).entrant;
    throw UsageError(
        Text::tr("There is no bot named \"%1\". Did you mean \"%2\"?").arg(name, nearestName(name, names)));
}

} // namespace ringside
