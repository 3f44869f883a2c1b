#include "actions/AddToLadder.h"

#include "core/Names.h"
#include "course/EntrantDecision.h"
#include "intake/LadderIdentity.h"
#include "run/check/EntrantCheck.h"

#include <QSet>

namespace ringside {
namespace {

using Outcome = Addition::Outcome;

/// No name is taken from an entrant of the ladder: a newcomer's is numbered, and a known one keeps its old
/// one.
void giveLadderNames(std::vector<Entrant>& added, const std::vector<std::optional<EntrantId>>& knownIds,
                     const Tournament& ladder) {
    QSet<QString> taken;
    for (const Entrant& entrant : ladder.entrants())
        taken << entrant.name << entrant.storedName();
    for (auto knownId = knownIds.begin(); Entrant & entrant : added) {
        const std::optional<EntrantId> id = *knownId++;
        if (id && (taken.contains(entrant.name) || !ladder.plays(entrant) ||
                   ladder.entrants()[*id].source.isSameBotAs(entrant.source)))
            entrant.name = ladder.entrants()[*id].storedName();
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

struct LadderUpdate {
    const LockedTournament& ladder;
    /// The whole folder is added again every week, so only a bot by itself comes back unchanged.
    bool isWholeFolder;
    Action action;
    ActionData data;
    std::vector<EntrantId> active = ladder.tournament.schedule()->ladderState().order;
    EntrantId nextId = static_cast<EntrantId>(ladder.tournament.entrants().size());

    void store(EntrantId id, const Entrant& entrant) {
        data.newVersions[id] = entrant;
        data.uploads.push_back({id, entrant});
    }

    Outcome addNewcomer(Entrant entrant) {
        if (!ladder.tournament.plays(entrant)) {
            data.uploads.push_back({{}, entrant, Upload::Kind::Rejected});
            return Outcome::Rejected;
        }
        entrant.isLatecomer = true;
        action.changes.push_back(ladder.change(Change::Kind::Join, nextId));
        store(nextId++, entrant);
        return Outcome::JoinedLadder;
    }

    Outcome update(EntrantId id, Entrant entrant) {
        const Entrant& known = ladder.tournament.entrants()[id];
        if (known.absence == Absence::Disqualified || !ladder.tournament.plays(entrant)) {
            if (!known.source.isSameBotAs(entrant.source))
                data.uploads.push_back({id, entrant, Upload::Kind::Rejected});
            return known.absence == Absence::Disqualified ? Outcome::Disqualified : Outcome::Rejected;
        }
        const bool isNewCode = !known.isBuilt || !known.source.isSameBotAs(entrant.source);
        const bool isActive = std::ranges::count(active, id) > 0;
        if (!isNewCode && (isActive || (isWholeFolder && ladder.tournament.plays(known))))
            return isActive ? Outcome::Unchanged : Outcome::StaysOut;
        if (!isActive)
            action.changes.push_back(ladder.change(Change::Kind::Join, id));
        if (isNewCode) {
            action.changes.push_back(ladder.change(Change::Kind::NewVersion, id));
            entrant.isLatecomer = known.isLatecomer;
            entrant.submission.role = known.submission.role;
            entrant.submission.students = known.submission.students;
            if (entrant.ruling != known.ruling)
                action.rulings[id] = entrant.ruling;
            store(id, entrant);
        }
        return isActive ? Outcome::NewVersion : Outcome::JoinedLadder;
    }
};

} // namespace

std::vector<Addition> addToLadder(LockedTournament& ladder, Intake intake,
                                  std::vector<std::optional<EntrantId>> knownIds,
                                  const RunOptions& runOptions, const std::stop_token& stop) {
    ladder.requireBetweenRounds();
    std::vector<Entrant>& entrants = intake.entrants;
    const std::vector<Entrant>& known = ladder.tournament.entrants();
    // As the bots give them, before namesakes are numbered.
    std::vector<QString> ownNames(entrants.size());
    checkEntrants(entrants, ladder.tournament.rules(), runOptions, stop,
                  [&](EntrantId index, const Entrant& entrant) { ownNames[index] = entrant.name; });
    for (std::size_t index = 0; index < entrants.size(); ++index)
        entrants[index].name = ownNames[index];
    if (knownIds.empty())
        knownIds = knownEntrantsFor(entrants, known);
    giveLadderNames(entrants, knownIds, ladder.tournament);
    keepKnownStudents(entrants, knownIds, known);

    LadderUpdate update{
        ladder,
        entrants.size() > 1,
        {ActionKind::Enter, intake.imports.empty() ? entrants.front().name : namesOfImports(intake.imports)},
        {.imports = intake.imports}};
    std::vector<Addition> additions;
    for (auto knownId = knownIds.begin(); Entrant & entrant : entrants) {
        const std::optional<EntrantId> id = *knownId++;
        const Outcome outcome = id ? update.update(*id, entrant) : update.addNewcomer(entrant);
        if (id && !known[*id].ownName.isEmpty())
            entrant.name = known[*id].name;
        additions.push_back({entrant, outcome});
    }
    ladder.commit(update.action, update.data);
    return additions;
}

} // namespace ringside
