#include "store/UndoRows.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {
namespace {

constexpr int keptColumns = 15;

struct PartRows {
    QString table;
    /// With :key for the part's key.
    QString condition = "1";
    /// A bot's row is shared with uploads, so it is overwritten and never deleted.
    bool isDeleted = true;

    QString from(int key) const {
        return " FROM " + table + " WHERE " + QString(condition).replace(":key", QString::number(key));
    }
};

std::vector<PartRows> rowsOf(FilePart part) {
    switch (part) {
    case FilePart::Entrant:
        return {{"bots",
                 "id IN (SELECT bot FROM entrants WHERE id = :key UNION SELECT bot FROM versions WHERE "
                 "entrant = :key)",
                 false},
                {"entrants", "id = :key"},
                {"students", "entrant = :key"},
                {"versions", "entrant = :key"},
                {"findings", "entrant = :key"},
                {"old_versions", "entrant = :key"}};
    case FilePart::Rules:
        return {{"tournament"}, {"settings"}};
    case FilePart::GameFiles:
        return {{"referee_command"}, {"referee_files"}, {"support_files"}};
    case FilePart::Environment:
        return {{"environment"}};
    case FilePart::Odds:
        return {{"odds"}};
    case FilePart::Imports:
        return {{"imports", "id > :key"}, {"set_aside", "import > :key"}};
    case FilePart::HeldMatches:
        return {{"held_matches"}};
    case FilePart::Matches:
        return {{"results", "last > :key"},  {"attempts", "number > :key"},   {"exchanges", "number > :key"},
                {"frames", "number > :key"}, {"turn_notes", "number > :key"}, {"notes", "number > :key"}};
    }
    throw Error(Text::tr("The tournament's history is damaged. Restore the file from a backup."));
}

int columnCountOf(const Database& database, const QString& table) {
    int columns = 0;
    for (Statement column = database.run("PRAGMA table_info(" + table + u')'); column.next();)
        ++columns;
    return columns;
}

void copyAside(const Database& database, FilePart part, int key, int copyId) {
    for (const PartRows& rows : rowsOf(part))
        database.run("INSERT INTO undo_rows SELECT ?, ?, *" +
                         QString(", NULL").repeated(keptColumns - columnCountOf(database, rows.table)) +
                         rows.from(key),
                     {copyId, rows.table});
}

void putBack(const Database& database, FilePart part, int copyId) {
    for (const PartRows& rows : rowsOf(part)) {
        QStringList columns;
        for (const int count = columnCountOf(database, rows.table); columns.size() < count;)
            columns << u'c' + QString::number(columns.size());
        database.run("INSERT OR REPLACE INTO " + rows.table + " SELECT " + columns.join(", ") +
                         " FROM undo_rows WHERE part = ? AND name = ? ORDER BY rowid",
                     {copyId, rows.table});
    }
    database.run("DELETE FROM undo_rows WHERE part = ?", {copyId});
}

} // namespace

bool keepForUndo(const Database& database, FilePart part, int key) {
    int copyId = 0;
    for (Statement added = database.run("INSERT OR IGNORE INTO undo_parts SELECT NULL, id, ?, ? FROM history "
                                        "WHERE id > 1 AND state = 0 ORDER BY id DESC LIMIT 1 RETURNING id",
                                        {static_cast<int>(part), key});
         added.next();)
        copyId = added.integer(0);
    if (copyId > 0)
        copyAside(database, part, key, copyId);
    return copyId > 0;
}

void deleteRows(const Database& database, FilePart part, int key) {
    for (const PartRows& rows : rowsOf(part)) {
        if (rows.isDeleted)
            database.run("DELETE" + rows.from(key));
    }
}

void exchangeKeptRows(const Database& database, int action) {
    for (Statement kept = database.run("SELECT id, part, key FROM undo_parts WHERE action = ?", {action});
         kept.next();) {
        const int copyId = kept.integer(0);
        const auto part = static_cast<FilePart>(std::clamp(kept.integer(1), 0, 255));
        copyAside(database, part, kept.integer(2), -copyId);
        deleteRows(database, part, kept.integer(2));
        putBack(database, part, copyId);
        database.run("UPDATE undo_rows SET part = ? WHERE part = ?", {copyId, -copyId});
    }
}

void discardUndone(const Database& database) {
    const QString parts = "undo_parts WHERE action IN (SELECT id FROM history WHERE state = 1)";
    database.run("DELETE FROM undo_rows WHERE part IN (SELECT id FROM " + parts + u')');
    database.run("DELETE FROM " + parts);
    database.run("UPDATE history SET state = 2 WHERE state = 1");
}

} // namespace ringside
