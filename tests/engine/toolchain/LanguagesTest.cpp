#include "bots/Starters.h"
#include "bots/program/ProgramInterface.h"
#include "export/MatchLog.h"
#include "export/Tables.h"
#include "run/check/EntrantCheck.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "toolchain/languages/Language.h"

#include <QTest>

namespace ringside::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    /// Copies the Java bot of five classes, which then prints `greeting`. Returns its files' names.
    static QStringList copyJavaBot(const Scratch& scratch, const QString& folder, const QByteArray& greeting,
                                   const QByteArray& heading = {}) {
        const QDir original(sourcePath("tests/bots/java"));
        const QStringList names = original.entryList(QDir::Files);
        for (const QString& name : names)
            scratch.write(folder + u'/' + name,
                          heading + readAll(original.filePath(name)).replace("first strategy", greeting));
        return names;
    }

    static void keepOnly(const QDir& folder, const QString& suffix) {
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
            if (file.suffix() != suffix)
                QFile::remove(file.filePath());
        }
    }

    static QString verdictsOf(const Played& played) {
        return forfeitLines(played.tournament.namesIn(played.record.result),
                            played.record.playthroughs.back())
            .join(u'\n');
    }

    /// The findings of a program whose main file is the first of `files`.
    static QString findingsOf(const BotFiles& files, const QString& game = "rps") {
        std::vector<Entrant> entrants{{"bot", "bot", {Interface::Untried, {}, files.front().path, files}}};
        checkEntrants(entrants, rulesFor(game), {}, {});
        QString text;
        for (const Finding& finding : entrants.front().findings)
            text += finding.code + ": " + finding.detail.text() + u'\n';
        return text;
    }

    static QByteArray pythonPlaying(const QByteArray& start) {
        return start + "\ninput(); print('ready')\nwhile input().startswith('move'): print(MOVE)\n";
    }

    static QByteArray javaPlaying(const QByteArray& signature, const QByteArray& move) {
        return "public class Bot { " + signature + " { var in = new java.util.Scanner(System.in);\n" +
               "in.nextLine(); System.out.println(\"ready\");\n" +
               "while (in.nextLine().startsWith(\"move\")) System.out.println(" + move + "); } }\n";
    }

private slots:
    void everyStarterPlaysAWholeMatch_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("language");
        int index = 0;
        for (const Keyword& language : starterLanguages()) {
            for (const Game* game : gamesWithBuiltins()) {
                if (isSampled(index++, 2))
                    QTest::newRow(qPrintable(game->name() + u' ' + language.key))
                        << game->name() << language.key;
            }
        }
    }

    void everyStarterPlaysAWholeMatch() {
        QFETCH(QString, game);
        QFETCH(QString, language);
        const Scratch scratch;
        const QString folder = scratch.filePath("José's bot");
        QCOMPARE(cli({"new-bot", folder, "--game", game, "--language", language}).status, 0);
        VERIFY_CONTAINS(cli({"new-bot", folder, "--game", game, "--language", language}).err,
                        "already exists");
        QCOMPARE(checked({folder}, rulesFor(game)).front().status(), Status::Ok);
        const Played played(QStringList{folder} + builtinField(game, findGame(game).seats().min - 1),
                            rulesFor(game));
        QCOMPARE(verdictsOf(played), "");
        QVERIFY(played.moves(0).size() > 10);
    }

    void javaBotsWithTheSameClassesPlayFromSourcesClassesJarsAndPackages() {
        const Scratch scratch;
        const QStringList sources = copyJavaBot(scratch, "bots/1", "one");
        copyJavaBot(scratch, "bots/2", "two");
        copyJavaBot(scratch, "bots/3", "three");
        copyJavaBot(scratch, "bots/10/src/org/cards", "ten", "package org.cards;\n");
        for (const QString folder : {"bots/2", "bots/3"}) {
            runIn(scratch.filePath(folder), QStringList{"javac"} + sources);
            keepOnly(scratch.filePath(folder), "class");
        }
        runIn(scratch.filePath("bots/3"), {"sh", "-c", "jar cf entry.jar *.class"});
        keepOnly(scratch.filePath("bots/3"), "jar");

        const Played played({scratch.filePath("bots")}, rulesFor("sevens"));
        QCOMPARE(played.tournament.namesIn(played.record.result), (QStringList{"1", "2", "3", "10"}));
        QCOMPARE(verdictsOf(played), "");
        for (int seat = 0; const QString greeting : {"one", "two", "three", "ten"}) {
            QStringList lines = QString(played.note(seat++).output).split(u'\n', Qt::SkipEmptyParts);
            QVERIFY(lines.removeDuplicates() > 5);
            QCOMPARE(lines, {greeting});
        }
    }

    void binariesGoByTheirFirstBytes() {
        const Scratch scratch;
        const Game& game = findGame("sevens");
        runIn(scratch.path(), {"gcc", writeStarter(scratch.filePath("bots/native"), game, "c"), "-o",
                               "bots/native/bot1.exe"});
        runIn(scratch.path(),
              {"mcs", writeStarter(scratch.filePath("bots/net"), game, "csharp"), "-out:bots/net/bot2.exe"});
        keepOnly(scratch.filePath("bots/native"), "exe");
        keepOnly(scratch.filePath("bots/net"), "exe");
        QFile::setPermissions(scratch.filePath("bots/native/bot1.exe"), QFile::ReadOwner);
        const std::vector<Entrant> entrants = checked({scratch.filePath("bots")}, rulesFor("sevens"));
        QCOMPARE(column(*entrantsReport(entrants), "language"), (QStringList{"Executable", ".NET"}));
        QCOMPARE(column(*entrantsReport(entrants), "interface"), (QStringList{"file", "line"}));
        QCOMPARE(column(*entrantsReport(entrants), "status"), (QStringList{"ok", "ok"}));
    }

    void aFolderNamedLikePartOfALayoutIsStillABot() {
        const Scratch scratch;
        for (const QString name : {"java", "main", "other"})
            writeStarter(scratch.filePath(name), findGame("rps"), "python");
        QCOMPARE(column(*entrantsReport(checked({scratch.path()}, rulesFor("rps"))), "name"),
                 (QStringList{"java", "main", "other"}));
    }

    void cOfEveryAgePlays() {
        for (const QString bot : {"player_lab23.c", "line23.c"})
            QCOMPARE(checked({sourcePath("tests/bots/modern/" + bot)}, rulesFor("rps")).at(0).status(),
                     Status::Ok);
        QCOMPARE(checked({sourcePath("tests/bots/modern/high23.c")}, rulesFor("highlow")).at(0).status(),
                 Status::Ok);
        const QByteArray loop = "char line[999]; for (int n = 0; fgets(line, 999, stdin); ++n) "
                                "{ puts(n ? \"rock\" : \"ready\"); fflush(stdout); } }\n";
        const QByteArray header = "#include <stdio.h>\n";
        QCOMPARE(
            findingsOf(
                {{"old.c", header + "typedef int bool; twice(a) int a; { return 2 * a; } main() {" + loop}}),
            "");
        QCOMPARE(findingsOf({{"new.c", header + "int main() { int many = 1'000;" + loop}}), "");
        QCOMPARE(findingsOf({{"old.cpp", header + "int main() { int concept = 1;" + loop}}), "");
        QCOMPARE(
            findingsOf({{"new.cpp", "#include <utility>\n" + header +
                                        "enum class E {}; int main() { std::to_underlying(E{});" + loop}}),
            "");
        // The error is the student's own, and not that of the older language.
        const QString failure = findingsOf({{"typo.c", header + "int main() { bool b = oops;" + loop}});
        VERIFY_CONTAINS(failure, "oops");
        QCOMPARE(failure.count("error:"), 1);
    }

    void aFunctionsNameMakesNoProgramTheCoursesRunner() {
        const auto starts = [](const QByteArray& text) {
            const BotFile file{"bot.c", text + "\nint main(void) {}\n"};
            return languageOf(file)->starts(file);
        };
        QVERIFY(starts("void new_player(void) {} void register_player(void) {}"));
        QVERIFY(starts("#include \"players.h\"\nvoid deal(void) { new_player(); }"));
        QVERIFY(starts("int new_player;"));
        QVERIFY(!starts("#include \"rps.h\""));
        QVERIFY(!starts("#include \"../include/gamePlayers.h\""));
    }

    void pythonPlaysHoweverItIsLaidOut_data() {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QStringList>("others");
        const auto add = [](const char* name, const char* entry, const QByteArray& start,
                            const QStringList& others) { QTest::newRow(name) << entry << start << others; };
        add("a package", "agent/__main__.py", "from .brain import MOVE",
            {"agent/__init__.py", "agent/brain.py"});
        add("by its full name", "src/agent/__main__.py", "from agent.brain import MOVE",
            {"src/agent/__init__.py", "src/agent/brain.py"});
        add("by a bare name", "agent/__main__.py", "from queue import MOVE", {"agent/queue.py"});
        add("with a module named like one of Python", "agent/__main__.py",
            "import queue; queue.Queue()\nfrom .queue import MOVE", {"agent/queue.py"});
        add("a module of a package", "agent/play/bot.py", "from ..brain import MOVE", {"agent/brain.py"});
        add("the whole folder", "__main__.py", "from . import brain; MOVE = brain.MOVE", {"brain.py"});
        add("a dot in the name", "agent.v2/__main__.py", "from .brain import MOVE", {"agent.v2/brain.py"});
        add("a subfolder", "src/bot.py", "import near; from lib.far import MOVE",
            {"src/near.py", "lib/far.py"});
        add("multiprocessing", "bot.py",
            "import multiprocessing\nwith multiprocessing.Pool(2) as p: MOVE, = p.map(str, ['rock'])", {});
    }

    void pythonPlaysHoweverItIsLaidOut() {
        QFETCH(QString, entry);
        QFETCH(QByteArray, start);
        QFETCH(QStringList, others);
        BotFiles files{{entry, pythonPlaying(start)}};
        for (const QString& path : others)
            files.push_back({path, "MOVE = 'rock'\n"});
        QCOMPARE(findingsOf(files), "");
    }

    void aFileThatOnlyDefinesFunctionsIsToldWhatToDo() {
        for (const QString game : {"rps", "sevens"})
            VERIFY_CONTAINS(findingsOf({{"bot.py", "def move(history):\n    return 'rock'\n"}}, game),
                            "ringside-cli new-bot");
        const QString crash = findingsOf({{"bot.py", "1 / 0\n"}});
        VERIFY_CONTAINS(crash, "ZeroDivisionError");
        QVERIFY(!crash.contains("new-bot"));
    }

    void javaSourceUsesTheJarsAndClassesBesideIt() {
        const Scratch scratch;
        scratch.write("Packed.java",
                      "package lib; public class Packed { public static String start = \"ro\"; }");
        scratch.write("Loose.java", "public class Loose { public static String end = \"ck\"; }");
        runIn(scratch.path(), {"sh", "-c", "javac -d . *.java && jar cf lib.jar lib"});
        QCOMPARE(findingsOf({{"src/Bot.java", javaPlaying("public static void main(String[] a)",
                                                          "lib.Packed.start + Loose.end")},
                             {"lib/lib.jar", readAll(scratch.filePath("lib.jar"))},
                             {"given/Loose.class", readAll(scratch.filePath("Loose.class"))}}),
                 "");
    }

    void whetherAMainMethodOfJava25StartsIsLeftToJava() {
        const Scratch scratch;
        scratch.write("Old.java", "class Old { static void main() {} }");
        const bool startsThem =
            script(scratch.path(), "PATH=/usr/local/bin:/usr/bin java Old.java").status == 0;
        const QString findings = findingsOf({{"Bot.java", javaPlaying("void main()", "\"rock\"")}});
        VERIFY_CONTAINS(findings,
                        QRegularExpression(startsThem ? "^$" : "(?i)main method not found in class Bot"));
    }

    void aManifestDecides() {
        const Scratch scratch;
        scratch.write("bot/words.txt", "read x; echo ready; while read x; do echo paper; done\n");
        scratch.write(
            "bot/bot.json",
            R"({"name": "Zoë", "author": "=A1", "build": ["cp", "words.txt", "made.sh"], "run": ["sh", "made.sh"]})");
        const Played played({scratch.filePath("bot"), "builtin:rock"}, rulesFor("rps"));
        QCOMPARE(played.scores(), "50-0");
        QCOMPARE(played.tournament.nameOf(0), "Zoë");
        QCOMPARE(played.tournament.entrants().front().author, "=A1");
    }

    void aBadManifestNamesItsFault_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << QByteArray("{\n\"name\": \"a\",\n}") << "line 3";
        QTest::newRow("shell") << QByteArray(R"({"run": "python3 bot.py"})") << "list of arguments";
        QTest::newRow("outside") << QByteArray(R"({"run": ["../other/bot"]})")
                                 << "points outside the bot's folder";
        QTest::newRow("no file") << QByteArray(R"({"run": ["./bot"]})") << "no such file";
        QTest::newRow("interface") << QByteArray(R"({"interface": "lines"})") << "Did you mean \"line\"";
    }

    void aBadManifestNamesItsFault() {
        QFETCH(QByteArray, json);
        QFETCH(QString, cause);
        const Scratch scratch;
        const Entrant entrant = checked({scratch.write("bot/bot.json", json)}, rulesFor("sevens")).front();
        QCOMPARE(entrant.status(), Status::Rejected);
        VERIFY_CONTAINS(entrant.findings.front().detail.text(), cause);
    }

    void aMissingRuntimeNamesItsPackageAndLosesNothing() {
        const Scratch scratch;
        const QString bot = scratch.write("bot.script", "#!/usr/bin/env no-such-runtime\n");
        createTournament(scratch.filePath("l"), builtinField("sevens", 3) << bot,
                         rulesFor("sevens", {{"deals", "1"}, {"admit", "all"}}));
        finishTournament(scratch.filePath("l"));
        const Tournament tournament = loadTournament(scratch.filePath("l"));
        VERIFY_CONTAINS(tournament.entrants().back().findings.front().detail.text(),
                        "Install the package no-such-runtime");
        QCOMPARE(tournament.results().front().seats.size(), 3U);
    }

    void aBuildErrorPointsAtItsLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("C++") << "bot.cpp" << QByteArray("int main() {\n  oops;\n}\n");
        QTest::newRow("Java") << "Bot.java"
                              << QByteArray(
                                     "class Bot { public static void main(String[] a) {\n  oops();\n}}\n");
        QTest::newRow("C#") << "Bot.cs" << QByteArray("class Bot { static void Main() {\n  oops();\n}}\n");
        QTest::newRow("Python") << "bot.py" << QByteArray("import sys\nprint 'oops'\n");
        QTest::newRow("JavaScript") << "bot.js" << QByteArray("let a;\nlet oops oops;\n");
    }

    void aBuildErrorPointsAtItsLine() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const Scratch scratch;
        const Finding finding = checked({scratch.write(file, text)}, rulesFor("rps")).front().findings.at(0);
        QCOMPARE(finding.code, "build-failed");
        QCOMPARE(finding.file, file);
        QCOMPARE(finding.line, 2);
    }
};

RINGSIDE_TEST(LanguagesTest)

} // namespace ringside::test

#include "LanguagesTest.moc"
