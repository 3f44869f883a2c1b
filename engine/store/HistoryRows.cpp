#include "store/HistoryRows.h"

#include "core/Error.h"
#include "core/Text.h"
#include "platform/UserName.h"
#include "store/EntrantRows.h"

#include <QDateTime>

namespace ringside {

void insertAction(const Database& database, const Action& action) {
    database.run(
        "INSERT INTO history VALUES (NULL, ?, (SELECT coalesce(max(last), 0) FROM results), ?, ?, ?)",
        {keyOf(action.kind), QDateTime::currentDateTimeUtc().toString(Qt::ISODate), userName(),
         action.subject});
    const QString ofAction = ", max(id) FROM history";
    for (const Change& change : action.changes)
        database.run("INSERT INTO changes SELECT NULL, ?, ?, ?, max(id), ? FROM history",
                     {static_cast<int>(change.kind), change.entrant, change.rounds, change.opponent});
    for (const Regrade& regrade : action.regrades)
        database.run("INSERT INTO regrades SELECT NULL, ?, ?, ?, ?, ?" + ofAction,
                     {regrade.studentKey, regrade.time, regrade.reason,
                      regrade.grade ? *regrade.grade : QVariant(),
                      regrade.replacement ? insertReplacement(database, *regrade.replacement) : QVariant()});
    for (const auto& [entrant, ruling] : action.rulings)
        database.run("INSERT INTO rulings SELECT ?, ?" + ofAction, {entrant, keyOf(ruling)});
    for (const auto& [match, entrant] : action.forfeits)
        database.run("INSERT INTO forfeits SELECT ?, ?" + ofAction, {match, entrant});
    for (const auto& [name, value] : action.settings)
        database.run("INSERT INTO setting_changes SELECT ?, ?" + ofAction, {name, value});
}

History selectHistory(const Database& database) {
    History history;
    std::map<int, std::size_t> places;
    for (Statement row =
             database.run("SELECT id, kind, subject, after_match, time, user FROM history ORDER BY id");
         row.next();) {
        places[row.integer(0)] = history.size();
        history.push_back({.kind = fromKey<ActionKind>(row.text(1)),
                           .subject = row.text(2),
                           .afterMatch = row.integer(3),
                           .time = row.text(4),
                           .user = row.text(5)});
    }
    const auto require = [](bool isSound) {
        if (!isSound)
            throw Error(Text::tr("The tournament's history is damaged. Restore the file from a backup."));
    };
    const auto actionOf = [&](const Statement& row) -> Action& {
        require(places.contains(row.integer(0)));
        return history[places[row.integer(0)]];
    };
    for (Statement row =
             database.run("SELECT action, kind, entrant, rounds, opponent FROM changes ORDER BY id");
         row.next();) {
        require(row.integer(1) >= 0 && row.integer(1) <= static_cast<int>(Change::Kind::MoreMatches));
        Action& action = actionOf(row);
        action.changes.push_back({static_cast<Change::Kind>(row.integer(1)), action.afterMatch,
                                  row.integer(2), row.integer(3), row.integer(4)});
    }
    for (Statement row = database.run(
             "SELECT action, student, time, reason, grade, replacement FROM regrades ORDER BY id");
         row.next();)
        actionOf(row).regrades.push_back(
            {row.text(1), row.text(2), row.text(3),
             row.optionalInteger(4) ? std::optional(row.decimal(4)) : std::nullopt,
             row.optionalInteger(5) ? selectReplacement(database, row.integer(5)) : std::nullopt});
    Statement count = database.run("SELECT count(*) FROM entrants WHERE id >= 0");
    const int entrants = count.next() ? count.integer(0) : 0;
    const auto entrantIn = [&](const Statement& row) {
        require(row.integer(1) >= 0 && row.integer(1) < entrants);
        return row.integer(1);
    };
    for (Statement row = database.run("SELECT action, entrant, ruling FROM rulings"); row.next();)
        actionOf(row).rulings[entrantIn(row)] = fromKey<Ruling>(row.text(2));
    for (Statement row = database.run("SELECT action, entrant, number FROM forfeits"); row.next();)
        actionOf(row).forfeits[row.integer(2)] = entrantIn(row);
    for (Statement row = database.run("SELECT action, name, value FROM setting_changes"); row.next();)
        actionOf(row).settings[row.text(1)] = row.text(2);
    return history;
}

} // namespace ringside
