#include "actions/FindEntrants.h"
#include "course/Doubts.h"
#include "export/FilesTable.h"
#include "export/Tables.h"
#include "support/HandIns.h"
#include "support/Registry.h"

#include <QTest>

#include <filesystem>
#include <fstream>

namespace ringside::test {

/// Which of a student's files is their bot, and whose each file is.
class WhichFileTest : public QObject {
    Q_OBJECT

    using Files = std::vector<Packed>;

    static QByteArray cLineBot(const QByteArray& helper, const QByteArray& move) {
        return "#include <stdio.h>\n" + helper +
               "\nint main(void) { char line[999]; while (fgets(line, 999, stdin)) {\n"
               "puts(line[0] == 's' ? \"ready\" : " +
               move + "); fflush(stdout); } }\n";
    }

private slots:
    void theBotIsFound_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("entrants");
        const auto add = [](const char* name, const Files& files, const QString& expected, int entrants = 0) {
            QTest::newRow(name) << files << expected
                                << (entrants > 0 ? entrants : static_cast<int>(expected.count(u'=')));
        };
        const QByteArray ann = labSource("ann", "Paper");
        const QByteArray bob = labSource("bob", "Rock");
        const QByteArray registry = "#include \"rps.h\"\nvoid register_player(player p, char *n) {}\nvoid "
                                    "player_retired(int slot) {}\n";
        const QByteArray runner = "#include <stdio.h>\nint main(void) { puts(\"usage\"); return 1; }\n";
        const QByteArray test = "import agent\nprint('all tests passed')\n";
        const QByteArray loop =
            "import sys\ndef run(choose):\n    for line in sys.stdin:\n"
            "        print('ready' if line.startswith('start') else choose(), flush=True)\n";
        add("the runner's helper",
            {{"ann/player_a.c", ann}, {"ann/rps.c", registry}, {"bob/player_b.c", bob}},
            "ann=ann/player_a.c bob=bob/player_b.c");
        add("one lab folder",
            {{"pool.c", "int pool_size(void) { return 0; }"},
             {"player_ann.c", ann},
             {"match.c", runner},
             {"player_rock.c", labSource("rock", "Rock")}},
            "in=player_ann.c");
        add("the lab's files in a flat class",
            {{"player_ann.c", ann},
             {"player_bob.c", bob},
             {"rps.c", registry},
             {"player_rock.c", labSource("rock", "Rock")}},
            "ann=player_ann.c bob=player_bob.c", 3);
        add("a copy in an archive",
            {{"ann/player_a.c", ann},
             {"ann/handin.tar.gz", tarOf({{"player_a.c", ann}}, true)},
             {"bob/player_b.c", bob}},
            "ann=ann/player_a.c bob=bob/player_b.c");
        add("an archive beside its unpacked folder",
            {{"ann/player_a.c", ann}, {"ann.zip", zipOf({{"player_a.c", ann}})}, {"player_bob.c", bob}},
            "ann=ann/player_a.c bob=player_bob.c");
        add("a handed-out opponent, in any line ends",
            {{"ben/solver.py", lineBot(1)},
             {"ben/zed.py", lineBot(0)},
             {"cat/mine.py", lineBot(2)},
             {"cat/zed.py", lineBot(0).replace("\n", "\r\n")},
             {"dan/zed.py", lineBot(0)}},
            "ben=ben/solver.py cat=cat/mine.py dan=!no-bot-found?");
        add("a bot with old Mac line ends beside an opponent",
            {{"ann/agent.py", lineBot(1, "import moves\n").replace('\n', '\r').prepend("#\r")},
             {"ann/moves.py", "ROCK = 0\n"},
             {"ann/random_player.py", lineBot(0)},
             {"ben/agent.py", lineBot(2)}},
            "ann=ann/agent.py? ben=ben/agent.py");
        add("an empty bot beside an opponent",
            {{"ann/agent.py", ""}, {"ann/random_player.py", lineBot(0)}, {"ben/agent.py", lineBot(2)}},
            "ann=ann/random_player.py? ben=ben/agent.py");
        add("a bot that classmates practise against",
            {{"amy/agent.py", lineBot(0)},
             {"ben/agent.py", lineBot(1)},
             {"ben/amy.py", lineBot(0)},
             {"cat/agent.py", lineBot(2)},
             {"cat/amy.py", lineBot(0)}},
            "amy=amy/agent.py ben=ben/agent.py cat=cat/agent.py");
        add("two who hand in the same bot", {{"amy/x.py", lineBot(0)}, {"ben/x.py", lineBot(0)}},
            "amy=amy/x.py ben=ben/x.py");
        add("a handed-out main round each student's module",
            {{"amy/main.py", "import mine\n" + loop + "run(mine.choose)\n"},
             {"amy/mine.py", "def choose(): return 'rock'\n"},
             {"ben/main.py", "import mine\n" + loop + "run(mine.choose)\n"},
             {"ben/mine.py", "def choose(): return 'paper'\n"}},
            "amy=amy/main.py ben=ben/main.py");
        add("a test", {{"agent.py", lineBot(0)}, {"test_agent.py", test}}, "in=agent.py");
        add("a script that imports the bot",
            {{"kim.py", lineBot(0)}, {"evaluate.py", "import kim\nprint(kim.NUMBER)\n"}}, "in=kim.py");
        add("the one that passes its check",
            {{"amy/a.py", lineBot(1)}, {"amy/z.py", "print('ready')\n"}, {"ben/b.py", lineBot(2)}},
            "amy=amy/a.py? ben=ben/b.py", 3);
        add("an old copy is not graded for a broken bot",
            {{"ann/player_a.c", "broken"}, {"ann/old/player_a.c", ann}, {"bob/player_b.c", bob}},
            "ann=ann/player_a.c!build-failed? bob=bob/player_b.c");
        add("work in a folder called starter",
            {{"ann/starter/player_a.c", ann}, {"ann/starter/player_z_old.c", bob}, {"bob/player_b.c", bob}},
            "ann=ann/starter/player_a.c bob=bob/player_b.c");
        Files withLibrary{{"amy/bot.py", lineBot(1, "import big\n")},
                          {"amy/big/__init__.py", ""},
                          {"ben/bot.py", lineBot(2)}};
        for (int module = 0; module < 1000; ++module)
            withLibrary.push_back(
                {"amy/big/m" + QByteArray::number(module) + ".py", "import big\nprint(1)\n"});
        add("a large library of the student's own", withLibrary, "amy=amy/bot.py ben=ben/bot.py");
        add("a virtual environment",
            {{"amy/bot.py", lineBot(1)},
             {"amy/env/pyvenv.cfg", ""},
             {"amy/env/bin/zz.py", lineBot(2)},
             {"ben/bot.py", lineBot(3)},
             {"ben/x/site-packages/a/bot.py", lineBot(4)}},
            "amy=amy/bot.py ben=ben/bot.py");
        add("a classmate is no helper",
            {{"amy.py", lineBot(1)},
             {"ben.py", lineBot(2, "import amy\n")},
             {"cat.py", "import loop\nloop.run(lambda: 'rock')\n"},
             {"loop.py", loop}},
            "amy=amy.py ben=ben.py!crash? cat=cat.py");
        add("a file beside the class",
            {{"class/amy/bot.py", lineBot(1)},
             {"class/ben/bot.py", lineBot(2)},
             {"roster.csv", ""},
             {"task.pdf", ""}},
            "amy=amy/bot.py ben=ben/bot.py");
        add("sections",
            {{"A/amy/bot.py", lineBot(1)},
             {"A/ben/bot.py", lineBot(2)},
             {"B/cat/bot.py", lineBot(3)},
             {"B/dan/bot.py", lineBot(4)}},
            "amy=A/amy/bot.py ben=A/ben/bot.py cat=B/cat/bot.py dan=B/dan/bot.py");
        add("small sections, and late work",
            {{"Section 1/amy.py", lineBot(1)},
             {"Section 1/ben.py", lineBot(2)},
             {"dan/bot.py", lineBot(3)},
             {"late/cat.py", lineBot(4)}},
            "dan=dan/bot.py cat=late/cat.py amy=Section 1/amy.py ben=Section 1/ben.py");
        add("bots that only seem to be copies",
            {{"amy/agent.py", lineBot(1)},
             {"amy/solution/agent.py", lineBot(2)},
             {"ben/Lab - Copy/agent.py", lineBot(3)},
             {"ben/opponent.py", lineBot(4)},
             {"cat/copy_cat.py", lineBot(5)},
             {"cat/steady.py", lineBot(6)}},
            "amy=amy/agent.py? ben=ben/Lab - Copy/agent.py? cat=cat/steady.py?");
        add("spare bots beside one with the usual name",
            {{"amy/agent.py", lineBot(1)},
             {"ben/agent.py", lineBot(2)},
             {"cat/agent.py", lineBot(3)},
             {"cat/greedy.py", lineBot(4)}},
            "amy=amy/agent.py ben=ben/agent.py cat=cat/agent.py?");
        add("a module that is not installed",
            {{"amy.py", lineBot(1)}, {"ben.py", lineBot(2, "import absent_library\n")}},
            "amy=amy.py ben=ben.py!crash?");
        add("a data file with a number, from Canvas",
            {{"amy_1_501_bot-1.py", lineBot(1, "open('weights-2.json')\n")},
             {"amy_1_502_weights-2.json", "{}"},
             {"_2_503_bot.py", lineBot(2)}},
            "2=bot.py amy=bot.py");
        add("a folder of headers",
            {{"include/move.h", "#define MOVE \"rock\"\n"},
             {"src/main.c", cLineBot("#include \"move.h\"", "MOVE")}},
            "in=src/main.c");
        add("a public class in a file of another name",
            {{"Bot(1).java",
              "public class Bot { public static void main(String[] a) { var in = new "
              "java.util.Scanner(System.in);\n"
              "while (in.hasNextLine()) System.out.println(in.nextLine().startsWith(\"start\") ? \"ready\" : "
              "\"rock\"); } }"}},
            "in=Bot(1).java");
        add("a download for each section",
            {{"a.zip", zipOf({{"amy_1_501_bot.py", lineBot(1)}, {"ben_2_502_bot.py", lineBot(2)}})},
             {"b.zip", zipOf({{"cat_3_503_bot.py", lineBot(3)}, {"dan_4_504_bot.py", lineBot(4)}})}},
            "amy=bot.py ben=bot.py cat=bot.py dan=bot.py");
        add("a package",
            {{"agent/__init__.py", ""},
             {"agent/brain.py", "MOVE = 'rock'\n"},
             {"agent/__main__.py", lineBot(1, "from .brain import MOVE\n")}},
            "in=agent/__main__.py");
        add("Java with a test, an old copy and a library",
            {{"src/Bot.java",
              "public class Bot { public static void main(String[] a) { java.util.Scanner in = new "
              "java.util.Scanner(System.in);\n"
              "while (in.hasNextLine()) System.out.println(in.nextLine().startsWith(\"start\") ? \"ready\" : "
              "\"rock\"); } }"},
             {"src/BotTest.java", "import org.junit.Test; class BotTest {}"},
             {"old/Bot.java", "class Bot { void main(); }"},
             {"lib/util.jar", zipOf({{"x.txt", "x"}})}},
            "in=src/Bot.java");
        add("a line bot with a function player_move",
            {{"bot.c", cLineBot("const char *player_move(void) { return \"paper\"; }", "player_move()")}},
            "in=bot.c");
        add("a line bot in the lab's folder",
            {{"ann/mine.c", cLineBot("", "\"paper\"")},
             {"ann/rps.c", registry},
             {"ann/match.c", runner},
             {"ann/player_rock.c", labSource("rock", "Rock")},
             {"bob/player_b.c", bob},
             {"bob/rps.c", registry}},
            "ann=ann/mine.c bob=bob/player_b.c");
        add("a manifest that names the wrong interface",
            {{"amy/bot.json", R"({"interface": "lab"})"},
             {"ben/bot.json", R"({"interface": "highlow"})"},
             {"ben/player_b.c", bob},
             {"player_cat.c", ann}},
            "amy=!no-bot-found ben=ben/player_b.c!no-bot-found cat=player_cat.c");
    }

    void theBotIsFound() {
        QFETCH(Files, files);
        QFETCH(QString, expected);
        QFETCH(int, entrants);
        const Scratch scratch;
        const std::vector<Entrant> found = checked({folderWith(scratch, files)}, rulesFor("rps"));
        QCOMPARE(gradedFiles(found), expected);
        QCOMPARE(std::ssize(found), entrants);
    }

    void theCompilerSaysWhichFunctionPlays() {
        const Scratch scratch;
        const QString program = scratch.write(
            "line.c", cLineBot("const char *player_move(void) { return \"paper\"; }", "player_move()"));
        const QString function = scratch.write(
            "mine.c", "#include \"rps.h\"\nrps player_kim(int r, rps *a, rps *b) { return Paper; }\n"
                      "int player_score(int wins) { return 0; }\nvoid player_log(void) {}\n");
        for (const QString& bot : {program, function})
            QCOMPARE(Played({bot, "builtin:rock"}, rulesFor("rps")).scores(), "50-0");
    }

    void aFunctionsNameMakesNoProgramARunner() {
        const Scratch scratch;
        const QString starter = cli({"new-bot", scratch.filePath("kim"), "--game", "sevens"}).out.trimmed();
        scratch.write("kim/bot.c", readAll(starter) + "\nint new_player(void) { return 0; }\n");
        QCOMPARE(gradedFiles(checked({scratch.filePath("kim")}, rulesFor("sevens"))), "kim=bot.c");
        scratch.write("lab/bot.json", R"({"interface": "lab"})");
        scratch.write("lab/player_a.c", labSource("a", "Rock"));
        VERIFY_CONTAINS(
            checked({scratch.filePath("lab")}, rulesFor("highlow")).at(0).findings.at(0).detail.text(),
            "cannot play High/Low");
    }

    void aBotsInnerStrategiesAreNotEntered_data() {
        QTest::addColumn<QByteArray>("tables");
        QTest::newRow("filled by functions") << QByteArray(
            "static int (*advisers[2])(void);\nvoid hire(void) { advisers[0] = echo; advisers[1] = flip; }\n"
            "int committee(void) { hire(); return advisers[opp_history[0] % 2](); }\n"
            "void fill(int (**players)(void)) { players[0] = committee; players[1] = stone; }\n");
        QTest::newRow("at the top level")
            << QByteArray("static int (*advisers[])(void) = {echo, flip};\n"
                          "int committee(void) { return advisers[opp_history[0] % 2](); }\n"
                          "int (*players[])(void) = {committee, stone};\n");
    }

    void aBotsInnerStrategiesAreNotEntered() {
        QFETCH(QByteArray, tables);
        const Scratch scratch;
        const QString suite = scratch.write(
            "suite.c",
            "int echo(void) { return 1; }\nint flip(void) { return 2; }\nint stone(void) { return 0; }\n" +
                tables);
        QCOMPARE(column(*entrantsReport(findEntrants(suite, findGame("rps"))), "name"),
                 (QStringList{"stone", "committee"}));
    }

    void aNameThatIsNotUtf8LosesNobody() {
        const Scratch scratch;
        QByteArray archive =
            zipOf({{"ada/bot.py", lineBot(1)}, {"bo/bot.py", lineBot(2)}, {"J\xFCrgen/bot.py", lineBot(3)}});
        // Bit 11 of the flags claims that the name is UTF-8.
        archive[archive.lastIndexOf("PK\3\4") + 7] |= 8;
        archive[archive.lastIndexOf("PK\1\2") + 9] |= 8;
        const QString folder = folderWith(scratch, {{"ada/bot.py", lineBot(1)}, {"bo/bot.py", lineBot(2)}});
        std::filesystem::create_directory(folder.toStdString() + "/J\xFCrgen");
        std::ofstream(folder.toStdString() + "/J\xFCrgen/bot.py") << lineBot(3).constData();
        for (const QString& place : {scratch.write("class.zip", archive), folder})
            QCOMPARE(gradedFiles(checked({place}, rulesFor("rps"))),
                     "ada=ada/bot.py bo=bo/bot.py Jürgen=Jürgen/bot.py");
        std::filesystem::remove_all(folder.toStdString());
    }

    void librariesCountTowardNoLimit() {
        Files own{
            {"bot.py", lineBot(1)}, {"venv/pyvenv.cfg", ""}, {"venv/bin/python", "/usr/bin/python3", true}};
        for (int file = 0; file < 10'100; ++file)
            own.push_back({"venv/lib/python3.11/site-packages/" + QByteArray::number(file) + ".py", ""});
        const Scratch scratch;
        const std::vector<Entrant> entrants = checked(
            {folderWith(scratch, {{"amy.tgz", tarOf(own, true)}, {"ben.py", lineBot(2)}})}, rulesFor("rps"));
        QCOMPARE(entrants.at(0).source.files.size(), 1U);
        QCOMPARE(entrants.at(0).status(), Status::Ok);
    }

    void aJavaScriptBotKeepsItsModules() {
        const Files own{
            {"bot.js",
             "const move = require('move');\nrequire('readline').createInterface({input: process.stdin})"
             ".on('line', line => console.log(line.startsWith('start') ? 'ready' : move));\n"},
            {"node_modules/move/index.js", "module.exports = 'paper';\n"}};
        const Scratch scratch;
        for (const QString& place : {folderWith(scratch, own), scratch.write("bot.zip", zipOf(own))})
            QCOMPARE(Played({place, "builtin:rock"}, rulesFor("rps")).scores(), "50-0");
    }

    void whatIsNearlyABotIsToldWhatToDo_data() {
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QString>("advice");
        QTest::newRow("saved as text") << QByteArray("amy/bot.py.txt") << "Rename it to bot.py";
        QTest::newRow("Kotlin") << QByteArray("amy/Main.kt") << "add a bot.json";
        QTest::newRow("a notebook") << QByteArray("amy.ipynb") << "Export it as a Python script";
        QTest::newRow("too deep") << "amy/" + QByteArray("d/").repeated(25) + "bot.py"
                                  << "limit of 24 folders";
    }

    void whatIsNearlyABotIsToldWhatToDo() {
        QFETCH(QByteArray, path);
        QFETCH(QString, advice);
        const Scratch scratch;
        const Entrant amy =
            checked({folderWith(scratch, {{path, lineBot(1)}, {"ben/bot.py", lineBot(2)}})}, rulesFor("rps"))
                .at(0);
        VERIFY_CONTAINS(amy.findings.at(0).detail.text(), advice);
    }

    void aBotThatMayBeAdmittedIsTriedFirst() {
        const Scratch scratch;
        const QString bot = scratch.write("player_eve.c", "int rand(void) { return 1; }\n" +
                                                              labSource("eve", "*(volatile rps *)0"));
        QCOMPARE(column(*entrantsReport(checked({bot}, rulesFor("rps"))), "findings"), {"overrides crash"});
    }

    // Root may read anything, so under root this becomes nobody.
};

RINGSIDE_TEST(WhichFileTest)

} // namespace ringside::test

#include "WhichFileTest.moc"
