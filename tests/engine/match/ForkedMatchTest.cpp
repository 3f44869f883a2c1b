#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// A bot or game that is forked for each match plays as one in a new sandbox does.
class ForkedMatchTest : public QObject {
    Q_OBJECT

    static constexpr auto game =
        "import os, random\ndef play(players):\n    open('notes', 'a').write('x')\n"
        "    deal = random.randrange(100) + 100 * os.path.getsize('notes')\n"
        "    return [sum(player.move(deal, turn) for turn in range(3)) for player in players]\n";

    /// The matches and the logs.
    static QString played(const Scratch& scratch, const QStringList& options) {
        const QString path = scratch.filePath("t");
        QFile::remove(path);
        cliOk(QStringList{"run", path, scratch.filePath("bots"), "--seed", "5", "--format", "round-robin",
                          "--set", "repeats=4", "--set", "admit=all"} +
              options);
        return cli({"export", path, "matches"}).out + cli({"log", path}).out;
    }

    static QStringList callingGame(const Scratch& scratch) {
        scratch.write("bots/steady.py", "def move(deal, turn):\n    return deal\n");
        return {"--game",    scratch.write("game/game.py", game), "--set", "move-time=200", "--set",
                "memory=100"};
    }

private slots:
    void reuseChangesNothing_data() {
        QTest::addColumn<QByteArray>("top");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& top, const QByteArray& body,
                            const QString& expected) { QTest::newRow(name) << top << body << expected; };
        const QByteArray sometimes = "if turn == 1 and deal % 2: ";
        row("globals", "seen = []",
            "seen.append(random.random()); random.left = getattr(random, 'left', 0) + 1; return len(seen) + "
            "random.left",
            ",odd,12,");
        row("chance", "import numpy",
            "print(random.random(), numpy.random.rand(), numpy.random.default_rng().random(), "
            "os.environ['RINGSIDE_SEED'])",
            "odd| 0.");
        row("addresses", "class Node:\n    def __init__(self, n): self.n = n",
            "print([node.n for node in {Node(n) for n in range(40)}], [id(bytes(n)) for n in range(2, 600, "
            "16)], id((turn, deal)), id({}), id([]))",
            "odd| [");
        row("files", "",
            "for path in ('a', '/tmp/b', '/dev/shm/c', __file__): open(path, 'a').write('#')\n"
            "    os.makedirs('d/e', exist_ok=True); os.chmod('/tmp', 0o700)\n"
            "    print(sorted(os.listdir('/tmp')), os.path.getsize(__file__))\n"
            "    return sum(map(os.path.getsize, ('a', '/tmp/b', '/dev/shm/c')))",
            ",odd,18,");
        row("threads and processes", "import subprocess, threading",
            "threading.Thread(target=time.sleep, args=(30,)).start()\n"
            "    if deal % 2: subprocess.Popen(['sleep', '30'], start_new_session=True)\n"
            "    print(threading.active_count(), sum(name.isdigit() for name in os.listdir('/proc')) // (1 "
            "if turn else 99))",
            "odd| 4 3");
        row("Ringside's own files", "",
            "names = os.listdir('.ringside'); print(os.listdir('.'), names, "
            "os.path.getsize('.ringside/seed.cjs'))\n"
            "    if deal % 2: open('.ringside/seed.cjs', 'a').write(' ')\n"
            "    open('.ringside/note', 'w')",
            "'sitecustomize.py'");
        row("killed", "import signal", sometimes + "os.kill(os.getpid(), signal.SIGKILL)", ",crash,");
        row("warning", "x = 1 is 1", "pass", "SyntaxWarning");
        row("process ID", "", "print(os.getpid())", "odd| 2");
        row("exception", "", sometimes + "1 / 0", "ZeroDivisionError");
        row("crash", "", sometimes + "os.abort()", "aborted");
        row("exit", "", sometimes + "os._exit(3)", "exited with status 3");
        row("hang", "", sometimes + "time.sleep(20)", ",timeout,");
        row("memory", "", sometimes + "move.kept = b'x' * (150 << 20); time.sleep(0.15)", ",memory,");
        row("memory, and then a crash", "",
            "if deal % 2: move.kept = b'x' * (150 << 20); time.sleep(0.15)\n    os._exit(3)",
            "exited with status 3");
        row("ends its own kind", "", sometimes + "os.kill(-1, 9)", ",odd,0,");
    }

    void reuseChangesNothing() {
        QFETCH(QByteArray, top);
        QFETCH(QByteArray, body);
        QFETCH(QString, expected);
        const Scratch scratch;
        scratch.write("bots/odd.py", "import os, random, time\n" + top + "\ndef move(deal, turn):\n    " +
                                         body + "\n    return 0\n");
        const QStringList options = callingGame(scratch);
        const QString reused = played(scratch, options + QStringList{"--jobs", "1"});
        VERIFY_CONTAINS(reused, expected);
        QCOMPARE(reused, played(scratch, options + QStringList{"--set", "lockstep=off"}));
    }

    void onlyLockstepKeepsTheSandbox() {
        const Scratch scratch;
        scratch.write("bots/odd.py", "import os\ndef move(deal, turn):\n    print('process', "
                                     "os.readlink('/proc/self'), end='.\\n')\n    return 0\n");
        const QStringList options = callingGame(scratch) + QStringList{"--jobs", "1"};
        const QRegularExpression later(R"(process ([5-9]|\d\d))");
        VERIFY_CONTAINS(played(scratch, options), later);
        QVERIFY(!played(scratch, options + QStringList{"--set", "lockstep=off"}).contains(later));
    }

    void aFunctionInACompiledGameStartsFresh() {
        const Scratch scratch;
        scratch.write("bots/odd.py",
                      "import random\ncalls = 0\ndef move(*history):\n    global calls\n    calls += 1\n"
                      "    print('call', calls)\n    return random.choice(['rock', 'paper'])\n");
        const QStringList options{"builtin:cycle", "--set", "rounds=3"};
        const QString reused = played(scratch, options);
        QCOMPARE(reused.count("call 1"), 4);
        QCOMPARE(reused, played(scratch, options + QStringList{"--set", "lockstep=off"}));
    }

    void aCBotPlaysAsInANewSandbox_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& body, const QString& expected) {
            QTest::newRow(name) << body << expected;
        };
        row("freed memory",
            R"(int *a = malloc(32); printf("at %p: %d\n", (void*)a, a[5] += rand() % 9); free(a);)",
            "x| at 0x");
        row("the seed", R"(printf("seed %s %d %ld\n", getenv("RINGSIDE_SEED"), rand(), time(0));)",
            "x| seed ");
        row("files",
            R"(FILE *f = fopen(round ? "/tmp/n" : "n", "a"); fputc(1, f); printf("size %ld\n", ftell(f)); fclose(f);)",
            "x| size 2");
        row("process ID", R"(printf("id %d\n", getpid());)", "x| id 2");
        row("past its statics",
            R"(static int few[2]; fopen("x", "r"); for (int i = 0; i < 40; i++) printf("at %d\n", few[i]);)",
            "x| at 0");
        row("a child", "if (rand() % 4 == 0 && !fork()) { sleep(20); _exit(0); }", ",x,");
        row("abort", "free(malloc(1)); if (rand() % 6 == 0) abort();", "aborted");
        row("a hang", "free(malloc(1)); if (rand() % 6 == 0) sleep(20);", ",timeout,");
        row("memory", "if (rand() % 6 == 0) { memset(malloc(150 << 20), 1, 150 << 20); usleep(100000); }",
            ",memory,");
    }

    void aCBotPlaysAsInANewSandbox() {
        QFETCH(QByteArray, body);
        QFETCH(QString, expected);
        const Scratch scratch;
        scratch.write("bots/player_x.c", "#include <string.h>\n#include <time.h>\n#include <unistd.h>\nrps "
                                         "player_x(int round, rps *myhist, rps *opphist) {\n" +
                                             body +
                                             "\nreturn rand() % 3;\n}\nregister_player(player_x, \"x\");\n");
        const QStringList options{"builtin:cycle", "--set", "rounds=3",  "--set",
                                  "move-time=300", "--set", "memory=100"};
        const QString reused = played(scratch, options + QStringList{"--jobs", "1"});
        VERIFY_CONTAINS(reused, expected);
        QCOMPARE(reused, played(scratch, options + QStringList{"--set", "lockstep=off"}));
    }

    void aBotsOwnModuleIsNotReplacedByPythons() {
        const Scratch scratch;
        scratch.write("bots/odd/player.py", "import heapq\ndef move(deal, turn):\n    return heapq.MINE\n");
        scratch.write("bots/odd/heapq.py", "MINE = 7\n");
        VERIFY_CONTAINS(played(scratch, callingGame(scratch)), ",odd,21,");
    }
};

RINGSIDE_TEST(ForkedMatchTest)

} // namespace ringside::test

#include "ForkedMatchTest.moc"
