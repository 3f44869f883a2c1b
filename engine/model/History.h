#pragma once

#include "core/Match.h"
#include "core/Settings.h"
#include "model/Regrade.h"

#include <span>

namespace ringside {

/// What an action says of one entrant from then on.
struct EntrantChange {
    /// The values are stored: never change one.
    enum class Kind : std::uint8_t {
        Name = 0,
        Exempt = 1,
        Graded = 2,
        Disqualified = 3,
        Replaced = 4,
        ForRegrade = 5
    };

    EntrantId entrant = 0;
    Kind kind = Kind::Name;
    QString name;
};

/// One thing that was done to a tournament, with all that it changed. It is stored whole or not at all.
struct Action {
    /// The values are stored: never change one.
    enum class State : std::uint8_t { Done = 0, Redoable = 1, Discarded = 2 };

    ActionKind kind = ActionKind::Enter;
    /// The name of what it was done to or with: an entrant, a student or a file.
    QString subject;

    std::vector<Change> changes;
    std::vector<Regrade> regrades;
    std::map<EntrantId, Ruling> rulings;
    SettingValues settings;
    /// By number, the matches in which the game failed, and who was ruled to forfeit each.
    std::map<int, EntrantId> forfeits;
    std::vector<EntrantChange> entrantChanges;
    /// What `settings` were before.
    SettingValues earlierSettings;
    /// The organiser's.
    QString reason;

    // The store fills these in. A file of format 1 knows no user, and only a regrade's time.
    int afterMatch = 0;
    /// ISO 8601, in UTC.
    QString time;
    QString user;
    /// From 1, with those that were undone.
    int number = 0;
    State state = State::Done;
    QString undoneAt;
    QString undoneBy;
};

/// Oldest first. A tournament's rulings, regrades and changes of field all follow from it.
using History = std::vector<Action>;

/// Takes from earlier actions what went with the matches that a later one has removed.
History withoutVoidedEffects(History history);
/// With the rulings, names and absences that it gives them.
std::vector<Entrant> entrantsAfter(const History& history, std::vector<Entrant> entrants,
                                   const Settings& settings);

/// The latest of the `done` actions, which are undone as one: matches go with whatever asked for them. None
/// if only the tournament's creation is left.
std::span<const Action> nextToUndo(const History& done);
/// The same for the earliest of the `undone` that can be redone.
History nextToRedo(const History& undone);

/// "Renamed a bot: kim", for actions that are undone as one.
QString titleOf(std::span<const Action> actions);

} // namespace ringside
