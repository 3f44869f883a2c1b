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
CREATE TABLE %1.frames (
    number INTEGER NOT NULL, attempt INTEGER NOT NULL, packed BLOB NOT NULL, PRIMARY KEY (number, attempt));
CREATE TABLE %1.contents (id INTEGER PRIMARY KEY, sha256 BLOB NOT NULL UNIQUE, bytes BLOB NOT NULL);
ALTER TABLE bot_files RENAME TO format_1_files;
CREATE TABLE %1.bot_files (
    bot INTEGER NOT NULL REFERENCES bots, path TEXT NOT NULL, executable INTEGER NOT NULL,
    content INTEGER NOT NULL REFERENCES contents, PRIMARY KEY (bot, path)))";
    for (const QString& statement : statements.arg(schema).split(u';'))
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
        Migration{{"tournament", "students", "versions", "bot_files"}, migrateToFormat2},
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
