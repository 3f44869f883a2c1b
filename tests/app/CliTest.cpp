#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <csignal>

namespace ringside::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void roundAndMatch() {
        QCOMPARE(cli({"round", "builtin:paper", "builtin:rock"}).out,
                 "round 0: paper paper, rock rock: paper wins 1 (1-0)\npaper wins 1-0.\n");
        const CliRun run = cli({"match", sampleBot("latewin"), "builtin:rock", "--csv"});
        QCOMPARE(run.out, "match,stage,round,seat,name,score,rank,verdict,decided_by,against,table\r\n"
                          "1,main,1,1,latewin,562949953421312,1,ok,play,rock,1\r\n1,main,1,2,rock,0,2,ok,"
                          "play,latewin,1\r\n");
        QVERIFY(run.err.startsWith("seed "));
        QCOMPARE(cli({"match", sampleBot("segfault"), "builtin:rock"}).status, 0);
    }

    void debuggingPutsACrashsLineInItsCause() {
        VERIFY_CONTAINS(cli({"match", sampleBot("segfault"), "builtin:rock", "--debug"}).out,
                        QRegularExpression(
                            R"(forfeits \(crash\): segmentation fault at player_segfault\.c:\d in round)"));
    }

    void checkExitsWithOneForARejection() {
        QCOMPARE(cli({"check", sampleBot("modern")}).status, 0);
        const CliRun run = cli({"check", "--csv", sampleBot("modern"), sampleBot("typo")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "\r\nmodern,ok,,,C,lab,player_modern.c,,modern,modern,,,player_modern."
                                 "c,\r\ntypo,rejected,build-failed,\"");
    }

    void runLogAndExport() {
        const Scratch scratch;
        const QString file = scratch.filePath("t.ringside");
        const QStringList bots{sampleBot("chatty"), "builtin:rock", "builtin:rock", sampleBot("typo")};
        QCOMPARE(cli(QStringList{"run", file, "--seed", "1", "--set", "rounds=2", "--no-play"} + bots).status,
                 0);
        QCOMPARE(cli({"export", file, "matches"}).out.count(u'\n'), 1);
        const CliRun resumed = cli({"resume", file});
        QCOMPARE(resumed.status, 0);
        VERIFY_CONTAINS(resumed.out, "1  chatty");

        const QString matches = cli({"export", file, "matches"}).out;
        QCOMPARE(matches.count(",bye,,") + 2 * 4 + 1, matches.count(u'\n'));
        VERIFY_CONTAINS(matches, ",coin,rock");
        const QString moves = cli({"export", file, "moves"}).out;
        QVERIFY(moves.startsWith("match,turn,seat,name,move\r\n1,0,1,"));
        QCOMPARE(moves.count(u'\n'), 1 + 4 * 4);
        const QString log = cli({"log", file}).out;
        for (const char* part : {"Attempt 4\n", "on a coin toss", "has a bye",
                                 "chatty| round 0: they played nothing\nround 0: "})
            VERIFY_CONTAINS(log, part);
        QVERIFY(log.startsWith(cli({"log", file, "1"}).out + "\nMatch 2,"));

        QCOMPARE(cli({"export", file, "standings", "-o", scratch.filePath("s.csv")}).status, 0);
        QCOMPARE(readAll(scratch.filePath("s.csv")),
                 "\xEF\xBB\xBF" + cli({"export", file, "standings"}).out.toUtf8());
        const QByteArray before = readAll(file);
        QCOMPARE(cli({"resume", file}).out, resumed.out);
        QCOMPARE(cli({"export", file, "standings", "-o", file}).status, 1);
        QCOMPARE(readAll(file), before);
    }

    void refusals_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("no command") << "" << 2 << "Usage";
        QTest::newRow("unknown command") << "mach" << 2 << "Did you mean \"match\"?";
        QTest::newRow("unknown option") << "match --sed 1 a b" << 2 << "Did you mean \"--seed\"?";
        QTest::newRow("unknown game") << "match --game rpss a b" << 2 << "Did you mean \"rps\"?";
        QTest::newRow("bad seed") << "match --seed -1 a b" << 2 << "--seed needs";
        QTest::newRow("bad jobs") << "run @new builtin:rock builtin:rock --jobs 0" << 2
                                  << "nearest valid value is 1";
        QTest::newRow("three bots") << "match builtin:rock builtin:rock builtin:rock" << 2
                                    << "needs 2 bots, not 3";
        QTest::newRow("unknown table") << "export @text standing" << 2 << "Did you mean \"standings\"?";
        QTest::newRow("empty folder") << "run @new @" << 1 << "No bots were found";
        QTest::newRow("one entrant") << "run @new builtin:rock" << 1 << "at least 2 bots";
        QTest::newRow("one that builds") << "run @new builtin:rock @text" << 1 << "at least 2 bots";
        QTest::newRow("FILE forgotten")
            << "run @player_x.c builtin:rock builtin:rock" << 2 << "looks like a bot";
        QTest::newRow("existing file") << "run @text builtin:rock builtin:rock" << 1 << "already exists";
        QTest::newRow("unwritable path")
            << "run /proc/t.ringside builtin:rock builtin:rock" << 1 << "/proc/t.ringside cannot be";
        QTest::newRow("not a tournament") << "resume @text" << 1 << "is not a Ringside tournament file";
        QTest::newRow("missing file") << "log @new" << 1 << "There is no file";
    }

    void refusals() {
        QFETCH(const QString, command);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const Scratch scratch;
        scratch.write("text", "precious");
        const CliRun run =
            cli(command.split(u' ', Qt::SkipEmptyParts).replaceInStrings("@", scratch.path() + u'/'));
        VERIFY_CONTAINS(run.err, message);
        QCOMPARE(run.status, status);
        QCOMPARE(run.out, "");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), {"text"});
        QCOMPARE(readAll(scratch.filePath("text")), "precious");
    }

    void anInterruptedRunResumesToTheSameResults_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("killed") << SIGKILL;
    }

    void anInterruptedRunResumesToTheSameResults() {
        QFETCH(const int, signal);
        const Scratch scratch;
        const QStringList bots = builtinField("rps", 7) << sampleBot("forever") << sampleBot("coin");
        for (const QString name : {"whole", "broken"})
            createTournament(scratch.filePath(name), bots,
                             rulesFor("rps", {{"move-time", "600"}, {"admit", "all"}}));
        QProcess process;
        startProcess(process, {cliPath(), "resume", scratch.filePath("broken")});
        QTRY_VERIFY_WITH_TIMEOUT(!loadTournament(scratch.filePath("broken")).results().empty(), 60'000);
        kill(static_cast<pid_t>(process.processId()), signal);
        QVERIFY(process.waitForFinished());
        QVERIFY(!loadTournament(scratch.filePath("broken")).isFinished());

        for (const QString name : {"whole", "broken"})
            QCOMPARE(cli({"resume", scratch.filePath(name)}).status, 0);
        QCOMPARE(recordsIn(scratch.filePath("broken")), recordsIn(scratch.filePath("whole")));
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"broken", "whole"}));
    }

    void withoutASandboxNothingRunsUnlessAsked() {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/nonexistent");
        const QStringList match{"match", sampleBot("beatlast"), "builtin:rock"};
        const CliRun refused = cli(match);
        const CliRun unconfined = cli(match + QStringList{"--no-sandbox"});
        qputenv("PATH", path);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "package bubblewrap");
        VERIFY_CONTAINS(unconfined.out, "beatlast wins 49-1.");
    }
};

RINGSIDE_TEST(CliTest)

} // namespace ringside::test

#include "CliTest.moc"
