#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDirIterator>
#include <QTest>

namespace ringside::test {

/// What a student, or a contestant with a kit, can find out about a loss.
class PracticeTest : public QObject {
    Q_OBJECT

    /// It plays rock, and from round 2 on `later`.
    static QByteArray talker(const QByteArray& later) {
        return "import sys, time\nturn = 0\nfor line in sys.stdin:\n    if line.startswith('start'):\n       "
               " print('ready', flush=True)\n    elif not line.startswith('end'):\n"
               "        print('thinking', turn, file=sys.stderr, flush=True)\n        time.sleep(0.06 if "
               "turn == 1 else 0)\n        print('rock' if turn < 2 else '" +
               later + "', flush=True)\n        turn += 1\n";
    }

    static QStringList filesIn(const QString& folder) {
        QStringList files;
        for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();)
            files << QDir(folder).relativeFilePath(file.next());
        files.sort();
        return files;
    }

private slots:
    void outputAndTimesFollowTheTurn() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk({"run", path, scratch.write("ann.py", talker("rock")), "voter:paper,paper,rock", "--format",
               "round-robin", "--set", "rounds=4"});
        const QString log = cliOk({"log", path});
        VERIFY_CONTAINS(log, QRegularExpression(
                                 "round 0: .*\nann\\| thinking 1\n.* votes: Paper, Paper, Rock\nround 1: "));
        QVERIFY2(!log.contains("Output of") && !log.contains(" took "), qPrintable(log));
        VERIFY_CONTAINS(cliOk({"log", path, "--times"}),
                        QRegularExpression("thinking 1\nann took \\d\\d+ ms of 1000"));
        QVERIFY(!cliOk({"log", path, "--aliases"}).contains("thinking"));
        VERIFY_CONTAINS(cli({"check", scratch.filePath("ann.py"), "--set", "rounds=4"}).err,
                        QRegularExpression("Slowest move: \\d\\d+ ms of 1000. Memory: \\d+ MiB of 256."));
    }

    void aCBotsOutputFollowsTheTurnInABatchAndAlone() {
        const Scratch scratch;
        const QString bot =
            scratch.write("player_ann.c", "#include <stdio.h>\nstatic int calls;\n" +
                                              labSource("ann", "(printf(\"call %d\\n\", calls++), Rock)"));
        for (const QString reuse : {"on", "off"}) {
            const QString path = scratch.filePath(reuse);
            cliOk({"run", path, bot, "builtin:paper", "--format", "round-robin", "--set", "repeats=8",
                   "--set", "rounds=3", "--set", "lockstep=" + reuse});
            VERIFY_CONTAINS(cliOk({"log", path, "8"}),
                            QRegularExpression("ann\\| call 0\nround 0: .*\nann\\| call 1\nround 1: "));
        }
    }

    void aStoredMatchIsPlayedAgainWithAMendedBot() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk({"run", path, scratch.write("ann.py", talker("rock")), "builtin:paper", "--format",
               "round-robin", "--set", "rounds=6"});
        const QByteArray before = readAll(path);
        const QString again = cliOk({"match", "--again", path, "1", "--with",
                                     "ann=" + scratch.write("mended.py", talker("scissors"))});
        VERIFY_CONTAINS(again,
                        QRegularExpression("ann wins 4-2.\nIn the tournament: paper wins 6-0.\nThey first "
                                           "differ in round 2.\nBefore: .*ann rock.*\nNow: .*ann scissors"));
        VERIFY_CONTAINS(cliOk({"match", "--again", path, "1"}), "Every move is the same");
        VERIFY_CONTAINS(cli({"match", "--again", path, "2"}).err, "There is no match 2");
        VERIFY_CONTAINS(
            cli({"match", "--again", path, "1", "--with", "ann=" + scratch.write("bad.c", "int main( {")})
                .err,
            "bad.c:1");
        QCOMPARE(readAll(path), before);
    }

    void twoVersionsAreComparedInPlainWords() {
        const auto compare = [](const QString& newer, const QString& older, const QString& game = "rps") {
            return cliOk({"compare", "builtin:" + newer, "builtin:" + older, "--seed", "1", "--game", game});
        };
        VERIFY_CONTAINS(
            compare("paper", "rock"),
            QRegularExpression("^It beats the old version.\n.*won 400.*\n.*repeats of only 2 games"));
        VERIFY_CONTAINS(compare("random", "rock"), "No clear difference");
        VERIFY_CONTAINS(compare("random", "first", "sevens"), "of the points");
        VERIFY_CONTAINS(cli({"compare", "builtin:rock", "builtin:rock"}).err, "are the same");
        const Scratch scratch;
        VERIFY_CONTAINS(cliOk({"compare", scratch.write("player_a.c", labSource("a", "*(volatile int*)0")),
                               scratch.write("player_b.c", labSource("b", "*(volatile int*)0"))}),
                        QRegularExpression("^No answer: .*Rock-paper-scissors.*\n.*segmentation fault"));
    }

    void aKitPlaysAnywhereAndHoldsNoSecret() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk({"new-game", scratch.filePath("mine")});
        scratch.write("class/ann/player.py",
                      readAll(scratch.filePath("mine/starter/player.py")) + "# ann's own\n");
        scratch.write("class/bob/player.py",
                      readAll(scratch.filePath("mine/starter/player.py")) + "BOB = 1\n");
        const QString secret =
            scratch.write("boss.py", readAll(scratch.filePath("mine/starter/player.py")) + "SECRET = 1\n");
        cliOk({"run", path, scratch.filePath("class"), "guest:" + secret, "--game", scratch.filePath("mine"),
               "--format", "baselines", "--seed", "987654321", "--set", "grade-baselines=boss:50=1", "--set",
               "move-time=777", "--no-play"});
        VERIFY_CONTAINS(cliOk({"export", path, "kit", "-o", scratch.filePath("whole")}), "baseline boss");
        cliOk({"export", path, "kit", "-o", scratch.filePath("kit"), "--without", "boss"});
        QCOMPARE(filesIn(scratch.filePath("kit")).join(u' '),
                 "README.txt game/baselines/greedy.py game/game.py game/support/board.py rules.json "
                 "starter/player.py");
        QVERIFY(QDir(scratch.filePath("mine")).removeRecursively());
        const QString rules = readAll(scratch.filePath("kit/rules.json"));
        VERIFY_CONTAINS(rules, "777");
        QVERIFY2(!rules.contains(QRegularExpression("grade|987654321|/tmp")), qPrintable(rules));
        VERIFY_CONTAINS(cliOk({"match", "--rules", scratch.filePath("kit/rules.json"),
                               scratch.filePath("kit/starter"), "builtin:greedy"}),
                        QRegularExpression("wins|draw"));
        VERIFY_CONTAINS(cli({"export", path, "kit", "-o", scratch.filePath("x"), "--without", "bos"}).err,
                        "boss");
    }

    void aKitOfARefereeOrOfACompiledGamePlaysToo() {
        const Scratch scratch;
        const QString bots = sourcePath("resources/examples/referee-bots");
        cliOk({"run", scratch.filePath("r"), bots, "--game", "referee", "--set",
               "referee=python3 " + sourcePath("resources/examples/referee/referee.py"), "--set",
               "referee-protocol=relay", "--no-play"});
        cliOk({"export", scratch.filePath("r"), "kit", "-o", scratch.filePath("refereed")});
        VERIFY_CONTAINS(cliOk({"match", "--rules", scratch.filePath("refereed/rules.json"),
                               bots + "/Magpie.py", bots + "/Banker.py"}),
                        QRegularExpression("wins|draw"));
        cliOk(QStringList{"run", scratch.filePath("s"), "--game", "sevens", "--no-play"} +
              builtinField("sevens", 3));
        cliOk({"export", scratch.filePath("s"), "kit", "-o", scratch.filePath("sevens")});
        VERIFY_CONTAINS(cliOk({"match", "--rules", scratch.filePath("sevens/rules.json"),
                               scratch.filePath("sevens/starter/c"), "builtin:random", "builtin:random"}),
                        "wins");
    }
};

RINGSIDE_TEST(PracticeTest)

} // namespace ringside::test

#include "PracticeTest.moc"
