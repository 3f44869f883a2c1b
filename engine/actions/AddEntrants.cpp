#include "actions/AddEntrants.h"

#include "actions/LockedLadder.h"
#include "core/Names.h"
#include "core/Text.h"
#include "course/EntrantDecision.h"
#include "intake/LadderIdentity.h"
#include "run/check/EntrantCheck.h"

#include <QSet>

namespace ringside {
namespace {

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
        return Text::tr("%1 was withdrawn, so it was skipped. To bring it back, add it on its own.")
            .arg(entrant.name);
    default:
        return Text::tr("%1 is rejected. Its previous version, if any, keeps playing.").arg(entrant.name);
    }
}

std::vector<Addition> addEntrants(const QString& path, Intake intake, const RunOptions& runOptions,
                                  const std::stop_token& stop) {
    LockedLadder ladder(path);
    ladder.requireBetweenRounds();
    std::vector<Entrant>& entrants = intake.entrants;
    const std::vector<Entrant>& known = ladder.tournament.entrants();
    if (known.size() + entrants.size() > maxEntrants)
        throw Error(Text::tr("A tournament can have at most %1 bots, but this one has %2.")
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
    Action action{ActionKind::Enter, namesOfImports(intake.imports)};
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
            action.changes.push_back(ladder.change(Change::Kind::Join, id));
        }
        if (isKnown && isNewCode)
            action.changes.push_back(ladder.change(Change::Kind::NewVersion, id));
        entrant.isLatecomer = !isKnown || namesake->isLatecomer;
        if (isKnown) {
            entrant.submission.role = namesake->submission.role;
            entrant.submission.students = namesake->submission.students;
        }
        if (isKnown && isNewCode && entrant.ruling != namesake->ruling)
            action.rulings[id] = entrant.ruling;
        if (isNewCode)
            stored[id] = std::move(entrant);
    }
    ladder.file.addAction(action, {.newVersions = stored, .imports = intake.imports});
    return additions;
}

} // namespace ringside
