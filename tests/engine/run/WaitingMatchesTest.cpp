#include "store/TournamentFile.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// What becomes of a tournament whose Python game fails.
class WaitingMatchesTest : public QObject {
    Q_OBJECT

    /// Careless: it fails on text, which "odd" answers only when it has seen a 3.
    static void writeClass(const Scratch& scratch) {
        scratch.write("game.py", "def play(players):\n    first = players[0].f(0)\n    return [first + 0, "
                                 "players[1].f(first) + 0]\n");
        scratch.write("mended.py", "def play(players):\n    first = players[0].f(0)\n    return [first, "
                                   "int(players[1].f(first))]\n");
        for (const QByteArray number : {"1", "2", "3"})
            scratch.write("class/b" + number + ".py", "def f(seen): return " + number + '\n');
        scratch.write("class/odd.py", "def f(seen): return '9' if seen == 3 else 0\n");
    }

    static QString runUntilWaiting(const Scratch& scratch) {
        writeClass(scratch);
        const CliRun run = script(scratch.path(), "$cli run t class --game game.py --set repeats=4 --seed 1");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "(game.py, line 3)");
        VERIFY_CONTAINS(run.err, "odd > 9");
        VERIFY_CONTAINS(run.err, "2 matches cannot be decided");
        QString path = scratch.filePath("t");
        const Tournament tournament = loadTournament(path);
        QCOMPARE(tournament.waitingMatches().size(), 2);
        QCOMPARE(tournament.results().size() +
                     TournamentFile(path, TournamentFile::Access::Read).heldMatches().size(),
                 24);
        return path;
    }

private slots:
    void theBotCanBeMadeToForfeit() {
        const Scratch scratch;
        const QString path = runUntilWaiting(scratch);
        QCOMPARE(cli({"resume", path}).status, 1);
        QCOMPARE(cli({"forfeit", path, "b1"}).status, 2);
        const QString first = QString::number(loadTournament(path).waitingMatches().at(0).result.slot.number);
        VERIFY_CONTAINS(cliOk({"forfeit", path, "odd", "--match", first}), "odd forfeits 1 match.");
        VERIFY_CONTAINS(cli({"resume", path}).err, "1 match cannot be decided");
        cliOk({"forfeit", path, "odd"});
        cliOk({"resume", path});

        const Tournament tournament = loadTournament(path);
        QCOMPARE(tournament.tallyOf(3).forfeits, 2);
        QCOMPARE(tournament.tallyOf(2).won, 12);
        QVERIFY(TournamentFile(path, TournamentFile::Access::Read).heldMatches().empty());
        VERIFY_CONTAINS(cliOk({"log", path, first}), "the organiser ruled");
        VERIFY_CONTAINS(cliOk({"export", path, "history"}), "odd forfeits match " + first);
        VERIFY_CONTAINS(cliOk({"verify", path}), "22 matches played again. All results match.");
    }

    void orTheGameCanBeMended() {
        const Scratch scratch;
        const QString path = runUntilWaiting(scratch);
        cliOk({"resume", path, "--game", scratch.filePath("mended.py")});
        QCOMPARE(
            script(scratch.path(), "$cli run whole class --game mended.py --set repeats=4 --seed 1").status,
            0);
        QCOMPARE(recordsIn(path), recordsIn(scratch.filePath("whole")));
    }

    void aBotWithWhichAloneTheGameFailsIsRejected() {
        const Scratch scratch;
        writeClass(scratch);
        scratch.write("class/odd.py", "def f(seen): return 'nine'\n");
        const CliRun run = script(scratch.path(), "$cli run t class --game game.py");
        QCOMPARE(run.status, 0);
        const Entrant odd = loadTournament(scratch.filePath("t")).entrants().at(3);
        QCOMPARE(odd.findings.at(0).code + u' ' + keyOf(odd.status()), "game-failed rejected");
        VERIFY_CONTAINS(odd.findings.at(0).detail.text(),
                        QRegularExpression("(?s)Traceback.*line 3.*> nine"));
    }

    void aGameThatFailsWithEveryBotStopsUntilItIsReplaced_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::newRow("against itself") << QByteArray("def play(players): return players[0].f(0) / 0");
        QTest::newRow("against random") << QByteArray(
            "import ringside\ndef play(players): return ringside.ask(players[0].f, 0, legal=range(9)) / 0");
    }

    void aGameThatFailsWithEveryBotStopsUntilItIsReplaced() {
        QFETCH(QByteArray, game);
        const Scratch scratch;
        writeClass(scratch);
        scratch.write("game.py", game);
        const CliRun run = script(scratch.path(), "$cli run t class --game game.py");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(
            run.err,
            QRegularExpression("(?s)ZeroDivisionError.*Nothing has been played or graded.*--game PATH"));
        QVERIFY(!loadTournament(scratch.filePath("t")).isChecked());
        VERIFY_CONTAINS(script(scratch.path(), "$cli resume t --game mended.py").err, "4 of 4 bots can play");
        QVERIFY(loadTournament(scratch.filePath("t")).isFinished());
    }
};

RINGSIDE_TEST(WaitingMatchesTest)

} // namespace ringside::test

#include "WaitingMatchesTest.moc"
