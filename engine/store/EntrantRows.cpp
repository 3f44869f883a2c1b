#include "store/EntrantRows.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {
namespace {

int insertBot(const Database& database, const BotSource& source, const QVariant& voter = {}) {
    database.run("INSERT INTO bots VALUES (NULL, ?, ?, ?, ?, ?)",
                 {source.interface, source.language, source.entry, voter, source.memberName});
    Statement inserted = database.run("SELECT last_insert_rowid()");
    inserted.next();
    const int bot = inserted.integer(0);
    Statement insertFile = database.prepare("INSERT INTO bot_files VALUES (?, ?, ?, ?)");
    for (const BotFile& file : source.files)
        insertFile.run({bot, file.path, file.isExecutable, file.content});
    for (const BotSource& member : source.members)
        insertBot(database, member, bot);
    return bot;
}

BotSource selectBot(const Database& database, int bot, int depth = 0) {
    constexpr int deepestVoter = 32;
    if (depth > deepestVoter)
        throw Error(Text::tr("Voters can be nested at most %1 deep.").arg(deepestVoter));
    BotSource source;
    if (Statement row =
            database.run("SELECT interface, language, entry, member_name FROM bots WHERE id = ?", {bot});
        row.next()) {
        source.interface = row.text(0);
        source.language = row.text(1);
        source.entry = row.text(2);
        source.memberName = row.text(3);
    }
    Statement files =
        database.run("SELECT path, content, executable FROM bot_files WHERE bot = ? ORDER BY rowid", {bot});
    while (files.next())
        source.files.push_back({files.text(0), files.bytes(1), files.integer(2) != 0});
    for (Statement member = database.run("SELECT id FROM bots WHERE voter = ? ORDER BY id", {bot});
         member.next();)
        source.members.push_back(selectBot(database, member.integer(0), depth + 1));
    return source;
}

} // namespace

void insertEntrant(const Database& database, EntrantId id, const Entrant& entrant) {
    database.run(
        "INSERT INTO entrants VALUES (?, '', ?, ?, 0, 0, ?, ?)",
        {id, entrant.origin, insertBot(database, entrant.source), entrant.isLatecomer, entrant.author});
    updateCheck(database, id, entrant);
}

void storeVersion(const Database& database, EntrantId id, const Entrant& entrant) {
    database.run(
        "INSERT INTO old_versions SELECT id, bot, (SELECT count(*) FROM matches) FROM entrants WHERE id = ?",
        {id});
    database.run("DELETE FROM entrants WHERE id = ?", {id});
    insertEntrant(database, id, entrant);
}

void updateCheck(const Database& database, EntrantId id, const Entrant& entrant) {
    database.run("UPDATE bots SET interface = ? WHERE id = (SELECT bot FROM entrants WHERE id = ?)",
                 {entrant.source.interface, id});
    database.run("UPDATE entrants SET name = ?, checked = ?, built = ? WHERE id = ?",
                 {entrant.name, entrant.isChecked, entrant.isBuilt, id});
    database.run("DELETE FROM findings WHERE entrant = ?", {id});
    int position = 0;
    for (const Finding& finding : entrant.findings) {
        database.run("INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, position++, finding.code, keyOf(finding.status), finding.detail, finding.file,
                      finding.line, finding.position});
    }
}

std::vector<Entrant> selectEntrants(const Database& database) {
    std::vector<Entrant> entrants;
    Statement findings = database.prepare(
        "SELECT code, status, detail, file, line, input FROM findings WHERE entrant = ? ORDER BY position");
    for (Statement row = database.run(
             "SELECT id, name, origin, bot, checked, built, latecomer, author FROM entrants ORDER BY id");
         row.next();) {
        Entrant& entrant = entrants.emplace_back();
        entrant.name = row.text(1);
        entrant.origin = row.text(2);
        entrant.source = selectBot(database, row.integer(3));
        entrant.isChecked = row.integer(4) != 0;
        entrant.isBuilt = row.integer(5) != 0;
        entrant.isLatecomer = row.integer(6) != 0;
        entrant.author = row.text(7);
        for (findings.run({row.integer(0)}); findings.next();) {
            entrant.findings.push_back({findings.text(0), fromKey<Status>(findings.text(1)), findings.text(2),
                                        findings.text(3), findings.integer(4), findings.text(5)});
        }
    }
    return entrants;
}

} // namespace ringside
