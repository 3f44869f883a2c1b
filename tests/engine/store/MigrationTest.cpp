#include "store/Database.h"
#include "store/Schema.h"
#include "store/TournamentFile.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDirIterator>
#include <QProcess>
#include <QTest>

#include <unistd.h>

namespace ringside::test {

class MigrationTest : public QObject {
    Q_OBJECT

    /// A half-played class, as release 1 stored it.
    static QString releasedFile(const Scratch& scratch) {
        runIn(scratch.path(), {"tar", "-xf", sourcePath("tests/releases/1.tar.gz"), "--strip-components=2",
                               "cases/blackboard/half.ringside"});
        return scratch.filePath("half.ringside");
    }

    static int formatOf(const QString& path) { return Database(path, path).pragma("user_version"); }

    static QStringList columnsOf(const QString& path) {
        const Database database(path, path);
        QStringList columns;
        for (Statement row = database.run("SELECT t.name || ' ' || c.name || ' ' || c.type || c.\"notnull\" "
                                          "|| c.pk FROM sqlite_master t, "
                                          "pragma_table_info(t.name) c ORDER BY t.name, c.cid");
             row.next();)
            columns << row.text(0);
        return columns;
    }

private slots:
    void anUpgradedFileHasTheTablesOfANewOne() {
        const Scratch scratch;
        const QString path = releasedFile(scratch);
        const std::vector<Entrant> before = loadTournament(path).entrants();
        QCOMPARE(formatOf(path), 1);
        QCOMPARE(TournamentFile(path, TournamentFile::Access::Write).load().entrants(), before);
        QCOMPARE(formatOf(path), formatVersion);
        QCOMPARE(loadTournament(path).rules().revision, 1);
        createTournament(scratch.filePath("new.ringside"), builtinField("rps", 2), rulesFor("rps"));
        QCOMPARE(columnsOf(path), columnsOf(scratch.filePath("new.ringside")));
    }

    void everyReleasedFileGetsAHistoryInOrder() {
        const Scratch scratch;
        runIn(scratch.path(),
              {"tar", "-xf", sourcePath("tests/releases/1.tar.gz"), "--wildcards", "*.ringside"});
        QSet<ActionKind> seen;
        for (QDirIterator files(scratch.path(), {"*.ringside"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const Tournament tournament = loadTournament(files.next());
            const History& history = tournament.history();
            QCOMPARE(history.at(0).kind, ActionKind::Enter);
            QVERIFY(std::ranges::is_sorted(history, {}, &Action::afterMatch));
            // Only playing moves on to a later match.
            for (std::size_t index = 0; index < history.size(); ++index) {
                const qint64 next = index + 1 < history.size() ? history[index + 1].afterMatch
                                                               : std::ssize(tournament.results());
                QCOMPARE(next > history[index].afterMatch, history[index].kind == ActionKind::Play);
                seen << history[index].kind;
            }
        }
        QCOMPARE(seen, QSet({ActionKind::Enter, ActionKind::Play, ActionKind::AddRounds, ActionKind::Withdraw,
                             ActionKind::Regrade}));
    }

    void aMigrationThatFailsChangesNothing() {
        const Scratch scratch;
        const QString path = releasedFile(scratch);
        Database(path, path).run("CREATE TABLE format_1_files (in_the_way)");
        const QByteArray before = readAll(path);
        VERIFY_CONTAINS(messageOf([&] { finishTournament(path); }), "is damaged");
        QCOMPARE(readAll(path), before);
    }

    void aKillHalfWayLosesNothing() {
        const Scratch scratch;
        const QString path = releasedFile(scratch);
        // Far more than SQLite's cache holds, so that it writes into the file long before it commits.
        Database(path, path)
            .run("INSERT INTO bot_files SELECT id, 'data', 0, randomblob(4000000) FROM bots WHERE entry != "
                 "''");
        const QByteArray original = readAll(path);
        const std::vector<Entrant> before = loadTournament(path).entrants();
        bool wasHalfWay = false;
        for (int tries = 0; tries < 10 && !wasHalfWay; ++tries) {
            QFile::remove(path + "-journal");
            scratch.write("half.ringside", original);
            QProcess process;
            startProcess(process, {cliPath(), "rubric", path, "--set", "grade-late=1"});
            while (QFileInfo(path).size() == original.size() && !process.waitForFinished(1)) {
            }
            process.kill();
            process.waitForFinished(-1);
            wasHalfWay = QFile::exists(path + "-journal") && readAll(path) != original && formatOf(path) == 1;
        }
        QVERIFY(wasHalfWay);
        QVERIFY(readAll(path) == original);
        QCOMPARE(TournamentFile(path, TournamentFile::Access::Write).load().entrants(), before);
        QCOMPARE(formatOf(path), formatVersion);
    }

    // Root may write anything, so under root this becomes nobody.
    void aReadOnlyFileOpensForReading() {
        const Scratch scratch;
        const QString path = releasedFile(scratch);
        const QString grades = cli({"export", path, "grades"}).out;
        VERIFY_CONTAINS(grades, "Sam Ash");
        QCOMPARE(script(scratch.path(), "cp $cli cli && chmod 444 half.ringside && chmod 555 .").status, 0);
        const QStringList asNobody{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"};
        const CliRun run =
            script(scratch.path(), "./cli export half.ringside grades && ./cli resume half.ringside",
                   geteuid() == 0 ? asNobody : QStringList());
        script(scratch.path(), "chmod 755 .");
        QCOMPARE(run.out, grades);
        VERIFY_CONTAINS(run.err, "half.ringside is read-only");
        QCOMPARE(formatOf(path), 1);
    }
};

RINGSIDE_TEST(MigrationTest)

} // namespace ringside::test

#include "MigrationTest.moc"
