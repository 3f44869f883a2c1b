#include "store/HistoryRows.h"

#include "core/Error.h"
#include "core/Text.h"
#include "platform/UserName.h"
#include "store/EntrantRows.h"

#include <QDateTime>

namespace ringside {

namespace {

QString timeNow() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
}

void requireSoundHistory(bool isSound) {
    if (!isSound)
        throw Error(Text::tr("The tournament's history is damaged. Restore the file from a backup."));
}

QVariant replacementIdOf(const Database& database, const Regrade& regrade) {
    if (regrade.entrant)
        return *regrade.entrant;
    return regrade.replacement ? insertReplacement(database, *regrade.replacement) : QVariant();
}

Regrade regradeIn(const Database& database, const Statement& row) {
    const std::optional<int> bot = row.optionalInteger(5);
    return {row.text(1),
            row.text(2),
            row.text(3),
            row.optionalInteger(4) ? std::optional(row.decimal(4)) : std::nullopt,
            bot ? selectReplacement(database, *bot) : std::nullopt,
            bot >= 0 ? bot : std::nullopt};
}

} // namespace

void insertAction(const Database& database, const Action& action, std::optional<int> afterMatch) {
    database.run("INSERT INTO history VALUES (NULL, ?, coalesce(?, (SELECT max(last) FROM results), 0), ?, "
                 "?, ?, ?, 0, '', '')",
                 {keyOf(action.kind), afterMatch ? *afterMatch : QVariant(), timeNow(), userName(),
                  action.subject, action.reason});
    const QString ofAction = ", max(id) FROM history";
    for (const Change& change : action.changes)
        database.run("INSERT INTO changes SELECT NULL, ?, ?, ?, max(id), ? FROM history",
                     {static_cast<int>(change.kind), change.entrant, change.rounds, change.opponent});
    for (const Regrade& regrade : action.regrades)
        database.run("INSERT INTO regrades SELECT NULL, ?, ?, ?, ?, ?" + ofAction,
                     {regrade.studentKey, regrade.time, regrade.reason,
                      regrade.grade ? *regrade.grade : QVariant(), replacementIdOf(database, regrade)});
    for (const auto& [entrant, ruling] : action.rulings)
        database.run("INSERT INTO rulings SELECT ?, ?" + ofAction, {entrant, keyOf(ruling)});
    for (const auto& [match, entrant] : action.forfeits)
        database.run("INSERT INTO forfeits SELECT ?, ?" + ofAction, {match, entrant});
    for (const auto& [name, value] : action.settings)
        database.run("INSERT INTO setting_changes SELECT ?, ?, ?" + ofAction,
                     {name, value,
                      action.earlierSettings.contains(name) ? action.earlierSettings.at(name) : QString()});
    for (const EntrantChange& change : action.entrantChanges)
        database.run("INSERT INTO entrant_changes SELECT ?, ?, ?" + ofAction,
                     {change.entrant, static_cast<int>(change.kind), change.name});
}

void markUndone(const Database& database, int action, bool isUndone) {
    database.run("UPDATE history SET state = ?, undone_at = ?, undone_by = ? WHERE id = ?",
                 {static_cast<int>(isUndone ? Action::State::Redoable : Action::State::Done),
                  isUndone ? timeNow() : QString(), isUndone ? userName() : QString(), action});
}

History selectHistory(const Database& database) {
    History history;
    std::map<int, std::size_t> places;
    for (Statement row = database.run("SELECT id, kind, subject, after_match, time, user, reason, state, "
                                      "undone_at, undone_by FROM history ORDER BY id");
         row.next();) {
        places[row.integer(0)] = history.size();
        history.push_back({.kind = fromKey<ActionKind>(row.text(1)),
                           .subject = row.text(2),
                           .reason = row.text(6),
                           .afterMatch = row.integer(3),
                           .time = row.text(4),
                           .user = row.text(5),
                           .number = row.integer(0),
                           .state = static_cast<Action::State>(std::clamp(row.integer(7), 0, 2)),
                           .undoneAt = row.text(8),
                           .undoneBy = row.text(9)});
    }
    const auto actionOf = [&](const Statement& row) -> Action& {
        requireSoundHistory(places.contains(row.integer(0)));
        return history[places[row.integer(0)]];
    };
    Statement count = database.run("SELECT count(*) FROM entrants WHERE id >= 0");
    const int entrants = count.next() ? count.integer(0) : 0;
    // An action that was undone may be about an entrant that is gone.
    const auto entrantIn = [&](const Statement& row, int column = 1) {
        requireSoundHistory(actionOf(row).state != Action::State::Done ||
                            (row.integer(column) >= 0 && row.integer(column) < entrants));
        return row.integer(column);
    };

    for (Statement row =
             database.run("SELECT action, entrant, kind, rounds, opponent FROM changes ORDER BY id");
         row.next();) {
        requireSoundHistory(row.integer(2) >= 0 &&
                            row.integer(2) <= static_cast<int>(Change::Kind::LateMatches));
        Action& action = actionOf(row);
        action.changes.push_back({static_cast<Change::Kind>(row.integer(2)), action.afterMatch,
                                  entrantIn(row), row.integer(3), entrantIn(row, 4)});
    }
    for (Statement row = database.run(
             "SELECT action, student, time, reason, grade, replacement FROM regrades ORDER BY id");
         row.next();) {
        if (row.optionalInteger(5) >= 0)
            entrantIn(row, 5);
        actionOf(row).regrades.push_back(regradeIn(database, row));
    }
    for (Statement row = database.run("SELECT action, entrant, ruling FROM rulings"); row.next();)
        actionOf(row).rulings[entrantIn(row)] = fromKey<Ruling>(row.text(2));
    for (Statement row = database.run("SELECT action, entrant, number FROM forfeits"); row.next();)
        actionOf(row).forfeits[row.integer(2)] = entrantIn(row);
    for (Statement row = database.run("SELECT action, name, value, earlier FROM setting_changes");
         row.next();) {
        actionOf(row).settings[row.text(1)] = row.text(2);
        actionOf(row).earlierSettings[row.text(1)] = row.text(3);
    }
    for (Statement row =
             database.run("SELECT action, entrant, kind, name FROM entrant_changes ORDER BY rowid");
         row.next();) {
        requireSoundHistory(row.integer(2) >= 0 &&
                            row.integer(2) <= static_cast<int>(EntrantChange::Kind::ForRegrade));
        actionOf(row).entrantChanges.push_back(
            {entrantIn(row), static_cast<EntrantChange::Kind>(row.integer(2)), row.text(3)});
    }
    return history;
}

} // namespace ringside
