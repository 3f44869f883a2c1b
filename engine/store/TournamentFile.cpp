#include "store/TournamentFile.h"

#include "core/Error.h"
#include "core/Packing.h"
#include "core/Text.h"
#include "platform/Environment.h"
#include "platform/FileLock.h"
#include "store/EntrantRows.h"
#include "store/HistoryRows.h"
#include "store/ImportRows.h"
#include "store/MatchRows.h"
#include "store/Migrations.h"
#include "store/OddsRows.h"
#include "store/Schema.h"
#include "store/UndoRows.h"
#include "store/UploadRows.h"

#include <QDir>
#include <QScopeGuard>

#include <ranges>
#include <thread>

namespace ringside {
namespace {

/// A hidden file beside `path`, the same whichever link `path` was reached by.
QString companionOf(const QString& path, const QString& suffix) {
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    return file.dir().filePath(u'.' + file.fileName() + suffix);
}

std::unique_ptr<FileLock> lockForWriting(const QString& path) {
    auto lock = std::make_unique<FileLock>(companionOf(path, ".lock"));
    // A reader holds it for a moment, to see whether it has been left behind.
    for (int tries = 0; tries < 10 && lock->isHeldByAnother(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        lock = std::make_unique<FileLock>(companionOf(path, ".lock"));
    }
    if (lock->isHeldByAnother())
        throw Error(Text::tr("%1 is being run by another copy of Ringside. You can view it, but not run it.")
                        .arg(path));
    if (!lock->isTaken())
        throw Error(Text::tr("%1 cannot be written, because no file can be created in its folder: %2.")
                        .arg(path, qt_error_string(lock->error())));
    return lock;
}

void clearAbandonedLock(const QString& path) {
    if (const QString lockPath = companionOf(path, ".lock"); QFileInfo::exists(lockPath))
        const FileLock removedIfFree(lockPath);
}

void replaceFiles(const Database& database, const QString& table, const BotFiles& files) {
    database.run("DELETE FROM " + table);
    for (const BotFile& file : files)
        database.run("INSERT INTO " + table + " VALUES (?, ?, ?)",
                     {file.path, file.isExecutable, file.content});
}

BotFiles selectFiles(const Database& database, const QString& table) {
    BotFiles files;
    for (Statement row = database.run("SELECT path, content, executable FROM " + table + " ORDER BY rowid");
         row.next();)
        files.push_back({row.text(0), row.bytes(1), row.integer(2) != 0});
    return files;
}

QStringList selectTexts(const Database& database, const QString& sql) {
    QStringList texts;
    for (Statement row = database.run(sql); row.next();)
        texts << row.text(0);
    return texts;
}

void replaceGameFiles(const Database& database, const MatchRules& rules) {
    const Program program = rules.game->program() ? *rules.game->program() : Program();
    database.run("DELETE FROM referee_command");
    for (const QString& word : program.command)
        database.run("INSERT INTO referee_command VALUES (NULL, ?)", {word});
    replaceFiles(database, "referee_files", program.files);
    replaceFiles(database, "support_files", rules.support);
}

void recordEnvironment(const Database& database) {
    database.run("DELETE FROM environment");
    for (const QString& version : environmentVersions())
        database.run("INSERT INTO environment VALUES (?)", {version});
}

void insertRules(const Database& database, const Rules& rules) {
    database.run(
        "INSERT INTO tournament VALUES (?, ?, ?, ?)",
        {rules.game->storedName(), rules.format->name(), QString::number(rules.seed), rules.revision});
    for (const auto& [name, value] : rules.settings.values())
        database.run("INSERT INTO settings VALUES (?, ?)", {name, value});
}

/// `write` fills the file at the path that it is given.
void createWhole(const QString& path, const std::function<void(const QString&)>& write) {
    TournamentFile::requireCreatable(path);
    const std::unique_ptr<FileLock> lock = lockForWriting(path);
    // One fixed name, so that the next try clears what a killed one left.
    const QString draft = companionOf(path, ".new");
    QFile::remove(draft);
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draft); });
    write(draft);
    // SQLite would apply the journal of a deleted namesake to the new file.
    TournamentFile::requireCreatable(path);
    QFile::remove(path + "-journal");
    if (QFile file(draft); !file.rename(path))
        throw Error(Text::tr("%1 cannot be created: %2.").arg(path, file.errorString()));
}

[[noreturn]] void throwDamaged(const QString& path, const QString& cause) {
    throw Error(Text::tr("%1 is damaged. %2").arg(path, cause));
}

} // namespace

void TournamentFile::requireCreatable(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo folder(file.absolutePath());
    if (file.exists() || file.isSymLink())
        throw Error(Text::tr("%1 already exists. Choose another name.").arg(path));
    if (!folder.isDir())
        throw Error(Text::tr("%1 cannot be created: there is no folder %2.").arg(path, folder.filePath()));
    if (!folder.isWritable())
        throw Error(Text::tr("%1 cannot be created: you do not have permission to write to %2.")
                        .arg(path, folder.filePath()));
}

void TournamentFile::create(const QString& path, const Rules& rules, const std::vector<Entrant>& entrants,
                            const std::vector<Import>& imports) {
    createWhole(path, [&](const QString& draft) {
        const Database database(draft, path);
        database.run("PRAGMA journal_mode = MEMORY");
        database.transaction([&] {
            createSchema(database);
            insertRules(database, rules);
            replaceGameFiles(database, rules);
            recordEnvironment(database);
            for (EntrantId id = 0; id < std::ssize(entrants); ++id)
                insertEntrant(database, id, entrants[id]);
            insertImports(database, imports);
            insertAction(database, {ActionKind::Enter, namesOfImports(imports)});
        });
    });
}

void TournamentFile::copy(const QString& path, const QString& copyPath) {
    const TournamentFile checked(path, Access::Read);
    createWhole(copyPath, [&](const QString& draft) {
        Database(path, copyPath).run("VACUUM INTO ?", {QFileInfo(draft).absoluteFilePath()});
    });
}

bool TournamentFile::isTournament(const QString& path) {
    try {
        return QFileInfo(path).isFile() && hasOurApplicationId(Database(path, path));
    } catch (const Error&) {
        return false;
    }
}

TournamentFile::TournamentFile(QString path, Access access) : m_path(std::move(path)) {
    const QFileInfo file(m_path);
    if (!file.exists())
        throw Error(Text::tr("There is no file %1.").arg(m_path));
    if (!file.isFile())
        throw Error(Text::tr("%1 is not a Ringside tournament file.").arg(m_path));
    if (!file.isReadable())
        throw Error(Text::tr("You do not have permission to read %1.").arg(m_path));
    // Not opened read-only even for reading: SQLite must be able to roll back what a killed run left.
    m_database = std::make_unique<Database>(m_path, m_path);
    requireKnownSchema(*m_database, m_path);
    clearAbandonedLock(m_path);
    m_hasFrames = m_database->pragma("user_version") > 1;
    if (access == Access::Read) {
        m_database->run("PRAGMA query_only = ON");
        return;
    }
    if (!file.isWritable())
        throw Error(Text::tr("%1 is read-only. Make a writable copy, and run that.").arg(m_path));
    m_lock = lockForWriting(m_path);
    upgradeFile(*m_database);
}

TournamentFile::~TournamentFile() = default;

Rules TournamentFile::loadRules() const {
    SettingValues values;
    for (Statement row = m_database->run("SELECT name, value FROM settings"); row.next();)
        values[row.text(0)] = row.text(1);

    Statement row = m_database->run("SELECT game, format, seed, revision FROM tournament");
    if (!row.next())
        throwDamaged(m_path, Text::tr("It does not specify a game."));
    try {
        const Program program{selectFiles(*m_database, "referee_files"),
                              selectTexts(*m_database, "SELECT word FROM referee_command ORDER BY position")};
        const std::shared_ptr<const Game> game = storedGame(row.text(0), program, values);
        Rules rules(*game, findFormat(row.text(1), *game), values, row.text(2).toULongLong());
        rules.revision = row.integer(3);
        if (rules.revision < 1 || rules.revision > latestRulesRevision)
            throw UsageError(Text::tr("The rules are version %1.").arg(rules.revision));
        rules.support = selectFiles(*m_database, "support_files");
        rules.environment = selectTexts(*m_database, "SELECT version FROM environment ORDER BY version");
        return rules;
    } catch (const UsageError& error) {
        throw Error(Text::tr("%1 uses rules that this version of Ringside does not support. %2")
                        .arg(m_path, error.message()));
    }
}

Tournament TournamentFile::load(Tournament::Keeps keeps) const {
    std::optional<Tournament> tournament;
    QByteArrayList pieces;
    // Only read here, and unpacked later, since a run cannot save while this lasts.
    m_database->transaction([&] {
        upgradeForReading(*m_database);
        History done;
        History undone;
        for (Action& action : selectHistory(*m_database))
            (action.state == Action::State::Done ? done : undone).push_back(std::move(action));
        done = withoutVoidedEffects(std::move(done));
        const Rules rules = loadRules();
        tournament.emplace(rules, entrantsAfter(done, selectEntrants(*m_database), rules.settings), done,
                           keeps);
        tournament->setUndoneActions(std::move(undone));
        tournament->setOdds(selectOdds(*m_database));
        tournament->setImports(selectImports(*m_database));
        tournament->setWaitingMatches(selectHeldMatches(*m_database, true));
        pieces = selectPackedResults(*m_database);
    });
    try {
        for (MatchResult result; const QByteArray& piece : std::as_const(pieces)) {
            for (Unpacker unpacker(piece); !unpacker.isAtEnd();) {
                unpacker.takeResult(result);
                tournament.value().record(result);
            }
        }
    } catch (const Error& error) {
        throwDamaged(m_path, error.message());
    }
    return std::move(tournament).value();
}

MatchRecord TournamentFile::record(const MatchResult& result) const {
    MatchRecord record = selectRecord(*m_database, result);
    if (m_hasFrames)
        selectFramesAndTurnNotes(*m_database, record);
    return record;
}

std::vector<OldVersion> TournamentFile::oldVersions() const {
    std::vector<OldVersion> versions;
    m_database->transaction([&] {
        upgradeForReading(*m_database);
        Statement row = m_database->run(
            "SELECT entrant, until_match, bot FROM old_versions WHERE entrant >= 0 AND entrant < "
            "(SELECT count(*) FROM entrants WHERE id >= 0) ORDER BY rowid");
        while (row.next())
            versions.push_back({row.integer(0), row.integer(1), selectSource(*m_database, row.integer(2))});
    });
    return versions;
}

std::vector<Upload> TournamentFile::uploads() const {
    std::vector<Upload> uploads;
    m_database->transaction([&] {
        upgradeForReading(*m_database);
        uploads = selectUploads(*m_database);
    });
    return uploads;
}

void TournamentFile::transaction(const std::function<void()>& work) {
    m_database->transaction(work);
}

void TournamentFile::change(const std::function<void()>& work) {
    transaction([&] {
        if (!m_isPlaying)
            discardUndone(*m_database);
        work();
    });
}

void TournamentFile::storeChecks(const std::vector<Entrant>& entrants) {
    change([&] {
        for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
            keepForUndo(*m_database, FilePart::Entrant, id);
            updateCheck(*m_database, id, entrants[id]);
        }
        keepForUndo(*m_database, FilePart::Environment);
        recordEnvironment(*m_database);
    });
}

void TournamentFile::storeOdds(const Odds& odds) {
    change([&] {
        keepForUndo(*m_database, FilePart::Odds);
        insertOdds(*m_database, odds);
    });
}

void TournamentFile::storeEntrants(const ActionData& data) {
    const Database& database = *m_database;
    for (const auto& [id, entrant] : data.entrants) {
        keepForUndo(database, FilePart::Entrant, id);
        updateCheck(database, id, entrant);
        updateStudents(database, id, entrant.submission.students);
    }
    for (const auto& [id, entrant] : data.newVersions) {
        keepForUndo(database, FilePart::Entrant, id);
        keepOriginal(database, id);
        storeVersion(database, id, entrant);
    }
    for (const Upload& upload : data.uploads)
        insertUpload(database, upload);
    if (!data.imports.empty())
        keepForUndo(database, FilePart::Imports, static_cast<int>(selectImports(database).size()));
    insertImports(database, data.imports);
}

void TournamentFile::addAction(const Action& action, const ActionData& data) {
    m_isPlaying = false;
    change([&, &database = *m_database] {
        const auto clear = [&](FilePart part, int key = 0) {
            keepForUndo(database, part, key);
            deleteRows(database, part, key);
        };
        insertAction(database, action, data.lastKeptMatch);
        if (data.lastKeptMatch) {
            splitResultsAfter(database, *data.lastKeptMatch);
            clear(FilePart::Matches, *data.lastKeptMatch);
        }
        storeEntrants(data);
        if (data.rules) {
            clear(FilePart::Rules);
            insertRules(database, *data.rules);
        }
        if (data.game || data.lastKeptMatch || !data.newVersions.empty())
            clear(FilePart::Odds);
        if (data.game || !data.heldMatches.empty())
            keepForUndo(database, FilePart::HeldMatches);
        if (data.game) {
            keepForUndo(database, FilePart::GameFiles);
            database.run("UPDATE held_matches SET waiting = 0");
            replaceGameFiles(database, *data.game);
        }
        if (data.lastKeptMatch || std::ranges::any_of(action.changes, &Change::altersSchedule))
            clear(FilePart::HeldMatches);
        insertHeldMatches(database, data.heldMatches);
    });
}

void TournamentFile::removeMatchesOf(const Action& run, const Tournament& stored) {
    if (!keepForUndo(*m_database, FilePart::Matches, run.afterMatch))
        return;
    deleteRows(*m_database, FilePart::Matches, run.afterMatch);
    for (std::size_t index = run.afterMatch;
         stored.rules().game->takesLatecomers() && index < stored.results().size(); ++index) {
        for (const MatchResult result = stored.results()[index]; const SeatResult& seat : result.seats) {
            if (seat.lateAfter && keepForUndo(*m_database, FilePart::Entrant, seat.entrant))
                deleteRows(*m_database, FilePart::Entrant, seat.entrant);
        }
    }
}

void TournamentFile::undo(const Tournament& stored) {
    transaction([&] {
        for (const Action& action : nextToUndo(stored.history()) | std::views::reverse) {
            exchangeKeptRows(*m_database, action.number);
            // The first time, these have copied nothing aside.
            if (action.kind == ActionKind::Play)
                removeMatchesOf(action, stored);
            else if (action.time.isEmpty())
                undoEntryOfFormat1(*m_database, action, stored.history());
            markUndone(*m_database, action.number, true);
        }
    });
}

void TournamentFile::redo(const Tournament& stored) {
    transaction([&] {
        for (const Action& action : nextToRedo(stored.undoneActions())) {
            exchangeKeptRows(*m_database, action.number);
            markUndone(*m_database, action.number, false);
        }
    });
}

void TournamentFile::append(std::span<const MatchRecord> records, const std::vector<Entrant>& entrants) {
    change([&] {
        if (!m_isPlaying) {
            insertAction(*m_database, {ActionKind::Play});
            keepForUndo(*m_database, FilePart::HeldMatches);
        }
        insertMatches(*m_database, records, entrants);
        m_database->run("DELETE FROM held_matches WHERE number <= ?", {records.back().result.slot.number});
    });
    m_isPlaying = true;
}

void TournamentFile::hold(std::span<const MatchRecord> records) {
    change([&] {
        keepForUndo(*m_database, FilePart::HeldMatches);
        insertHeldMatches(*m_database, records);
    });
}

std::vector<MatchRecord> TournamentFile::heldMatches() const {
    return selectHeldMatches(*m_database, false);
}

std::map<EntrantId, Entrant> changedEntrants(const std::vector<Entrant>& before,
                                             const std::vector<Entrant>& after) {
    std::map<EntrantId, Entrant> changed;
    for (EntrantId id = 0; id < std::ssize(after); ++id) {
        if (after[id] != before[id])
            changed[id] = after[id];
    }
    return changed;
}

} // namespace ringside
