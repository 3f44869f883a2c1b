#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// Python functions, a course's own files and match-time, in the built-in games.
class CourseFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void aPythonFunctionPlays_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("rps") << QByteArray(
            "def move(my_moves, their_moves):\n    print('hm')\n    assert len(my_moves) == "
            "len(their_moves)\n    return their_moves[-1] if their_moves else 'paper'\n");
        QTest::newRow("highlow") << QByteArray("def play(score, number):\n    return score >= 0 and number > "
                                               "80\n\ndef choose(number, playing):\n    return 'high'\n");
        QTest::newRow("sevens") << QByteArray(
            "def move(legal, hand, table):\n    assert set(legal) <= set(hand) and sorted(table) == "
            "list('CDHS')\n    return legal[-1]\n");
    }

    void aPythonFunctionPlays() {
        QFETCH(QByteArray, code);
        const Entrant entrant =
            checked({m_scratch.write("kim.py", code)}, rulesFor(QTest::currentDataTag())).at(0);
        QCOMPARE(keyOf(entrant.source.interface) + u' ' + keyOf(entrant.status()), "python ok");
    }

    void aProgramWithAFunctionCalledMoveIsStillAProgram() {
        const QByteArray loop = "def run(move):\n    input()\n    print('ready')\n    while "
                                "input().startswith('move'): print(move('x'))\n";
        m_scratch.write("a/bot.py", "from strategy import move\n" + loop + "run(move)\n");
        m_scratch.write("a/strategy.py", "def move(facts): return {'x': 'rock'}[facts]\n");
        m_scratch.write("b/bot.py",
                        "from harness import run\ndef move(facts): return {'x': 'rock'}[facts]\nrun(move)\n");
        m_scratch.write("b/harness.py", loop);
        for (const Entrant& entrant :
             checked({m_scratch.filePath("a"), m_scratch.filePath("b")}, rulesFor("rps")))
            QCOMPARE(entrant.source.entry + u' ' + keyOf(entrant.source.interface) + u' ' +
                         QString::number(entrant.passes()),
                     "bot.py line 1");
    }

    void aCoursesMainStartsEveryBotAndIsStored() {
        const Scratch scratch;
        scratch.write(
            "course/bot.json",
            "{\"build\": [\"gcc\", \"-o\", \"bot\", \"main.c\", \"{entry}\"], \"run\": [\"./bot\"]}");
        scratch.write(
            "course/main.c",
            "#include <stdio.h>\nconst char* hand(void);\nint main(void) { char line[200]; for (int n = 0; "
            "fgets(line, 200, stdin); fflush(stdout)) puts(n++ ? hand() : \"ready\"); }\n");
        scratch.write("class/ann/hand.c", "const char* hand(void) { return \"rock\"; }\n");
        scratch.write("class/ann/main.c", "int main(void) { return 1; }\n");
        scratch.write("class/bo/mine.c", "const char* hand(void) { return \"paper\"; }\n");
        const CliRun run =
            script(scratch.path(),
                   "$cli run t class --set support=course --no-play >&2 && rm -r course && $cli resume t");
        VERIFY_CONTAINS(run.out + run.err, QRegularExpression("1  bo .*champion"));
    }

    void matchTimeLimitsAllOfASeatsMoves_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("game");
        QTest::newRow("line") << "slow.py"
                              << QByteArray("import time\ninput()\nprint('ready')\nwhile True:\n    "
                                            "input()\n    time.sleep(0.1)\n    print('rock')\n")
                              << "rps";
        QTest::newRow("lab") << "player_slow.c"
                             << QByteArray("#include \"rps.h\"\nrps player_slow(int round, rps* a, rps* b) { "
                                           "for (volatile long n = 0; n < 20000000; ++n); return Rock; }\n")
                             << "rps";
        QTest::newRow("file") << "slow"
                              << QByteArray("#!/bin/sh\nsleep 0.8; echo 7D >move.txt; cat input.txt\n")
                              << "sevens";
    }

    void matchTimeLimitsAllOfASeatsMoves() {
        QFETCH(QString, file);
        QFETCH(QByteArray, code);
        QFETCH(QString, game);
        const QStringList others(game == u"rps" ? 1 : 2, "builtin:random");
        const Played match(QStringList{m_scratch.write(file, code)} + others,
                           rulesFor(game, {{"match-time", "250"}, {"move-time", "5000"}}));
        QCOMPARE(match.note(0).verdict, Verdict::Timeout);
        VERIFY_CONTAINS(match.note(0).cause.text(), "used up its 250 ms for the match");
    }

    void aLineBotIsToldWhatIsLeftOnlyIfThereIsALimit() {
        const QString bot = m_scratch.write(
            "echo", "#!/bin/sh\nread a; echo ready; while read a; do echo $a >&2; echo rock; done\n");
        const auto heard = [&](const QString& limit) {
            return Played({bot, "builtin:rock"}, rulesFor("rps", {{"rounds", "1"}, {"match-time", limit}}))
                .note(0)
                .output.split('\n')
                .first();
        };
        QCOMPARE(heard("9000"), "move round=0 stake=1 time-left=9000");
        QCOMPARE(heard("0"), "move round=0 stake=1");
    }

    void standingsByScoreWarnOfForfeitsAndDoNotCountAByeAgainstABot() {
        const Scratch scratch;
        const QString crash = sampleBot("segfault");
        VERIFY_CONTAINS(cliOk({"run", scratch.filePath("a"), crash, "builtin:rock", "--format", "round-robin",
                               "--set", "rank-by=score", "--set", "admit=all"}),
                        QRegularExpression("rock .* 1 cut short by a forfeit"));
        // Only paper scores, and whoever has the bye has played less.
        for (const QString seed : {"1", "2", "3"})
            VERIFY_CONTAINS(
                cliOk({"run", scratch.filePath(seed), "builtin:rock", "builtin:paper", "builtin:rock",
                       "--format", "swiss", "--set", "rank-by=score", "--seed", seed}),
                " 1  paper ");
    }
};

RINGSIDE_TEST(CourseFilesTest)

} // namespace ringside::test

#include "CourseFilesTest.moc"
