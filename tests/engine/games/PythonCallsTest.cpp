#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// What passes between a Python game and its bots.
class PythonCallsTest : public QObject {
    Q_OBJECT

    /// `body` is that of play(), in which `bot` is the first player.
    Rules gameWith(const QByteArray& body, const SettingValues& values = {},
                   const QByteArray& heading = {}) const {
        m_scratch.write(
            "game/support/course.py",
            "import collections, dataclasses, enum\n"
            "Colour = enum.Enum('Colour', 'RED BLUE')\n"
            "Point = collections.namedtuple('Point', 'x y')\n"
            "@dataclasses.dataclass(frozen=True)\nclass Step:\n    to: Point\n    colour: Colour\n"
            "class Plan:\n    def __init__(self, steps): self.steps = steps\n    def length(self): return "
            "len(self.steps)\n"
            "class Other: pass\n"
            "class Card:\n    def __init__(self, rank): self.rank = rank\n    def __eq__(self, other): "
            "return type(other) is Card and self.rank == other.rank\n");
        m_scratch.write("game/game.py", "import ringside\nfrom course import *\n" + heading +
                                            "\ndef play(players):\n    bot = players[0]\n    " +
                                            QByteArray(body).replace("\n", "\n    ") +
                                            "\n    return [1, 0]\n");
        return rulesFor(m_scratch.filePath("game"), values);
    }

    Played played(const Rules& rules, const QByteArray& bot) const {
        return {{m_scratch.write("bot.py", "from course import *\n" + bot + '\n'),
                 m_scratch.write("idle.py", "def f(*anything): return 0\n")},
                rules};
    }

    static QString outcomeOf(const Played& match) {
        return keyOf(match.note(0).verdict) + u' ' + match.note(0).cause.text();
    }

    Scratch m_scratch;

private slots:
    void valuesComeBackAsTheyWere() {
        const Rules rules =
            gameWith("import numpy\n"
                     "for value in [None, True, 10 ** 30, -0.5, float('inf'), 2j, 'é\\ud800', b'\\0', [1, "
                     "(2, {3})], {(1, 2): frozenset('a')}, Step(Point(1, 2), Colour.BLUE)]:\n"
                     "    back = bot.f(value)\n    assert back == value and type(back) is type(value), back\n"
                     "grid = numpy.arange(6, dtype='f4').reshape(2, 3).T\n"
                     "assert (bot.f(grid) == grid).all() and bot.f(grid).dtype == grid.dtype and "
                     "bot.f(numpy.int8(3)) == 3\n"
                     "assert bot.f(Plan([1, 2])).length() == 2 and type(bot.f(Plan([]))) is Plan and "
                     "type(bot.other()) is not Other",
                     {}, "answers = [Plan]");
        QCOMPARE(played(rules, "def f(value): return value\ndef other(): return Other()").scores(), "1-0");
    }

    void theCoursesObjectsComeBackAsIfTheBotWereImported() {
        const Rules rules =
            gameWith("hand = [Other(), Other()]\nbot.deal(hand)\nassert bot.last() is hand[1]\n"
                     "assert ringside.ask(bot.last, legal=hand) is hand[1]\n"
                     "changed = bot.marked()\nassert changed is not hand[0] and changed.mark == 1 and not "
                     "vars(hand[0])\n"
                     "assert bot.card() in [Card(4)] and bot.half() == 0.5");
        const Played match =
            played(rules, "import fractions\ndef deal(given):\n    global hand\n    hand = given\ndef "
                          "last(): return hand[1]\n"
                          "def marked():\n    hand[0].mark = 1\n    return hand[0]\ndef card(): return "
                          "Card(4)\ndef half(): return fractions.Fraction(1, 2)");
        QCOMPARE(match.scores() + u' ' + outcomeOf(match), "1-0 ok ");
    }

    void usualSlipsAreExplained() {
        const Rules rules = gameWith("ringside.ask(bot.f, legal=[0, 1])");
        VERIFY_CONTAINS(outcomeOf(played(rules, "def f(): return '0'")), "that is text");
        VERIFY_CONTAINS(outcomeOf(played(rules, "def f(): pass")), "missing return");
        VERIFY_CONTAINS(outcomeOf(played(rules, "def f(): return 0\ninput()")), "if __name__");
    }

    void anythingElseStaysWithTheBot() {
        const Rules rules =
            gameWith("mine = [1]\nmove, memory = bot.f(mine, None)\nassert (move, mine) == (0, [1])\n"
                     "assert bot.f(mine, memory)[0] == 1 and memory.calls == 1\nmemory.calls = 10\nassert "
                     "memory.count() == 11\n"
                     "assert bot.Memory.start() == 5 and bot.make()(2) == 4 and bot.title == 'x' and "
                     "bot.__name__ == 'bot'\n"
                     "assert not hasattr(bot, 'reset') and getattr(bot, 'colour', 3) == 3\n"
                     "try:\n    players[1].f(memory)\n    return [0, 0]\nexcept TypeError as error:\n    "
                     "assert 'stays with the bot in seat 0' in str(error)");
        const Played match =
            played(rules, "title = 'x'\nclass Memory:\n    calls = 0\n    def count(self):\n        "
                          "self.calls += 1\n        return self.calls\n"
                          "    @staticmethod\n    def start(): return 5\n"
                          "def make(): return lambda x: 2 * x\n"
                          "def f(given, memory):\n    given.clear()\n    return (memory.count(), memory) if "
                          "memory else (0, Memory())");
        QCOMPARE(match.scores() + u' ' + outcomeOf(match), "1-0 ok ");
    }

    void aBadAnswerIsThatSeatsForfeit_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("outcome");
        const auto forged = [](const QByteArray& reply) {
            return "import os, time; data = " + reply +
                   "; os.write(101, len(data).to_bytes(4, 'big') + data); time.sleep(9)";
        };
        const QString large = "output gave an answer of more than";
        const QString malformed = "illegal gave a malformed answer";
        QTest::newRow("huge") << QByteArray("return 'x' * 50_000_000") << large;
        QTest::newRow("long") << QByteArray("return [0] * 5_000_000") << large;
        QTest::newRow("huge number") << QByteArray("return 1 << 10_000_000") << large;
        QTest::newRow("shared") << QByteArray("a = []\n    for _ in range(30): a = [a, a]\n    return a")
                                << large;
        QTest::newRow("circular") << QByteArray("a = []; a.append(a); return a")
                                  << "output gave an answer that contains itself";
        QTest::newRow("forged size") << QByteArray(
                                            "import os, time; os.write(101, b'\\xff' * 4); time.sleep(9)")
                                     << large;
        QTest::newRow("forged depth")
            << forged("b'v' + b'[' * 60000") << "output gave an answer that contains itself";
        QTest::newRow("forged choice") << forged("b'c0'") << malformed;
        QTest::newRow("forged class") << forged("b'v[\"object\",\"subprocess:Popen\"]'") << malformed;
        QTest::newRow("class that is not listed") << forged("b'v[\"object\",\"course:Other\"]'") << malformed;
        QTest::newRow("pickle") << forged("b'v' + __import__('pickle').dumps(print)") << malformed;
        QTest::newRow("exception") << QByteArray("return 1 / 0")
                                   << "crash ZeroDivisionError: division by zero (bot.py, line 3) in turn 1";
        QTest::newRow("exit") << QByteArray("exit()") << "crash SystemExit";
        QTest::newRow("hang") << QByteArray("while True: pass") << "timeout no answer in 300 ms";
        QTest::newRow("illegal") << QByteArray("return 7")
                                 << "illegal answered 7 in turn 1: the legal moves were 1, (2, 3)";
        QTest::newRow("a list for a pair") << QByteArray("return [2, 3]") << "ok ";
    }

    void aBadAnswerIsThatSeatsForfeit() {
        QFETCH(QByteArray, body);
        QFETCH(QString, outcome);
        const Rules rules =
            gameWith("ringside.show(scores=[2.5, -1])\nringside.ask(bot.f, legal=[1, (2, 3)])",
                     {{"move-time", outcome.startsWith("timeout") ? "300" : "5000"}});
        const Played match = played(rules, "def f():\n    " + body);
        VERIFY_CONTAINS(outcomeOf(match).replace("turn 2", "turn 1"), outcome);
        QCOMPARE(match.record.result.winner(), outcome == u"ok " ? 0 : 1);
        QCOMPARE(match.scores(), outcome == u"ok " ? "1-0" : "2.5--1");
    }

    void aMissingFunctionForfeitsEvenIfTheGameGoesOn() {
        const Played match = played(
            gameWith("try:\n    bot.g()\nexcept ringside.Forfeit as forfeit:\n    assert forfeit.seat == 0"),
            "def f(): pass");
        VERIFY_CONTAINS(outcomeOf(match), "crash has no \"g\"");
        QCOMPARE(match.record.result.winner(), 1);
    }

    void aBotDoesNotEscapeItsForfeitIfTheGameThenFails() {
        QCOMPARE(played(gameWith("try:\n    bot.f()\nexcept Exception:\n    [][0]"), "def f(): 1 / 0")
                     .record.result.winner(),
                 1);
    }

    void whatIsPrintedGoesToTheLogAtThatTurn() {
        const Played match = played(gameWith("for turn in 1, 2, 3:\n    bot.f(turn)"),
                                    "def f(turn):\n    if turn != 2: print('at', turn)\n    return turn");
        QCOMPARE(match.note(0).output, "[turn 1]\nat 1\n[turn 3]\nat 3\n");
        QCOMPARE(match.moves(0), QStringList({"1", "2", "3"}));
    }

    void aBotSeesTheSupportFilesAndNotTheGame() {
        const Rules rules =
            gameWith("seen = bot.f()\nassert 'course.py' in seen and 'game.py' not in seen, seen");
        QCOMPARE(
            played(rules,
                   "import os\ndef f(): return [name for _, _, names in os.walk('/tmp') for name in names]")
                .scores(),
            "1-0");
    }

    void aGameThatFailsIsReportedWithItsLine_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        QTest::newRow("exception") << QByteArray("{}[bot.f()]") << "KeyError: 7 (game.py, line 6)";
        QTest::newRow("hang") << QByteArray("while True: pass") << "no answer in 600 ms (game.py, line 6)";
        QTest::newRow("nothing returned")
            << QByteArray("return") << "play() in game.py ended without returning the scores";
        QTest::newRow("too few scores") << QByteArray("return [1]") << "one number for each seat";
        QTest::newRow("no number") << QByteArray("return [1, float('nan')]") << "one number for each seat";
        QTest::newRow("own class") << QByteArray("bot.f([Secret()])")
                                   << "Secret is defined in game.py, which bots never see";
        QTest::newRow("cannot be copied")
            << QByteArray("bot.f(x for x in [])") << "cannot pickle 'generator' object (game.py, line 6)";
        QTest::newRow("bad cell") << QByteArray("ringside.show(grid=[[0, 2]])")
                                  << "is 2, which is not a seat";
        QTest::newRow("large picture")
            << QByteArray("ringside.show(text='x' * 300_000)") << "at most 256 KiB (game.py, line 6)";
    }

    void aGameThatFailsIsReportedWithItsLine() {
        QFETCH(QByteArray, body);
        QFETCH(QString, cause);
        const Rules rules =
            gameWith(body, {{"game-time", cause.contains("600") ? "600" : "15000"}}, "class Secret: pass");
        VERIFY_CONTAINS(messageOf<GameFailure>([&] { played(rules, "def f(*given): return 7"); }), cause);
    }

    void aVoterGoesByItsMajority() {
        const Rules rules =
            gameWith("agent = bot.Agent()\nreturn [ringside.ask(agent.f, legal=range(9)), agent.f()]");
        const auto member = [&](const QByteArray& answer) {
            return m_scratch.write("says" + answer + ".py",
                                   "class Agent:\n    def f(self): return " + answer + '\n');
        };
        const auto scoresOf = [&](const QStringList& members) {
            return Played({"voter:" + members.join(u','), member("1")}, rules).scores();
        };
        QCOMPARE(scoresOf({member("1"), member("2"), member("2")}), "2-2");
        QCOMPARE(scoresOf({member("1"), member("2"), member("3")}), "1-1");
        QCOMPARE(scoresOf({"random", member("4"), member("4")}), "4-4");
    }

    void theDecoderSurvivesItsFuzzer() {
        const CliRun run =
            script(sourcePath("tests/fuzz"), "/usr/bin/python3 -B fuzz_answers.py --rounds 20000");
        QVERIFY2(run.status == 0, qPrintable(run.err));
    }
};

RINGSIDE_TEST(PythonCallsTest)

} // namespace ringside::test

#include "PythonCallsTest.moc"
