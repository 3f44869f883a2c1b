#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// Bots that do not take their random numbers from the seed.
class SeededRandomTest : public QObject {
    Q_OBJECT

    static QByteArray python(const QByteArray& start, const QByteArray& move) {
        return start + "\ninput(); print('ready')\nM = ['rock', 'paper', 'scissors']\n" +
               "while (line := input()).startswith('move'): print(" + move + ")\n";
    }
    static QByteArray c(const QByteArray& start, const QByteArray& move) {
        return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
               "int main(void) { const char *M[] = {\"rock\", \"paper\", \"scissors\"}; char line[999];\n" +
               start + "\nfor (int n = -1; fgets(line, 999, stdin); ++n) { puts(n < 0 ? \"ready\" : M[" +
               move + "]); fflush(stdout); } }\n";
    }
    static QByteArray java(const QByteArray& move) {
        return "import java.util.*; public class Bot { public static void main(String[] a) {\n"
               "String[] M = {\"rock\", \"paper\", \"scissors\"}; Scanner in = new Scanner(System.in);\n"
               "in.nextLine(); System.out.println(\"ready\");\n"
               "for (String line; (line = in.nextLine()).startsWith(\"move\");) System.out.println(" +
               move + "); } }\n";
    }
    static QByteArray sample(const QString& name) {
        return readAll(sourcePath("tests/bots/unseeded/" + name));
    }

    static QString findingsOf(const QString& bot) {
        QStringList codes;
        const Entrant entrant = checked({bot}, rulesFor("rps")).at(0);
        for (const Finding& finding : entrant.findings)
            codes << finding.code;
        return codes.join(u' ');
    }

private slots:
    void theSeatsSeedDecides_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("random") << "bot.py" << sample("py_unseeded.py");
        QTest::newRow("Random(), seed()")
            << "bot.py"
            << python("from random import *; seed()", "M[(Random().randrange(3) + randrange(3)) % 3]");
        QTest::newRow("numpy") << "bot.py"
                               << python(
                                      "import numpy as np",
                                      "M[(np.random.randint(3) + np.random.default_rng().integers(3)) % 3]");
        QTest::newRow("through a script")
            << "bot.sh"
            << "#!/bin/sh\ncd /; exec python3 -c \"" + python("import random", "random.choice(M)") + '"';
        QTest::newRow("Math.random") << "bot.js" << sample("js_random.js");
    }

    void theSeatsSeedDecides() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const Scratch scratch;
        const QStringList bots{scratch.write(file, text), "builtin:rock"};
        const QStringList moves = Played(bots, rulesFor("rps", {}, 1)).moves(0);
        for (const char* move : {"rock", "paper", "scissors"})
            QVERIFY(moves.count(move) > 5);
        QCOMPARE(Played(bots, rulesFor("rps", {}, 1)).moves(0), moves);
        QVERIFY(Played(bots, rulesFor("rps", {}, 2)).moves(0) != moves);
    }

    void eachProcessOfAMatchHasNumbersOfItsOwn() {
        const Scratch scratch;
        const QString bot = scratch.write("bot.sh", R"(#!/bin/sh
            for time in 1 2; do
                node -p 'Math.random()'
                python3 -c 'import os, random
for child in 1, 2:
    if os.fork() == 0: print(random.random()); os._exit(0)
    os.wait()
print(random.random())'
            done >&2
            read x; echo ready; while read x; do echo rock; done)");
        const QByteArray output = Played({bot, "builtin:rock"}, rulesFor("rps")).note(0).output;
        const QStringList numbers = QString(output).split(u'\n').filter(QRegularExpression(R"(^0\.\d+$)"));
        QCOMPARE(QSet(numbers.begin(), numbers.end()).size(), 8);
        QCOMPARE(Played({bot, "builtin:rock"}, rulesFor("rps")).note(0).output, output);
    }

    void aBotsOwnSeedsTracebacksAndImportsAreAsAnywhere() {
        const Scratch scratch;
        const QString bot =
            scratch.write("bot.py", "import sys\n"
                                    "print({'random', 'numpy'} & set(sys.modules), file=sys.stderr)\n"
                                    "import random; random.seed(1)\n"
                                    "raise ValueError(random.random())\n");
        const QString output = Played({bot, "builtin:rock"}, rulesFor("rps")).note(0).output;
        VERIFY_CONTAINS(output, QRegularExpression(R"(^set\(\)\nTraceback.*\n  File .*bot.py., line 4)"));
        QCOMPARE(output.count("File "), 1);
        VERIFY_CONTAINS(output, "ValueError: 0.13436424411240122");
    }

    void whatStillDiffersIsWarnedOf_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("findings");
        const QString both = "not-repeatable purely-random";
        const QByteArray beatsRock = "strstr(line, \"opponent=rock\") ? 1 : ";
        QTest::newRow("Python, by the clock") << "bot.py" << sample("py_time.py") << both;
        QTest::newRow("C, by the clock") << "bot.c" << sample("c_time.c") << both;
        QTest::newRow("C, by the clock and the history")
            << "bot.c" << c("srand(time(0));", beatsRock + "rand() % 3") << "not-repeatable";
        QTest::newRow("C, by the hour")
            << "bot.c" << c("srand(time(0) / 3600);", beatsRock + "rand() % 3") << "not-repeatable";
        QTest::newRow("C, with a generator of its own")
            << "bot.c" << c("unsigned s = time(0);", "(s = s * 69069 + 1) / 65536 % 3") << "not-repeatable";
        QTest::newRow("C, seeding and never drawing") << "bot.c" << c("srand(time(0));", "n % 3") << "";
        QTest::newRow("C, in a comment") << "bot.c" << c("/* srand(time(0)); */", "rand() % 3") << "";
        QTest::newRow("C++, a device")
            << "bot.cpp" << "#include <random>\n" + c("std::mt19937 g{std::random_device{}()};", "g() % 3")
            << both;
        QTest::newRow("Java, Set.of") << "Bot.java" << sample("jv_setof/Bot.java") << "not-repeatable";
        QTest::newRow("Java, unseeded")
            << "Bot.java" << java("M[(new Random().nextInt(3) + (int) (Math.random() * 3)) % 3]") << both;
    }

    void whatStillDiffersIsWarnedOf() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, findings);
        const Scratch scratch;
        const QString bot = scratch.write(file, text);
        // The second time, the trial is remembered.
        for (int time = 0; time < 2; ++time)
            QCOMPARE(findingsOf(bot), findings);
    }

    void anUnseededBotIsPurelyRandomAndCannotKeepItsProcess() {
        const Scratch scratch;
        const QString bot =
            scratch.write("bot.py", sample("py_unseeded.py").replace("ready", "ready reusable"));
        QCOMPARE(findingsOf(bot), "not-reusable purely-random");
    }
};

RINGSIDE_TEST(SeededRandomTest)

} // namespace ringside::test

#include "SeededRandomTest.moc"
