#include "model/History.h"

#include "core/Names.h"
#include "core/Text.h"

#include <ranges>
#include <set>

namespace ringside {
namespace {

bool belongTogether(const Action& first, const Action& second) {
    if (second.kind == ActionKind::Play)
        return first.kind == ActionKind::AddRounds || first.kind == ActionKind::AddMatches ||
               first.kind == ActionKind::Replay ||
               (first.kind == ActionKind::Regrade && !first.entrantChanges.empty());
    // Format 1 has an action for each bot that was added, and knows no times.
    return first.kind == ActionKind::Enter && second.kind == ActionKind::Enter && first.number > 1 &&
           first.time.isEmpty() && second.time.isEmpty() && first.afterMatch == second.afterMatch;
}

void applyTo(Entrant& entrant, const EntrantChange& change, const Action& action) {
    using Kind = EntrantChange::Kind;
    if (change.kind == Kind::Disqualified) {
        entrant.absence = Absence::Disqualified;
        entrant.reasonForAbsence = action.reason;
    } else if (change.kind != Kind::Name) {
        entrant.submission.isExempt = change.kind != Kind::Graded;
    }
    if (change.kind == Kind::Replaced || change.kind == Kind::ForRegrade)
        entrant.absence = change.kind == Kind::Replaced ? Absence::Replaced : Absence::Regrade;
}

/// `keptOn` were replaced, but still have their places in the standings.
void giveNames(std::vector<Entrant>& entrants, const std::map<EntrantId, QString>& given,
               const std::set<EntrantId>& keptOn, bool usesStudents) {
    QStringList names;
    for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
        const Entrant& entrant = entrants[id];
        QString name = usesStudents && entrant.submission.isStudents()
                           ? tidyName(entrant.submission.joined(&Student::name))
                           : entrant.name;
        name = given.contains(id) ? given.at(id) : name;
        // Not translated, since commands and exports go by names.
        if ((entrant.absence == Absence::Replaced && !keptOn.contains(id)) ||
            entrant.absence == Absence::Regrade)
            name += " (" + keywordOf(entrant.absence).key + u')';
        if (std::ranges::any_of(keptOn, [&](EntrantId old) { return old < id && names[old] == name; }))
            name += " (new)";
        names << name;
    }
    // Until they are checked, namesakes may yet give themselves names.
    if (std::ranges::all_of(entrants, &Entrant::isChecked))
        names = distinctNames(names);
    for (auto name = names.begin(); Entrant & entrant : entrants) {
        if (*name != entrant.name)
            entrant.ownName = std::exchange(entrant.name, *name);
        ++name;
    }
}

} // namespace

History withoutVoidedEffects(History history) {
    int kept = std::numeric_limits<int>::max();
    int keptRulings = kept;
    bool isReplayed = false;
    for (Action& action : history | std::views::reverse) {
        action.afterMatch = kept = std::min(action.afterMatch, kept);
        if (isReplayed)
            action.changes.clear();
        for (Change& change : action.changes)
            change.afterMatch = kept;
        action.forfeits.erase(action.forfeits.upper_bound(keptRulings), action.forfeits.end());
        isReplayed |= action.kind == ActionKind::Replay;
        if (action.kind == ActionKind::Replay || action.kind == ActionKind::CancelRounds)
            keptRulings = kept;
    }
    return history;
}

std::vector<Entrant> entrantsAfter(const History& history, std::vector<Entrant> entrants,
                                   const Settings& settings) {
    std::map<EntrantId, QString> names;
    std::set<EntrantId> keptOn;
    for (const Action& action : history) {
        for (const auto& [id, ruling] : action.rulings)
            entrants[id].ruling = ruling;
        for (const Change& change : action.changes) {
            if (change.kind == Change::Kind::Withdraw || change.kind == Change::Kind::Join)
                entrants[change.entrant].absence =
                    change.kind == Change::Kind::Join ? Absence::None : Absence::Withdrawn;
            if (change.kind == Change::Kind::Replace && !change.voidsResults())
                keptOn.insert(change.entrant);
        }
        for (const EntrantChange& change : action.entrantChanges) {
            applyTo(entrants[change.entrant], change, action);
            if (change.kind == EntrantChange::Kind::Name)
                names[change.entrant] = change.name;
        }
    }
    giveNames(entrants, names, keptOn, settings.text("names") == u"students");
    return entrants;
}

std::span<const Action> nextToUndo(const History& done) {
    if (done.size() < 2)
        return {};
    auto first = done.end() - 1;
    while (first - done.begin() > 1 && belongTogether(first[-1], *first))
        --first;
    return {first, done.end()};
}

History nextToRedo(const History& undone) {
    History actions;
    for (const Action& action : undone) {
        if (action.state != Action::State::Redoable)
            continue;
        if (!actions.empty() && !belongTogether(actions.back(), action))
            break;
        actions.push_back(action);
    }
    return actions;
}

QString titleOf(std::span<const Action> actions) {
    const Action& action = actions.front();
    if (action.kind == ActionKind::AddRounds && !action.changes.empty())
        return actions.size() > 1
                   ? Text::tr("Played %n more round(s)", nullptr, action.changes.front().rounds)
                   : Text::tr("Added %n round(s)", nullptr, action.changes.front().rounds);
    QStringList subjects{action.subject};
    for (const auto& [name, value] : action.settings)
        subjects << name;
    subjects.removeAll(QString());
    const QString label = keywordOf(action.kind).label;
    return subjects.isEmpty() ? label : Text::tr("%1: %2").arg(label, shortList(subjects, 3));
}

} // namespace ringside
