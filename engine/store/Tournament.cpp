#include "store/Tournament.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>

namespace ringside {

QString fieldProblem(const Rules& rules, qsizetype entrants) {
    const int fewest = rules.game->seats().fewest;
    if (entrants < fewest) {
        return Text::tr("%1 needs at least %2 entrants that can play, and this tournament has %3.")
            .arg(rules.game->title(), QString::number(fewest), QString::number(entrants));
    }
    if (entrants > mostEntrants)
        return Text::tr("A tournament holds at most %1 entrants, and this one has %2.")
            .arg(mostEntrants)
            .arg(entrants);
    return {};
}

void requireFieldSize(const Rules& rules, qsizetype entrants) {
    if (const QString problem = fieldProblem(rules, entrants); !problem.isEmpty())
        throw UnplayableField(problem);
}

Tournament::Tournament(Rules rules, std::vector<Entrant> entrants)
    : m_rules(std::make_unique<Rules>(std::move(rules))), m_entrants(std::move(entrants)) {
    const PairingSetup setup{field(), m_rules->game->seats(), &m_rules->settings, m_rules->seed};
    if (isChecked() && fieldProblem(*m_rules, std::ssize(setup.field)).isEmpty())
        m_schedule = std::make_unique<Schedule>(m_rules->format->start(setup));
}

QStringList Tournament::namesIn(const MatchResult& result) const {
    QStringList names;
    for (const SeatResult& seat : result.seats)
        names << nameOf(seat.entrant);
    return distinctNames(names);
}

bool Tournament::isChecked() const {
    return std::ranges::all_of(m_entrants, &Entrant::isChecked);
}

bool Tournament::plays(const Entrant& entrant) const {
    return entrant.isBuilt &&
           (entrant.status() != Status::Rejected || m_rules->settings.text("admit") == u"all");
}

std::vector<EntrantId> Tournament::field() const {
    std::vector<EntrantId> field;
    for (EntrantId entrant = 0; entrant < std::ssize(m_entrants); ++entrant) {
        if (plays(m_entrants[entrant]))
            field.push_back(entrant);
    }
    return field;
}

void Tournament::requirePlayableField() const {
    requireFieldSize(*m_rules, std::ssize(field()));
}

void Tournament::record(MatchResult result) {
    if (!m_schedule)
        throw Error(Text::tr("Match %1 does not fit the schedule.").arg(result.slot.number));
    m_schedule->record(result);
    m_results.push_back(std::move(result));
}

} // namespace ringside
