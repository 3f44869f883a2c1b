#include "store/Database.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class VerifyTest : public QObject {
    Q_OBJECT

private slots:
    void anHonestFileIsTheSameForfeitsAndCoinsIncluded() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path,
                         {sampleBot("clockseed"), sampleBot("segfault"), sampleBot("segfault"),
                          "builtin:rock", "builtin:rock"},
                         rulesFor("rps", {{"admit", "all"}}));
        finishTournament(path);
        const QByteArray before = readAll(path);
        const CliRun run = cli({"verify", path});
        QCOMPARE(run.out, "8 matches played again. All results match.\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(readAll(path), before);
    }

    void aForfeitThatWasWordedOtherwiseIsTheSame() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path, {sampleBot("segfault"), "builtin:rock"}, rulesFor("rps", {{"admit", "all"}}));
        finishTournament(path);
        Database(path, path).run("UPDATE notes SET cause = 'Speicherzugriffsfehler' WHERE verdict = 'crash'");
        VERIFY_CONTAINS(cliOk({"log", path}), "Speicherzugriffsfehler");
        VERIFY_CONTAINS(cliOk({"verify", path}), "All results match.");
    }

    void anotherVerdictAfterTheSameMovesIsNamed() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path, {scratch.write("a.c", labSource("a", "*(int *)0")), "builtin:rock"},
                         rulesFor("rps", {{"admit", "all"}, {"move-time", "100"}}));
        finishTournament(path);
        Database(path, path)
            .run("UPDATE contents SET bytes = replace(bytes, '*(int *)0', '({ for (;;); 0; })')");
        VERIFY_CONTAINS(cli({"verify", path}).out,
                        "infinite recursion. The new result is: no answer in 100 ms");
    }

    void tamperingIsNamed_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("difference");
        QTest::newRow("a score") << ""
                                 << "Match 2 differs. The moves are the same, but the saved result does not";
        QTest::newRow("a bot")
            << "UPDATE contents SET bytes = replace(bytes, 'Paper', 'round == 7 ? Rock : Paper')"
            << "Match 1 differs. In round 7, a played paper, and now plays rock.";
        QTest::newRow("a crash")
            << "UPDATE contents SET bytes = replace(bytes, 'Paper', '*(int *)0')"
            << "For a, the saved result is: no forfeit. The new result is: segmentation fault in round 0";
    }

    void tamperingIsNamed() {
        QFETCH(QString, change);
        QFETCH(QString, difference);
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path, {scratch.write("player_a.c", labSource("a", "Paper")), "builtin:rock"},
                         rulesFor("rps"));
        finishTournament(path);
        if (change.isEmpty())
            forgeResult(path, 2, [](MatchResult& result) { ++result.seats[0].score; });
        else
            Database(path, path).run(change);
        const CliRun run = cli({"verify", path, "--entrant", "a"});
        VERIFY_CONTAINS(run.out, difference);
        QCOMPARE(run.status, 1);
    }

    void underARefereeTheExchangeIsCompared_data() {
        QTest::addColumn<QString>("referee");
        QTest::newRow("relay") << "relay.py";
        QTest::newRow("json") << "ranks.py {seed} {players}";
    }

    void underARefereeTheExchangeIsCompared() {
        QFETCH(QString, referee);
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        QCOMPARE(
            cli({"run", path, scratch.write("a", "#!/bin/sh\nread a; echo 8\n"),
                 scratch.write("b", "#!/bin/sh\nread a; echo 1\n"), "--game", "referee", "--set",
                 "referee=python3 " + referee, "--set", "referee-folder=" + sourcePath("tests/bots/referees"),
                 "--set", QString("referee-protocol=") + QTest::currentDataTag()})
                .status,
            0);
        QCOMPARE(cli({"verify", path}).status, 0);
        // It wins as before.
        Database(path, path).run("UPDATE contents SET bytes = replace(bytes, 'echo 8', 'echo 9')");
        const CliRun run = cli({"verify", path});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "a replied \"8\", and now replies \"9\".\n");
    }

    void eachMatchIsPlayedByTheVersionThatPlayedIt() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        const auto version = [&](const QByteArray& move) {
            return scratch.write("player_a.c", labSource("a", move));
        };
        cliOk({"run", path, version("Rock"), "builtin:random", "builtin:cycle", "builtin:meta", "--format",
               "ladder", "--set", "deals=1"});
        for (const QByteArray move : {"Paper", "Scissors"}) {
            QCOMPARE(cli({"add", path, version(move)}).out, "a has a new version.\n");
            cliOk({"resume", path, "--rounds", "1"});
        }
        QCOMPARE(cli({"verify", path}).out, "6 matches played again. All results match.\n");
        QCOMPARE(cli({"verify", path, "--entrant", "a"}).out, "3 matches played again. All results match.\n");
    }

    void aPersonsMovesComeFromTheRecord() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        QCOMPARE(cli({"run", path, "voter:human,paper,scissors", "builtin:rock", "--set", "rounds=1"},
                     "rock\npaper\nscissors\n")
                     .status,
                 0);
        QCOMPARE(recordsIn(path).front().playthroughs.size(), 2U);
        QCOMPARE(cli({"verify", path}).out, "2 matches played again. All results match.\n");
    }
};

RINGSIDE_TEST(VerifyTest)

} // namespace ringside::test

#include "VerifyTest.moc"
