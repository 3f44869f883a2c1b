#include "store/UploadRows.h"

#include "store/EntrantRows.h"
#include "store/HistoryRows.h"
#include "store/UndoRows.h"

namespace ringside {
namespace {

void insertUploadOf(const Database& database, int action, const Upload& upload) {
    database.run("INSERT INTO uploads VALUES (?, ?, ?, ?)",
                 {upload.entrant ? *upload.entrant : QVariant(), insertReplacement(database, upload.bot),
                  static_cast<int>(upload.kind), action});
}

/// Those that follow from the old bots, which is all that format 1 kept.
std::vector<Upload> uploadsOfFormat1(const Database& database) {
    std::vector<Upload> uploads;
    std::map<EntrantId, int> versions;
    for (const Action& action : selectHistory(database)) {
        for (const Change& change : action.changes) {
            if (change.kind != Change::Kind::NewVersion || !action.time.isEmpty() ||
                action.state != Action::State::Done)
                continue;
            const auto version = [&](int index) {
                Entrant entrant = selectReplacement(database, change.entrant).value_or(Entrant());
                if (Statement old = database.run(
                        "SELECT bot FROM old_versions WHERE entrant = ? ORDER BY rowid LIMIT 1 OFFSET ?",
                        {change.entrant, index});
                    old.next()) {
                    entrant.source = selectSource(database, old.integer(0));
                    entrant.findings.clear();
                }
                return entrant;
            };
            const int index = ++versions[change.entrant];
            if (index == 1)
                uploads.push_back({change.entrant, version(0), Upload::Kind::Original, action.number});
            uploads.push_back({change.entrant, version(index), Upload::Kind::Accepted, action.number});
        }
    }
    return uploads;
}

} // namespace

void insertUpload(const Database& database, const Upload& upload) {
    Statement latest = database.run("SELECT max(id) FROM history");
    insertUploadOf(database, latest.next() ? latest.integer(0) : 0, upload);
}

std::vector<Upload> selectUploads(const Database& database) {
    std::vector<Upload> uploads = uploadsOfFormat1(database);
    // Format 1's are only stored for the time that they are undone.
    for (Statement row =
             database.run("SELECT entrant, bot, uploads.kind, action FROM uploads JOIN history ON id = "
                          "action WHERE time != '' OR state > 0 ORDER BY action, uploads.rowid");
         row.next();) {
        if (std::optional<Entrant> bot = selectReplacement(database, row.integer(1)))
            uploads.push_back({row.optionalInteger(0), std::move(*bot),
                               static_cast<Upload::Kind>(std::clamp(row.integer(2), 0, 2)), row.integer(3)});
    }
    return uploads;
}

void keepOriginal(const Database& database, EntrantId id) {
    const bool isKept =
        database
            .run("SELECT 1 FROM old_versions WHERE entrant = ? UNION SELECT 1 FROM uploads JOIN history ON "
                 "id = action WHERE entrant = ? AND state = 0 AND time != '' AND uploads.kind != 1",
                 {id, id})
            .next();
    if (const std::optional<Entrant> original = isKept ? std::nullopt : selectReplacement(database, id))
        insertUpload(database, {id, *original, Upload::Kind::Original});
}

void undoEntryOfFormat1(const Database& database, const Action& action, const History& done) {
    for (const Change& change : action.changes) {
        const std::optional<Entrant> entrant = selectReplacement(database, change.entrant);
        const auto first = std::ranges::find_if(done, [&](const Action& earlier) {
            return std::ranges::any_of(earlier.changes, [&](const Change& other) {
                return other.altersField() && other.entrant == change.entrant;
            });
        });
        const bool hasEntered = change.kind == Change::Kind::Join && first->number == action.number;
        if (!entrant || (!hasEntered && change.kind != Change::Kind::NewVersion) ||
            !keepForUndo(database, FilePart::Entrant, change.entrant))
            continue;
        if (hasEntered && !entrant->isLatecomer) {
            // Its first version was rejected, for a reason that is not known any more.
            database.run("UPDATE entrants SET built = 0 WHERE id = ?", {change.entrant});
            database.run("INSERT INTO findings VALUES (?, -1, 'rejected', 'rejected', '', '', 0, '')",
                         {change.entrant});
            continue;
        }
        insertUploadOf(database, action.number, {change.entrant, *entrant});
        if (hasEntered) {
            deleteRows(database, FilePart::Entrant, change.entrant);
            continue;
        }
        const QString latest =
            "old_versions WHERE rowid = (SELECT max(rowid) FROM old_versions WHERE entrant = ?)";
        database.run("UPDATE entrants SET bot = coalesce((SELECT bot FROM " + latest + "), bot) WHERE id = ?",
                     {change.entrant, change.entrant});
        for (const QString& rows :
             QStringList{latest, "versions WHERE entrant = ?", "findings WHERE entrant = ?"})
            database.run("DELETE FROM " + rows, {change.entrant});
    }
}

} // namespace ringside
