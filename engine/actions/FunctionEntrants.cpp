#include "actions/FunctionEntrants.h"

#include "bots/roshambo/RoshamboInterface.h"

namespace ringside {

Entrant functionOf(Entrant whole, const QString& function) {
    whole.name = function;
    whole.origin = whole.origin.section(u'#', 0, whole.source.function.isEmpty() ? -1 : -2) + u'#' + function;
    whole.source.interface = Interface::Roshambo;
    whole.source.function = function;
    whole.submission = {};
    return whole;
}

std::vector<Entrant> withFunctionsApart(const std::vector<Entrant>& entrants) {
    std::vector<Entrant> apart;
    for (const Entrant& entrant : entrants) {
        const BotSource& source = entrant.source;
        // A download has one entrant for each student.
        const bool mayHoldSeveral = source.interface == Interface::Roshambo && source.entryFile() &&
                                    entrant.submission.system.isEmpty();
        const QStringList functions =
            mayHoldSeveral ? likelyRoshamboBots(*source.entryFile()) : QStringList();
        if (functions.size() < 2)
            apart.push_back(entrant);
        for (const QString& function : functions.size() < 2 ? QStringList() : functions) {
            apart.push_back(functionOf(entrant, function));
            if (entrant.submission.role == Submission::Role::Student)
                apart.back().submission = {entrant.submission.role, entrant.submission.students};
        }
    }
    return apart;
}

} // namespace ringside
