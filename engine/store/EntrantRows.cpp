#include "store/EntrantRows.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QCryptographicHash>

namespace ringside {
namespace {

int onlyNumber(const Database& database, const QString& sql) {
    Statement row = database.run(sql);
    row.next();
    return row.integer(0);
}

int insertBot(const Database& database, const BotSource& source, const QVariant& voter = {}) {
    database.run("INSERT INTO bots VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                 {keyOf(source.interface), source.language, source.entry, voter, source.memberName,
                  storedValue(source.leftOut), source.function});
    const int bot = onlyNumber(database, "SELECT last_insert_rowid()");
    Statement insertContent = database.prepare("INSERT OR IGNORE INTO contents VALUES (NULL, ?, ?)");
    Statement insertFile =
        database.prepare("INSERT INTO bot_files SELECT ?, ?, ?, id FROM contents WHERE sha256 = ?");
    for (const BotFile& file : source.files) {
        const QByteArray hash = QCryptographicHash::hash(file.content, QCryptographicHash::Sha256);
        insertContent.run({hash, file.content});
        insertFile.run({bot, file.path, file.isExecutable, hash});
    }
    for (const BotSource& member : source.members)
        insertBot(database, member, bot);
    return bot;
}

/// What has been read, so that a file which many bots have is in memory once.
using ContentCache = QHash<int, QByteArray>;

QByteArray selectContent(const Database& database, int id, ContentCache& cache) {
    if (!cache.contains(id)) {
        Statement row = database.run("SELECT bytes FROM contents WHERE id = ?", {id});
        if (!row.next())
            throw Error(
                Text::tr("A bot's file is missing from the tournament file. Restore it from a backup."));
        cache[id] = row.bytes(0);
    }
    return cache[id];
}

BotSource selectBot(const Database& database, int bot, ContentCache& cache, int depth = 0) {
    constexpr int deepestVoter = 32;
    if (depth > deepestVoter)
        throw Error(Text::tr("Voting bots can be nested at most %1 deep.").arg(deepestVoter));
    BotSource source;
    if (Statement row = database.run(
            "SELECT interface, language, entry, member_name, left_out, function FROM bots WHERE id = ?",
            {bot});
        row.next())
        source = {fromKey<Interface>(row.text(0)),
                  row.text(1),
                  row.text(2),
                  {},
                  {},
                  row.text(3),
                  row.message(4),
                  row.text(5)};
    Statement files =
        database.run("SELECT path, content, executable FROM bot_files WHERE bot = ? ORDER BY rowid", {bot});
    while (files.next())
        source.files.push_back(
            {files.text(0), selectContent(database, files.integer(1), cache), files.integer(2) != 0});
    for (Statement member = database.run("SELECT id FROM bots WHERE voter = ? ORDER BY id", {bot});
         member.next();)
        source.members.push_back(selectBot(database, member.integer(0), cache, depth + 1));
    return source;
}

void insertStudents(const Database& database, EntrantId id, const std::vector<Student>& students) {
    for (int position = 0; const Student& student : students)
        database.run("INSERT INTO students VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {id, position++, student.key, student.name, student.id, student.email, student.group});
}

void insertSubmission(const Database& database, EntrantId id, const Submission& submission) {
    insertStudents(database, id, submission.students);
    for (int position = 0; const Version& version : submission.versions) {
        database.run("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, position++, version.attempt, version.time, version.isMarkedLate, version.name,
                      version.origin, insertBot(database, version.source), version.folder,
                      static_cast<int>(version.evidence), keyOf(version.setAside), keyOf(version.status)});
    }
}

void selectSubmission(const Database& database, EntrantId id, Submission& submission, ContentCache& cache) {
    for (Statement row = database.run(
             "SELECT key, name, id, email, group_name FROM students WHERE entrant = ? ORDER BY position",
             {id});
         row.next();)
        submission.students.push_back({row.text(0), row.text(1), row.text(2), row.text(3), row.text(4)});
    Statement row = database.run("SELECT attempt, time, marked_late, name, origin, bot, folder, evidence, "
                                 "set_aside, status FROM versions WHERE entrant = ? ORDER BY position",
                                 {id});
    while (row.next()) {
        const auto evidence = static_cast<Version::Evidence>(
            std::clamp(row.integer(7), 0, static_cast<int>(Version::Evidence::Picked)));
        submission.versions.push_back({row.integer(0), row.text(1), row.integer(2) != 0, row.text(3),
                                       row.text(4), selectBot(database, row.integer(5), cache), row.text(6),
                                       evidence, setAsideFromKey(row.text(8)), fromKey<Status>(row.text(9))});
    }
}

std::vector<Entrant> selectBetween(const Database& database, EntrantId first, EntrantId last) {
    std::vector<Entrant> entrants;
    ContentCache cache;
    Statement findings = database.prepare(
        "SELECT code, status, detail, file, line, input FROM findings WHERE entrant = ? ORDER BY position");
    Statement row = database.run("SELECT id, name, origin, bot, checked, built, latecomer, author, role, "
                                 "system, used_version, chosen, ruling, term, term_rank "
                                 "FROM entrants WHERE id BETWEEN ? AND ? ORDER BY id",
                                 {first, last});
    while (row.next()) {
        const auto role = static_cast<Submission::Role>(
            std::clamp(row.integer(8), 0, static_cast<int>(Submission::Role::Alone)));
        Entrant& entrant = entrants.emplace_back(
            Entrant{.name = row.text(1),
                    .origin = row.text(2),
                    .source = selectBot(database, row.integer(3), cache),
                    .isChecked = row.integer(4) != 0,
                    .isBuilt = row.integer(5) != 0,
                    .isLatecomer = row.integer(6) != 0,
                    .author = row.text(7),
                    .submission = {role, {}, row.text(9), {}, row.integer(10), row.integer(11) != 0},
                    .ruling = fromKey<Ruling>(row.text(12)),
                    .term = row.text(13),
                    .termRank = row.integer(14)});
        selectSubmission(database, row.integer(0), entrant.submission, cache);
        for (findings.run({row.integer(0)}); findings.next();)
            entrant.findings.push_back({findings.text(0), fromKey<Status>(findings.text(1)),
                                        findings.message(2), findings.text(3), findings.integer(4),
                                        findings.text(5)});
    }
    return entrants;
}

} // namespace

void insertEntrant(const Database& database, EntrantId id, const Entrant& entrant) {
    insertSubmission(database, id, entrant.submission);
    // updateCheck() fills in the rest, and points it at its version's bot if it has one.
    const int bot = entrant.submission.version() ? 0 : insertBot(database, entrant.source);
    database.run("INSERT INTO entrants VALUES (?, '', '', ?, 0, 0, ?, '', 0, ?, 0, 0, ?, ?, ?)",
                 {id, bot, entrant.isLatecomer, entrant.submission.system, keyOf(entrant.ruling),
                  entrant.term, entrant.termRank});
    updateCheck(database, id, entrant);
}

void storeVersion(const Database& database, EntrantId id, const Entrant& entrant) {
    database.run("INSERT INTO old_versions SELECT id, bot, (SELECT coalesce(max(last), 0) FROM results) FROM "
                 "entrants WHERE id = ?",
                 {id});
    for (const QString rows : {"entrants WHERE id", "students WHERE entrant", "versions WHERE entrant"})
        database.run("DELETE FROM " + rows + " = ?", {id});
    insertEntrant(database, id, entrant);
}

void updateCheck(const Database& database, EntrantId id, const Entrant& entrant) {
    const Submission& submission = entrant.submission;
    database.run("UPDATE entrants SET name = ?, origin = ?, checked = ?, built = ?, author = ?, role = ?, "
                 "used_version = ?, chosen = ?, latecomer = ?, "
                 "bot = coalesce((SELECT bot FROM versions WHERE entrant = entrants.id AND position = ?), "
                 "bot) WHERE id = ?",
                 {entrant.storedName(), entrant.origin, entrant.isChecked, entrant.isBuilt, entrant.author,
                  static_cast<int>(submission.role), submission.usedVersion, submission.isChosen,
                  entrant.isLatecomer, submission.usedVersion, id});
    database.run("UPDATE bots SET interface = ? WHERE id = (SELECT bot FROM entrants WHERE id = ?)",
                 {keyOf(entrant.source.interface), id});
    for (int position = 0; const Version& version : submission.versions)
        database.run(
            "UPDATE versions SET evidence = ?, set_aside = ?, status = ? WHERE entrant = ? AND position = ?",
            {static_cast<int>(version.evidence), keyOf(version.setAside), keyOf(version.status), id,
             position++});
    database.run("DELETE FROM findings WHERE entrant = ?", {id});
    for (int position = 0; const Finding& finding : entrant.findings) {
        database.run("INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, position++, finding.code, keyOf(finding.status), storedValue(finding.detail),
                      finding.file, finding.line, finding.position});
    }
}

void updateStudents(const Database& database, EntrantId id, const std::vector<Student>& students) {
    database.run("DELETE FROM students WHERE entrant = ?", {id});
    insertStudents(database, id, students);
}

BotSource selectSource(const Database& database, int bot) {
    ContentCache cache;
    return selectBot(database, bot, cache);
}

std::vector<Entrant> selectEntrants(const Database& database) {
    return selectBetween(database, 0, std::numeric_limits<EntrantId>::max());
}

EntrantId insertReplacement(const Database& database, const Entrant& entrant) {
    const EntrantId id = onlyNumber(database, "SELECT min(min(id), 0) - 1 FROM entrants");
    insertEntrant(database, id, entrant);
    return id;
}

std::optional<Entrant> selectReplacement(const Database& database, EntrantId id) {
    const std::vector<Entrant> found = selectBetween(database, id, id);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace ringside
