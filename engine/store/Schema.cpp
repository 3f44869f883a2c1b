#include "store/Schema.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QFileInfo>

namespace ringside {
namespace {

constexpr int applicationId = 0x52494E47; // "RING"

constexpr auto schemaSql = R"(
CREATE TABLE tournament (game TEXT NOT NULL, format TEXT NOT NULL, seed TEXT NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE referee_command (position INTEGER PRIMARY KEY, word TEXT NOT NULL);
CREATE TABLE referee_files (path TEXT PRIMARY KEY, executable INTEGER NOT NULL, content BLOB NOT NULL);
CREATE TABLE bots (
    id INTEGER PRIMARY KEY, interface TEXT NOT NULL, language TEXT NOT NULL, entry TEXT NOT NULL,
    voter INTEGER REFERENCES bots, member_name TEXT NOT NULL, left_out TEXT NOT NULL, function TEXT NOT NULL);
CREATE INDEX members ON bots (voter);
CREATE TABLE contents (id INTEGER PRIMARY KEY, sha256 BLOB NOT NULL UNIQUE, bytes BLOB NOT NULL);
CREATE TABLE bot_files (
    bot INTEGER NOT NULL REFERENCES bots, path TEXT NOT NULL, executable INTEGER NOT NULL,
    content INTEGER NOT NULL REFERENCES contents, PRIMARY KEY (bot, path));
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, origin TEXT NOT NULL, bot INTEGER NOT NULL REFERENCES bots,
    checked INTEGER NOT NULL, built INTEGER NOT NULL, latecomer INTEGER NOT NULL, author TEXT NOT NULL,
    role INTEGER NOT NULL, system TEXT NOT NULL, used_version INTEGER NOT NULL, chosen INTEGER NOT NULL,
    ruling TEXT NOT NULL, term TEXT NOT NULL, term_rank INTEGER NOT NULL);
CREATE TABLE students (
    entrant INTEGER NOT NULL REFERENCES entrants, position INTEGER NOT NULL, key TEXT NOT NULL,
    name TEXT NOT NULL, id TEXT NOT NULL, email TEXT NOT NULL, group_name TEXT NOT NULL,
    PRIMARY KEY (entrant, position));
CREATE TABLE versions (
    entrant INTEGER NOT NULL REFERENCES entrants, position INTEGER NOT NULL, attempt INTEGER NOT NULL,
    time TEXT NOT NULL, marked_late INTEGER NOT NULL, name TEXT NOT NULL, origin TEXT NOT NULL,
    bot INTEGER NOT NULL REFERENCES bots, folder TEXT NOT NULL, evidence INTEGER NOT NULL, set_aside TEXT NOT NULL,
    status TEXT NOT NULL, PRIMARY KEY (entrant, position));
CREATE TABLE imports (id INTEGER PRIMARY KEY, name TEXT NOT NULL, layout TEXT NOT NULL, students INTEGER NOT NULL);
CREATE TABLE set_aside (
    import INTEGER NOT NULL REFERENCES imports, student TEXT NOT NULL, path TEXT NOT NULL, reason TEXT NOT NULL,
    detail TEXT NOT NULL);
CREATE TABLE odds (
    entrant INTEGER PRIMARY KEY REFERENCES entrants, basis TEXT NOT NULL, runs INTEGER NOT NULL,
    samples INTEGER NOT NULL, champion REAL NOT NULL, champion_error REAL NOT NULL, grade REAL NOT NULL,
    grade_error REAL NOT NULL, place_5 INTEGER NOT NULL, place_50 INTEGER NOT NULL, place_95 INTEGER NOT NULL);
CREATE TABLE old_versions (
    entrant INTEGER NOT NULL REFERENCES entrants, bot INTEGER NOT NULL REFERENCES bots, until_match INTEGER NOT NULL);
CREATE TABLE history (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, after_match INTEGER NOT NULL, time TEXT NOT NULL,
    user TEXT NOT NULL, subject TEXT NOT NULL, reason TEXT NOT NULL, state INTEGER NOT NULL, undone_at TEXT NOT NULL,
    undone_by TEXT NOT NULL);
CREATE TABLE changes (
    id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, entrant INTEGER NOT NULL, rounds INTEGER NOT NULL,
    action INTEGER NOT NULL REFERENCES history, opponent INTEGER NOT NULL);
CREATE TABLE regrades (
    id INTEGER PRIMARY KEY, student TEXT NOT NULL, time TEXT NOT NULL, reason TEXT NOT NULL, grade REAL,
    replacement INTEGER REFERENCES entrants, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE rulings (entrant INTEGER NOT NULL, ruling TEXT NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE setting_changes (
    name TEXT NOT NULL, value TEXT NOT NULL, earlier TEXT NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE entrant_changes (
    entrant INTEGER NOT NULL, kind INTEGER NOT NULL, name TEXT NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE uploads (
    entrant INTEGER, bot INTEGER NOT NULL REFERENCES entrants, kind INTEGER NOT NULL,
    action INTEGER NOT NULL REFERENCES history);
CREATE TABLE undo_parts (
    id INTEGER PRIMARY KEY, action INTEGER NOT NULL REFERENCES history, part INTEGER NOT NULL, key INTEGER NOT NULL,
    UNIQUE (action, part, key));
CREATE TABLE undo_rows (
    part INTEGER NOT NULL REFERENCES undo_parts, name TEXT NOT NULL,
    c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14);
CREATE INDEX undo_rows_of_part ON undo_rows (part, name);
CREATE TABLE support_files (path TEXT PRIMARY KEY, executable INTEGER NOT NULL, content BLOB NOT NULL);
CREATE TABLE environment (version TEXT NOT NULL);
CREATE TABLE held_matches (number INTEGER PRIMARY KEY, waiting INTEGER NOT NULL, packed BLOB NOT NULL);
CREATE TABLE forfeits (number INTEGER NOT NULL, entrant INTEGER NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE findings (
    entrant INTEGER NOT NULL REFERENCES entrants, position INTEGER NOT NULL, code TEXT NOT NULL,
    status TEXT NOT NULL, detail TEXT NOT NULL, file TEXT NOT NULL, line INTEGER NOT NULL, input TEXT NOT NULL,
    PRIMARY KEY (entrant, position));
CREATE TABLE results (last INTEGER PRIMARY KEY, packed BLOB NOT NULL);
CREATE TABLE exchanges (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, said BLOB NOT NULL, PRIMARY KEY (number, attempt));
CREATE TABLE turn_notes (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, packed BLOB NOT NULL, PRIMARY KEY (number, attempt));
CREATE TABLE frames (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, packed BLOB NOT NULL, PRIMARY KEY (number, attempt));
CREATE TABLE attempts (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, moves BLOB NOT NULL,
    PRIMARY KEY (number, attempt)) WITHOUT ROWID;
CREATE TABLE notes (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, seat INTEGER NOT NULL,
    verdict TEXT NOT NULL, cause TEXT NOT NULL, output BLOB NOT NULL,
    PRIMARY KEY (number, attempt, seat))
)";

} // namespace

void createSchema(const Database& database) {
    database.run(QString("PRAGMA application_id = %1").arg(applicationId));
    database.run(QString("PRAGMA user_version = %1").arg(formatVersion));
    for (const QString& statement : QString(schemaSql).split(u';'))
        database.run(statement);
}

bool hasOurApplicationId(const Database& database) {
    return database.pragma("application_id") == applicationId;
}

void requireKnownSchema(const Database& database, const QString& path) {
    database.run("PRAGMA trusted_schema = OFF");
    if (!hasOurApplicationId(database))
        throw Error(Text::tr("%1 is not a Ringside tournament file.").arg(path));
    if (const int version = database.pragma("user_version"); version > formatVersion) {
        throw Error(
            Text::tr("%1 was written by a newer Ringside (format %2; this one reads up to %3). Upgrade to "
                     "open it.")
                .arg(path, QString::number(version), QString::number(formatVersion)));
    }
    if (database.pragma("user_version") < 1)
        throw Error(Text::tr("%1 is not a Ringside tournament file.").arg(path));
    // SQLite would read what is missing of a last page as zeros. A writer only makes the file longer, so its
    // size is taken last.
    if (const qint64 size = qint64{database.pragma("page_count")} * database.pragma("page_size");
        QFileInfo(path).size() < size)
        throw Error(Text::tr("%1 is damaged (the end is missing). Restore it from a backup.").arg(path));
    // Views and triggers are code, and Ringside writes none.
    if (database.run("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").next())
        throw Error(
            Text::tr("%1 was changed by another program: it contains SQL views or triggers.").arg(path));
}

} // namespace ringside
