#include "actions/LadderActions.h"

#include "core/Names.h"
#include "core/Text.h"
#include "course/EntrantDecision.h"
#include "intake/LadderIdentity.h"
#include "run/GameFiles.h"
#include "store/TournamentFile.h"

#include <algorithm>

namespace ringside {
namespace {

/// A ladder's file, locked and loaded.
struct OpenLadder {
    explicit OpenLadder(const QString& path)
        : file(path, TournamentFile::Access::Write), tournament(file.load()) {
        if (!tournament.rules().format->takesChanges())
            throw Error(Text::tr("Only a ladder can be changed, and the format of %1 is %2.")
                            .arg(path, tournament.rules().format->name()));
        if (!tournament.schedule())
            throw Error(
                Text::tr("The entrants of %1 have not passed their check yet. Resume it first.").arg(path));
        active = tournament.schedule()->ladderState().order;
    }

    void requireBetweenRounds() const {
        if (!tournament.schedule()->isBetweenRounds())
            throw Error(Text::tr("A round is partly played. Finish it first, then change the field."));
    }

    Change change(Change::Kind kind, EntrantId entrant, int rounds = 0) const {
        return {kind, static_cast<int>(tournament.results().size()), entrant, rounds};
    }
    bool isActive(EntrantId entrant) const { return std::ranges::find(active, entrant) != active.end(); }

    TournamentFile file;
    Tournament tournament;
    std::vector<EntrantId> active;
};

bool isSameBot(const BotSource& one, const BotSource& other) {
    return one.entry == other.entry && one.function == other.function && one.files == other.files &&
           std::ranges::equal(one.members, other.members, isSameBot);
}

/// No name is taken from an entrant of the ladder: a newcomer's is numbered, and a known one keeps its old
/// one.
void giveLadderNames(std::vector<Entrant>& added, const std::vector<std::optional<EntrantId>>& knownIds,
                     const Tournament& ladder) {
    QSet<QString> taken;
    for (const Entrant& entrant : ladder.entrants())
        taken << entrant.name;
    for (auto knownId = knownIds.begin(); Entrant & entrant : added) {
        const std::optional<EntrantId> id = *knownId++;
        if (id && (taken.contains(entrant.name) || !ladder.plays(entrant) ||
                   isSameBot(ladder.entrants()[*id].source, entrant.source)))
            entrant.name = ladder.nameOf(*id);
        else if (taken.contains(entrant.name))
            entrant.name = distinctNames(taken.values() << entrant.name).last();
        taken << entrant.name;
    }
}

/// A known student's further bot is theirs too, though its folder is somewhere else this time.
void keepKnownStudents(std::vector<Entrant>& added, const std::vector<std::optional<EntrantId>>& knownIds,
                       const std::vector<Entrant>& known) {
    for (const auto& [owner, own] : entrantsByOwner(added)) {
        const auto matched =
            std::ranges::find_if(own, [&](EntrantId id) { return knownIds[id].has_value(); });
        for (const EntrantId id : matched == own.end() ? std::vector<EntrantId>() : own)
            added[id].submission.students = known[knownIds[*matched].value_or(0)].submission.students;
    }
}

} // namespace

QString Addition::summary() const {
    switch (outcome) {
    case Outcome::Joined:
        return Text::tr("%1 joins at the bottom.").arg(entrant.name);
    case Outcome::NewVersion:
        return Text::tr("%1 has a new version.").arg(entrant.name);
    case Outcome::Unchanged:
        return Text::tr("%1 is unchanged.").arg(entrant.name);
    case Outcome::StaysOut:
        return Text::tr("%1 has withdrawn, and stays out. Add it by itself to bring it back.")
            .arg(entrant.name);
    default:
        return Text::tr("%1 is rejected. If it has an earlier version, that stays.").arg(entrant.name);
    }
}

std::vector<Addition> addEntrants(const QString& path, Intake intake, const RunOptions& runOptions,
                                  const std::stop_token& stop) {
    OpenLadder ladder(path);
    ladder.requireBetweenRounds();
    std::vector<Entrant>& entrants = intake.entrants;
    const std::vector<Entrant>& known = ladder.tournament.entrants();
    if (known.size() + entrants.size() > maxEntrants)
        throw Error(Text::tr("A tournament holds at most %1 entrants, and this one has %2.")
                        .arg(maxEntrants)
                        .arg(known.size() + entrants.size()));
    // As the bots give them, before namesakes are numbered.
    std::vector<QString> ownNames(entrants.size());
    checkEntrants(entrants, ladder.tournament.rules(), runOptions, stop,
                  [&](EntrantId index, const Entrant& entrant) { ownNames[index] = entrant.name; });
    for (std::size_t index = 0; index < entrants.size(); ++index)
        entrants[index].name = ownNames[index];
    const std::vector<std::optional<EntrantId>> knownIds = knownEntrantsFor(entrants, known);
    giveLadderNames(entrants, knownIds, ladder.tournament);
    keepKnownStudents(entrants, knownIds, known);

    std::vector<Addition> additions;
    std::vector<Change> changes;
    std::map<EntrantId, Entrant> stored;
    auto nextId = static_cast<EntrantId>(known.size());
    for (auto knownId = knownIds.begin(); Entrant & entrant : entrants) {
        const auto namesake = known.begin() + knownId++->value_or(known.size());
        Addition& addition = additions.emplace_back(Addition{entrant, Addition::Outcome::Rejected});
        if (!ladder.tournament.plays(entrant))
            continue;
        const bool isKnown = namesake != known.end();
        const EntrantId id = isKnown ? static_cast<EntrantId>(namesake - known.begin()) : nextId++;
        const bool isNewCode = !isKnown || !namesake->isBuilt || !isSameBot(namesake->source, entrant.source);
        addition.outcome = isNewCode ? Addition::Outcome::NewVersion : Addition::Outcome::Unchanged;
        // The whole folder is added again every week.
        if (!ladder.isActive(id) && !isNewCode && entrants.size() > 1 && ladder.tournament.plays(*namesake)) {
            addition.outcome = Addition::Outcome::StaysOut;
        } else if (!ladder.isActive(id)) {
            addition.outcome = Addition::Outcome::Joined;
            changes.push_back(ladder.change(Change::Kind::Join, id));
        }
        if (isKnown && isNewCode)
            changes.push_back(ladder.change(Change::Kind::NewVersion, id));
        entrant.isLatecomer = !isKnown || namesake->isLatecomer;
        if (isKnown) {
            entrant.submission.role = namesake->submission.role;
            entrant.submission.students = namesake->submission.students;
        }
        if (isNewCode)
            stored[id] = std::move(entrant);
    }
    ladder.file.amend(changes, stored, intake.imports);
    return additions;
}

void withdrawEntrant(const QString& path, const QString& name) {
    OpenLadder ladder(path);
    ladder.requireBetweenRounds();
    QStringList names;
    for (const EntrantId entrant : ladder.active)
        names << ladder.tournament.nameOf(entrant);
    if (!names.contains(name) && std::ranges::count(ladder.tournament.entrants(), name, &Entrant::name) > 0)
        throw UsageError(Text::tr("%1 is off the ladder already.").arg(name));
    if (!names.contains(name))
        throw UsageError(Text::tr("Nobody on the ladder is called \"%1\". Did you mean \"%2\"?")
                             .arg(name, nearestName(name, names)));
    if (const int min = std::max(ladder.tournament.rules().tableSize().min, 2); names.size() <= min)
        throw Error(Text::tr("The ladder needs at least %1 entrants. Add another before %2 withdraws.")
                        .arg(QString::number(min), name));
    ladder.file.amend({ladder.change(Change::Kind::Withdraw, ladder.active[names.indexOf(name)])}, {});
}

void addRounds(const QString& path, int rounds) {
    OpenLadder ladder(path);
    const Change change = ladder.change(Change::Kind::MoreRounds, 0, rounds);
    ladder.tournament.amend(change);
    if (const QString problem = matchCountProblem(ladder.tournament.schedule()->expectedMatches());
        !problem.isEmpty())
        throw UsageError(problem);
    ladder.file.amend({change}, {});
}

void replaceReferee(const QString& path, const SettingValues& changed) {
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load(Tournament::Keeps::Standings);
    for (const auto& [name, value] : changed) {
        if (!tournament.rules().game->program() || !name.startsWith("referee"))
            throw UsageError(Text::tr("%1 cannot be changed now. Only a referee's settings can.").arg(name));
    }
    file.storeReferee(withGameFiles(tournament.rules().with(changed)));
    // Their trials were under the old one.
    std::vector<Entrant> entrants = tournament.entrants();
    for (Entrant& entrant : entrants)
        entrant.isChecked = false;
    if (!tournament.hasBegun())
        file.storeChecks(entrants);
}

} // namespace ringside
