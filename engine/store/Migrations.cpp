#include "store/Migrations.h"

#include "store/Schema.h"

#include <QCryptographicHash>

namespace ringside {
namespace {

/// The step from one format to the next. It uses nothing of the rest of the store, which moves on.
struct Migration {
    QStringList changedTables;
    /// `schema` is where new tables go: "main" or "temp".
    void (*apply)(const Database& database, const QString& schema) = nullptr;
};

/// Format 1 has no order between ladder changes and regrades, so the regrades come last.
constexpr auto historyOfFormat1 = R"(
CREATE TABLE %1.history (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, after_match INTEGER NOT NULL, time TEXT NOT NULL,
    user TEXT NOT NULL, subject TEXT NOT NULL, reason TEXT NOT NULL, state INTEGER NOT NULL, undone_at TEXT NOT NULL,
    undone_by TEXT NOT NULL);
CREATE TABLE %1.entrant_changes (
    entrant INTEGER NOT NULL, kind INTEGER NOT NULL, name TEXT NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE %1.uploads (
    entrant INTEGER, bot INTEGER NOT NULL REFERENCES entrants, kind INTEGER NOT NULL,
    action INTEGER NOT NULL REFERENCES history);
CREATE TABLE %1.undo_parts (
    id INTEGER PRIMARY KEY, action INTEGER NOT NULL REFERENCES history, part INTEGER NOT NULL, key INTEGER NOT NULL,
    UNIQUE (action, part, key));
CREATE TABLE %1.undo_rows (
    part INTEGER NOT NULL REFERENCES undo_parts, name TEXT NOT NULL,
    c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14);
CREATE INDEX %1.undo_rows_of_part ON undo_rows (part, name);
CREATE TABLE %1.rulings (entrant INTEGER NOT NULL, ruling TEXT NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE %1.setting_changes (
    name TEXT NOT NULL, value TEXT NOT NULL, earlier TEXT NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE %1.format_1_actions AS
    WITH played AS (SELECT coalesce(max(last), 0) AS last FROM results),
    starts AS (SELECT 0 AS after_match UNION SELECT after_match FROM changes),
    actions (kind, after_match, phase, source, time, subject) AS (
        SELECT 'enter', 0, 0, 0, '', ''
        UNION ALL SELECT CASE kind WHEN 1 THEN 'withdraw' WHEN 3 THEN 'rounds' ELSE 'enter' END, after_match, 1,
            id, '', coalesce((SELECT name FROM entrants WHERE id = changes.entrant AND kind != 3), '') FROM changes
        UNION ALL SELECT 'play', after_match, 2, 0, '', '' FROM starts, played WHERE after_match < last
        UNION ALL SELECT 'regrade', last, 3, id, time,
            coalesce((SELECT name FROM students WHERE key = student), '') FROM regrades, played)
    SELECT row_number() OVER (ORDER BY phase = 3, after_match, phase, source) AS id, * FROM actions;
INSERT INTO history SELECT id, kind, after_match, time, '', subject, '', 0, '', '' FROM format_1_actions;
ALTER TABLE changes DROP after_match;
ALTER TABLE changes ADD action INTEGER NOT NULL DEFAULT 0;
ALTER TABLE changes ADD opponent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE regrades ADD action INTEGER NOT NULL DEFAULT 0;
UPDATE changes SET action = a.id FROM format_1_actions AS a WHERE phase = 1 AND source = changes.id;
UPDATE regrades SET action = a.id FROM format_1_actions AS a WHERE phase = 3 AND source = regrades.id;
DROP TABLE format_1_actions)";

void migrateToFormat2(const Database& database, const QString& schema) {
    const QString statements = R"(
ALTER TABLE tournament ADD revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE students ADD email TEXT NOT NULL DEFAULT '';
ALTER TABLE students ADD group_name TEXT NOT NULL DEFAULT '';
ALTER TABLE versions ADD folder TEXT NOT NULL DEFAULT '';
ALTER TABLE versions ADD evidence INTEGER NOT NULL DEFAULT 1;
ALTER TABLE versions ADD set_aside TEXT NOT NULL DEFAULT '';
ALTER TABLE versions ADD status TEXT NOT NULL DEFAULT 'unchecked';
CREATE TABLE %1.imports (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, layout TEXT NOT NULL, students INTEGER NOT NULL);
CREATE TABLE %1.set_aside (
    import INTEGER NOT NULL REFERENCES imports, student TEXT NOT NULL, path TEXT NOT NULL, reason TEXT NOT NULL,
    detail TEXT NOT NULL);
CREATE TABLE %1.turn_notes (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, packed BLOB NOT NULL, PRIMARY KEY (number, attempt));
CREATE TABLE %1.frames (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, packed BLOB NOT NULL, PRIMARY KEY (number, attempt));
CREATE TABLE %1.support_files (path TEXT PRIMARY KEY, executable INTEGER NOT NULL, content BLOB NOT NULL);
CREATE TABLE %1.environment (version TEXT NOT NULL);
CREATE TABLE %1.held_matches (number INTEGER PRIMARY KEY, waiting INTEGER NOT NULL, packed BLOB NOT NULL);
CREATE TABLE %1.forfeits (number INTEGER NOT NULL, entrant INTEGER NOT NULL, action INTEGER NOT NULL REFERENCES history);
CREATE TABLE %1.contents (id INTEGER PRIMARY KEY, sha256 BLOB NOT NULL UNIQUE, bytes BLOB NOT NULL);
ALTER TABLE bot_files RENAME TO format_1_files;
CREATE TABLE %1.bot_files (
    bot INTEGER NOT NULL REFERENCES bots, path TEXT NOT NULL, executable INTEGER NOT NULL,
    content INTEGER NOT NULL REFERENCES contents, PRIMARY KEY (bot, path)))";
    for (const QString& statement : (statements + u';' + historyOfFormat1).arg(schema).split(u';'))
        database.run(statement);
    for (Statement file =
             database.run("SELECT bot, path, executable, content FROM format_1_files ORDER BY rowid");
         file.next();) {
        const QByteArray hash = QCryptographicHash::hash(file.bytes(3), QCryptographicHash::Sha256);
        database.run("INSERT OR IGNORE INTO contents VALUES (NULL, ?, ?)", {hash, file.bytes(3)});
        database.run("INSERT INTO bot_files SELECT ?, ?, ?, id FROM contents WHERE sha256 = ?",
                     {file.integer(0), file.text(1), file.integer(2), hash});
    }
    database.run("DROP TABLE format_1_files");
}

const Migration& migrationFrom(int format) {
    static const std::array<Migration, formatVersion - 1> migrations{
        Migration{{"tournament", "students", "versions", "bot_files", "changes", "regrades"},
                  migrateToFormat2},
    };
    return migrations.at(format - 1);
}

} // namespace

void upgradeFile(const Database& database) {
    for (int format = database.pragma("user_version"); format < formatVersion; ++format) {
        database.transaction([&] {
            migrationFrom(format).apply(database, "main");
            database.run(QString("PRAGMA user_version = %1").arg(format + 1));
        });
    }
}

void upgradeForReading(const Database& database) {
    for (int format = std::max(database.pragma("user_version"), database.pragma("temp.user_version"));
         format < formatVersion; ++format) {
        database.run("PRAGMA query_only = OFF");
        for (const QString& table : migrationFrom(format).changedTables) {
            if (!database.run("SELECT 1 FROM temp.sqlite_master WHERE name = ?", {table}).next())
                database.run(
                    QString("CREATE TEMP TABLE %1 AS SELECT * FROM main.%1 ORDER BY rowid").arg(table));
        }
        migrationFrom(format).apply(database, "temp");
        database.run(QString("PRAGMA temp.user_version = %1").arg(format + 1));
        database.run("PRAGMA query_only = ON");
    }
}

} // namespace ringside
