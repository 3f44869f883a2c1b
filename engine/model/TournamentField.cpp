// The part of Tournament that says who plays, and whether the rules suit them.
#include "core/Names.h"
#include "core/Text.h"
#include "model/Fillers.h"
#include "model/Rubric.h"
#include "model/Tournament.h"

#include <algorithm>

namespace ringside {

QString matchCountProblem(qint64 matches) {
    return matches > maxMatches
               ? Text::tr("A tournament can have at most %1 matches, but these settings need %2.")
                     .arg(maxMatches)
                     .arg(matches)
               : QString();
}

bool Tournament::startsInField(EntrantId entrant) const {
    // One that was rejected at first, and whose later version plays, has joined.
    const auto first = std::ranges::find_if(m_changes, [entrant](const Change& change) {
        return change.altersField() && change.entrant == entrant;
    });
    return !m_entrants[entrant].isLatecomer && !hasLeftBeforePlay(entrant) &&
           (first == m_changes.end() || first->kind != Change::Kind::Join);
}

bool Tournament::hasLeftBeforePlay(EntrantId entrant) const {
    const Absence absence = m_entrants[entrant].absence;
    return absence != Absence::None && absence != Absence::Withdrawn &&
           std::ranges::none_of(m_changes, [entrant](const Change& change) {
               return change.removesEntrant() && change.entrant == entrant;
           });
}

std::vector<EntrantId> Tournament::field() const {
    std::vector<EntrantId> field;
    for (EntrantId entrant = 0; entrant < std::ssize(m_entrants); ++entrant) {
        if (plays(m_entrants[entrant]) && startsInField(entrant))
            field.push_back(entrant);
    }
    return withFillersLast(std::move(field));
}

std::vector<EntrantId> Tournament::withFillersLast(std::vector<EntrantId> field) const {
    std::ranges::stable_partition(field,
                                  [this](EntrantId entrant) { return !isFiller(m_entrants[entrant]); });
    return field;
}

std::vector<EntrantId> Tournament::expectedField() const {
    std::vector<EntrantId> field;
    for (EntrantId id = 0; id < std::ssize(m_entrants); ++id) {
        if (const Entrant& entrant = m_entrants[id];
            !entrant.isLatecomer && !hasLeftBeforePlay(id) && (!entrant.isChecked || plays(entrant)) &&
            (!isFiller(entrant) || entrant.ruling != Ruling::Rejected))
            field.push_back(id);
    }
    return withFillersLast(std::move(field));
}

int Tournament::fillerCount() const {
    return static_cast<int>(std::ranges::count_if(m_entrants, [this](const Entrant& entrant) {
        return isFiller(entrant) && entrant.ruling != Ruling::Rejected &&
               (!entrant.isChecked || plays(entrant));
    }));
}

QString Tournament::sizeProblem() const {
    const QString size = QString::number(expectedFieldSize());
    const auto [min, max] = rulesAfter(0).tableSize();
    const QString title = m_rules->game->title();
    if (expectedFieldSize() < min)
        return Text::tr("%1 needs at least %2 bots that can play, but this tournament has %3.")
            .arg(title, QString::number(min), size);
    if (max < min)
        return Text::tr("There are too many copies of each bot for a match of %1. Use fewer copies.")
            .arg(title);
    if (m_entrants.size() > maxEntrants)
        return Text::tr("A tournament can have at most %1 bots, but this one has %2.")
            .arg(maxEntrants)
            .arg(m_entrants.size());
    // Until the check is done, some may still drop out.
    if (isChecked() && m_rules->format->seatsEveryoneTogether() && expectedFieldSize() > max)
        return Text::tr(
                   "With these settings, a match of %1 can have at most %2 bots, but this tournament has %3.")
            .arg(title, QString::number(max), size);
    return {};
}

QString Tournament::settingsProblem() const {
    const Rules& rules = rulesAfter(0);
    if (rules.format->seatsOnlyTwo() && rules.seats().max != 2)
        return Text::tr("The format %1 needs two players per match, not %2.")
            .arg(rules.format->name())
            .arg(rules.seats().max);
    const auto entered = static_cast<int>(std::ranges::count(m_entrants, false, &Entrant::isLatecomer));
    const int atTable = std::min(expectedFieldSize(), rules.tableSize().max);
    const PairingSetup setup = setupFor(expectedField(), rules);
    if (QString problem = rules.format->problem(setup); !problem.isEmpty())
        return problem;
    const qint64 matches = rules.format->start(setup)->expectedMatches();
    return matches > maxMatches
               ? matchCountProblem(matches)
               : rules.game->seatingProblem(rules.settings, entered, atTable * rules.copies());
}

QString Tournament::rubricProblem(const Settings& rubric) const {
    QStringList guests;
    bool mayBeRenamed = false;
    for (const Entrant& entrant : m_entrants) {
        if (entrant.submission.isStudents() || isFiller(entrant) || entrant.absence == Absence::Replaced)
            continue;
        guests << entrant.name;
        mayBeRenamed |= !entrant.isChecked && !entrant.source.files.empty();
    }
    for (const BaselineStep& step : baselineStepsOf(rubric.text("grade-baselines"))) {
        const std::optional<EntrantId> guest = baselineNamed(m_entrants, step.baseline);
        // A bot may give its own name once it is built.
        if (!guest && mayBeRenamed)
            continue;
        if (!guest)
            return Text::tr("grade-baselines names \"%1\", but no guest or built-in bot of that name is in "
                            "the tournament.")
                       .arg(step.baseline) +
                   (guests.isEmpty() ? QString() : u' ' + suggestion(step.baseline, guests).text());
        if ((m_entrants[*guest].isChecked && !plays(m_entrants[*guest])) ||
            m_entrants[*guest].absence == Absence::Disqualified)
            return Text::tr("grade-baselines names %1, which is rejected and does not play.")
                .arg(nameOf(*guest));
        if (fieldProblem().isEmpty() &&
            !m_rules->format->hasAllMeet(setupFor(expectedField(), *m_rules), *guest))
            return Text::tr("grade-baselines needs every student to play %1, which this format does not "
                            "ensure. Begin with baselines or a round robin.")
                .arg(nameOf(*guest));
    }
    return {};
}

QString Tournament::fieldProblem() const {
    return sizeProblem().isEmpty() ? settingsProblem() : sizeProblem();
}

void Tournament::requirePlayableField() const {
    if (const QString problem = sizeProblem(); !problem.isEmpty())
        throw UnplayableField(problem);
    if (const QString problem = settingsProblem(); !problem.isEmpty())
        throw UsageError(problem);
    // A baseline may have been disqualified since.
    if (const QString problem = hasBegun() ? QString() : rubricProblem(m_rules->settings); !problem.isEmpty())
        throw UsageError(problem);
}

} // namespace ringside
