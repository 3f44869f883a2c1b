#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

#include <unistd.h>

namespace ringside::test {

/// Ringside on a machine that is short of something.
class ResourceShortageTest : public QObject {
    Q_OBJECT

    static void createLadder(const QString& path) {
        createTournament(path, builtinField("sevens", 6),
                         rulesFor("sevens", {{"deals", "40"}, {"ladder-rounds", "60"}}));
    }

    static std::vector<MatchRecord> unbrokenLadder() {
        const Scratch scratch;
        createLadder(scratch.filePath("t"));
        finishTournament(scratch.filePath("t"));
        return recordsIn(scratch.filePath("t"));
    }

private slots:
    void aFullDiskStopsTheRunAndLosesNothing() {
        const Scratch scratch;
        createLadder(scratch.filePath("t"));
        QDir(scratch.path()).mkdir("disk");
        // A real disk of 400 kB, seen only by this script. It fills up with results, and then with zeros.
        const CliRun run = script(
            scratch.path(),
            "cp t disk; $cli resume disk/t; echo $?; cat /dev/zero >disk/rest; $cli resume disk/t; echo $?\n"
            "$cli run disk/new builtin:rock builtin:rock; echo $?; $cli export disk/t matches -o disk/m.csv; "
            "echo $?; ls -A disk; cp disk/t t",
            {"bwrap", "--dev-bind", "/", "/", "--size", "409600", "--tmpfs", scratch.filePath("disk")});
        QCOMPARE(run.out, "1\n1\n1\n1\nrest\nt\n");
        QCOMPARE(run.err.count("The disk that contains disk/t is full"), 2);
        const std::vector<MatchRecord> whole = unbrokenLadder();
        QVERIFY(recordsIn(scratch.filePath("t")).size() < whole.size());
        finishTournament(scratch.filePath("t"));
        QCOMPARE(recordsIn(scratch.filePath("t")), whole);
    }

    void aLimitOnFileSizeIsAMessageToo() {
        const Scratch scratch;
        createLadder(scratch.filePath("t"));
        const CliRun run = script(scratch.path(), "ulimit -f 600; $cli resume t");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "t could not be read or written");
        finishTournament(scratch.filePath("t"));
        QCOMPARE(recordsIn(scratch.filePath("t")), unbrokenLadder());
    }

    void anExportThatCannotBeWrittenFailsAndKeepsTheOldFile() {
        const Scratch scratch;
        scratch.write("class/player_ann.c", readAll(sampleBot("beatlast")));
        scratch.write("class/player_bo.c", readAll(sampleBot("coin")));
        scratch.write("theirs.csv", "Username,Lab\nann,\nbo,\n");
        QCOMPARE(cli({"run", scratch.filePath("t"), scratch.filePath("class")}).status, 0);
        const auto contents = [&] {
            return script(scratch.path(), "find out -type f | sort | xargs cksum").out;
        };
        QDir(scratch.path()).mkdir("out");
        for (const QString what :
             {"standings -o out/a", "moves --json -o out/b", "rules -o out/c", "site -o out/d",
              "feedback -o out/e", "gradebook --into theirs.csv --column Lab -o out/f"}) {
            const CliRun good = script(scratch.path(), "$cli export t " + what);
            QVERIFY2(good.status == 0, qPrintable(good.err));
            const QString before = contents();
            const CliRun run = script(scratch.path(), "ulimit -f 0; $cli export t " + what);
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.err, "cannot be written: File too large");
            QCOMPARE(contents(), before);
        }
        for (const QString command :
             {"export t standings >cut", "log t >cut", "export t rules -o /dev/full", "new-bot new"})
            QCOMPARE(script(scratch.path(), "ulimit -f 0; $cli " + command).status, 1);
        QVERIFY(QDir(scratch.filePath("new")).isEmpty());
    }

    void runningOutOfDescriptorsForfeitsNobody() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path, {sourcePath("resources/examples/highlow/summit.c"), "builtin:never"},
                         rulesFor("highlow", {{"copies", "60"}, {"games", "2"}}));
        // Before the check and after it, and at each point of starting a sandbox.
        for (const int limit : {12, 60, 256, 257, 258, 259, 260, 261, 262}) {
            const CliRun run = script(scratch.path(), QString("ulimit -n %1; $cli resume t").arg(limit));
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.err, "No bot was penalised");
        }
        finishTournament(path);
        QCOMPARE(
            std::ranges::count(loadTournament(path).results()[0].seats, Verdict::Ok, &SeatResult::verdict),
            120);
    }

    // Root may write anything and is exempt from some limits, so under root this becomes nobody.
    void anOrdinaryUserHasTheSameSandboxAndIsToldOfReadOnlyFiles() {
        const Scratch scratch;
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x7777));
        for (const QString program : {"ringside-cli", "ringside-host"})
            QFile::copy(QFileInfo(cliPath()).dir().filePath(program), scratch.filePath(program));
        scratch.write("player_a.c", "#define LAB\n#define HABIT leaves_children\n" +
                                        readAll(sourcePath("tests/bots/awkward/awkward.c")));
        const QStringList asNobody{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"};
        const CliRun run =
            script(scratch.path(),
                   "cli=$PWD/ringside-cli; export XDG_CACHE_HOME=$PWD/cache; mkdir own; cd own\n"
                   "$cli run t ../player_a.c builtin:rock --no-play >/dev/null; before=$(cksum t)\n"
                   "chmod a-w t; $cli resume t; chmod u+w t; chmod a-w .; $cli resume t; $cli export t "
                   "entrants | wc -l; chmod u+w .\n"
                   "[ \"$before\" = \"$(cksum t)\" ] && $cli resume t >/dev/null && chmod a-w t && $cli log "
                   "t 1 | grep -e children -e 'wins 50' | uniq && $cli verify t",
                   geteuid() == 0 ? asNobody : QStringList());
        VERIFY_CONTAINS(run.err, "t is read-only");
        VERIFY_CONTAINS(run.err, "no file can be created in its folder: Permission denied");
        QCOMPARE(run.out, "3\na| 63 children\na wins 50-0.\n2 matches played again. All results match.\n");
    }

    void whatIsPastALimitIsRefusedBeforeAnythingIsWritten() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        const QStringList ladder =
            QStringList{"run", path, "--game", "sevens", "--set", "deals=10000"} + builtinField("sevens", 6);
        VERIFY_CONTAINS(cli(ladder + QStringList{"--set", "ladder-rounds=1001"}).err,
                        "at most 10000000 matches");
        VERIFY_CONTAINS(cli(QStringList{"run", path} + builtinField("rps", maxEntrants + 1)).err,
                        "at most 10000 bots");
        VERIFY_CONTAINS(cli(QStringList{"run", path, "--set", "rounds=100001"} + builtinField("rps", 2)).err,
                        "out of range");
        QVERIFY(!QFile::exists(path));
        QCOMPARE(cli(ladder + QStringList{"--no-play"}).status, 0);
        VERIFY_CONTAINS(cli({"resume", path, "--rounds", "1000"}).err, "at most 10000000 matches");
        QVERIFY(loadTournament(path).changes().empty());
    }
};

RINGSIDE_TEST(ResourceShortageTest)

} // namespace ringside::test

#include "ResourceShortageTest.moc"
