#include "course/Doubts.h"
#include "course/Grades.h"
#include "entrants/Discovery.h"
#include "reports/FilesTable.h"
#include "reports/Tables.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QProcess>
#include <QTest>

#include <filesystem>
#include <fstream>

#include <unistd.h>

namespace ringside::test {

/// Which of a student's files is their bot, and whose each file is.
class WhichFileTest : public QObject {
    Q_OBJECT

    using Files = std::vector<Packed>;

    /// `number` makes it unlike the others.
    static QByteArray lineBot(int number, const QByteArray& heading = {}) {
        return heading + "import sys\nNUMBER = " + QByteArray::number(number) +
               "\nif __name__ == '__main__':\n    for line in sys.stdin:\n"
               "        print('ready' if line.startswith('start') else 'rock', flush=True)\n";
    }

    static QByteArray cLineBot(const QByteArray& helper, const QByteArray& move) {
        return "#include <stdio.h>\n" + helper +
               "\nint main(void) { char line[999]; while (fgets(line, 999, stdin)) {\n"
               "puts(line[0] == 's' ? \"ready\" : " +
               move + "); fflush(stdout); } }\n";
    }

    static QString folderWith(const Scratch& scratch, const Files& files) {
        for (const Packed& file : files)
            scratch.write("in/" + file.path, file.content);
        return scratch.filePath("in");
    }

    /// "student=graded file" for each, with "!finding" if it is rejected and "?" if it is in doubt.
    static QString gradedFiles(const std::vector<Entrant>& entrants) {
        const QStringList files = column(*entrantsReport(entrants), "main_file");
        QStringList parts;
        for (const auto& [student, id, doubt] : gradedStudents(entrants))
            parts << student.name + u'=' + files[id] +
                         (entrants[id].passes() ? "" : u'!' + entrants[id].findings.at(0).code) +
                         (doubt.isEmpty() ? "" : "?");
        return parts.join(u' ');
    }

    static Files twoBotsEach(const QByteArrayList& students) {
        Files files;
        for (int number = 0; const QByteArray& student : students) {
            for (const char* name : {"greedy.py", "minimax.py"})
                files.push_back({"L_" + student + "_attempt_2026-03-01-10-00-00_" + name, lineBot(++number)});
        }
        return files;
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
        const std::vector<Entrant> found =
            checked({folderWith(scratch, files)}, rulesFor("rps", {{"rounds", "3"}}));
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
        VERIFY_CONTAINS(checked({scratch.filePath("lab")}, rulesFor("highlow")).at(0).findings.at(0).detail,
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
        QTest::newRow("Go") << QByteArray("amy/main.go") << "add a bot.json";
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
        VERIFY_CONTAINS(amy.findings.at(0).detail, advice);
    }

    void entryNamesTheBot() {
        const Scratch scratch;
        const QString folder = folderWith(scratch, {{"amy/x/y/GREEDY.PY", lineBot(1)},
                                                    {"amy/minimax.py", lineBot(2)},
                                                    {"ben/solver/__main__.py", lineBot(3)},
                                                    {"ben/other.py", lineBot(4)},
                                                    {"cat/minimax.py", lineBot(5)}});
        const std::vector<Entrant> entrants =
            checked({folder}, rulesFor("rps", {{"entry", "gr*.py solver"}}));
        QCOMPARE(gradedFiles(entrants),
                 "amy=amy/x/y/GREEDY.PY ben=ben/solver/__main__.py cat=!no-bot-found?");
        QCOMPARE(entrants.size(), 3U);
        VERIFY_CONTAINS(entrants.back().findings.at(0).detail,
                        "matches entry=gr*.py solver. They are: minimax.py");
        VERIFY_CONTAINS(cli({"check", folder, "--set", "entry=gr*.py solver"}).err,
                        "Does not match the setting \"entry\": minimax.py (2 times), ben/other.py");
    }

    void entryThatMatchesOnlyAnOldCopyIsDoubted() {
        const Scratch scratch;
        const QString folder = folderWith(
            scratch,
            {{"amy/old/agent.py", lineBot(1)}, {"amy/mine.py", lineBot(2)}, {"ben/agent.py", lineBot(3)}});
        QCOMPARE(gradedFiles(checked({folder}, rulesFor("rps", {{"entry", "agent.py"}, {"rounds", "3"}}))),
                 "amy=amy/old/agent.py? ben=ben/agent.py");
    }

    void oneChoiceSettlesADoubtForEverybodyWithTheSameFiles() {
        Files files = twoBotsEach({"amy", "ben", "cat"});
        files.push_back({"L_dan_attempt_2026-03-01-10-00-00_minimax.py", lineBot(9)});
        for (Packed late : twoBotsEach({"eve"}))
            files.push_back({late.path.replace("03-01", "03-09"), late.content + "LATE = 1\n"});
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const CliRun run = cli({"run", path, folderWith(scratch, files), "--no-play", "--set", "rounds=3",
                                "--set", "deadline=2026-03-02"});
        VERIFY_CONTAINS(run.err, "5 students found. Layout: a Blackboard download.");
        VERIFY_CONTAINS(run.err, "amy, ben, cat: minimax.py is graded, but greedy.py could be the bot too.");
        VERIFY_CONTAINS(findGrade(loadTournament(path), "ben").mark.reason, "greedy.py could be the bot too");
        QCOMPARE(cli({"choose", path, "amy", "1", "--all"}).status, 0);
        QCOMPARE(gradedFiles(loadTournament(path).entrants()),
                 "amy=greedy.py ben=greedy.py cat=greedy.py dan=minimax.py eve=greedy.py!late");
        VERIFY_CONTAINS(cli({"export", path, "files"}).out,
                        "ben,greedy.py,ben,,\r\nben,minimax.py,,other-bot,");
    }

    void oneChoiceLeavesOutThoseWithOtherFolders() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        Files files;
        for (const char* folder : {"amy/v1", "amy/v2", "ben/v1", "ben/v2", "cat/first", "cat/second"})
            files.push_back({folder + QByteArray("/agent.py"), lineBot(static_cast<int>(files.size()))});
        files.push_back({"dan/agent.py", lineBot(9)});
        QCOMPARE(cli({"run", path, folderWith(scratch, files), "--no-play"}).status, 0);
        QCOMPARE(cli({"choose", path, "amy", "1", "--all"}).status, 0);
        VERIFY_CONTAINS(gradedFiles(loadTournament(path).entrants()),
                        "amy=amy/v1/agent.py ben=ben/v1/agent.py cat=cat/second/agent.py?");
    }

    void aClassFileForALaterJavaIsNoGrade() {
        const Scratch scratch;
        const QString source = scratch.write(
            "Bot.java",
            "public class Bot { public static void main(String[] a) { System.out.println(\"ready\"); } }");
        QCOMPARE(QProcess::execute("javac", {source}), 0);
        QFile compiled(scratch.filePath("Bot.class"));
        QVERIFY(compiled.open(QIODevice::ReadOnly));
        const QString folder = folderWith(
            scratch, {{"amy/Bot.class", compiled.readAll().replace(6, 2, "\1\1")}, {"ben.py", lineBot(1)}});
        cli({"run", scratch.filePath("t"), folder, "--no-play"});
        QVERIFY(isUncheckable(loadTournament(scratch.filePath("t")).entrants().at(0)));
    }

    void aLaddersStudentWithASecondBotHasOneGrade() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const QString folder = folderWith(scratch, {{"m/player_x.c", labSource("kim", "Rock")},
                                                    {"n/player_x.c", labSource("lee", "Paper")}});
        QCOMPARE(cli({"run", path, folder, "--format", "ladder", "--set", "deals=1"}).status, 0);
        scratch.write("next/m/player_one.c", labSource("kim", "Rock"));
        scratch.write("next/m/player_two.c", labSource("second", "Scissors"));
        scratch.write("next/n/player_x.c", labSource("lee", "Paper"));
        VERIFY_CONTAINS(cli({"add", path, scratch.filePath("next")}).out, "second joins");
        QCOMPARE(gradedStudents(loadTournament(path).entrants()).size(), 2U);
    }

    void aBotThatMayBeAdmittedIsTriedFirst() {
        const Scratch scratch;
        const QString bot = scratch.write("player_eve.c", "int rand(void) { return 1; }\n" +
                                                              labSource("eve", "*(volatile rps *)0"));
        QCOMPARE(column(*entrantsReport(checked({bot}, rulesFor("rps"))), "findings"), {"overrides crash"});
    }

    // Root may read anything, so under root this becomes nobody.
    void aFaultOfTheMachineIsNoGrade() {
        const Scratch scratch;
        folderWith(scratch, {{"amy/bot.py", lineBot(1)},
                             {"ben/bot.py", lineBot(2)},
                             {"cat/bot.py", lineBot(3)},
                             {"dan/bot.script", "#!/usr/bin/env no-such-runtime\n"}});
        scratch.write("book.csv", "Username,Lab\namy,\nben,\ncat,\ndan,\n");
        QCOMPARE(
            script(scratch.path(), "cp $cli ${cli%-cli}-host . && chmod -R a+rwX . && chmod 0 in/cat/bot.py")
                .status,
            0);
        const CliRun run = script(
            scratch.path(),
            "export XDG_CACHE_HOME=/nonexistent; ./ringside-cli run t in --format round-robin --set rounds=3 "
            "&& "
            "./ringside-cli export t gradebook --into book.csv --column Lab -o out.csv --set missing-grade=0",
            geteuid() == 0 ? QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"}
                           : QStringList());
        VERIFY_CONTAINS(run.err, "cat, dan: No grade is given");
        VERIFY_CONTAINS(run.out, "Left as they are (2):\n  cat: No grade");
        QCOMPARE(readAll(scratch.filePath("out.csv")), "Username,Lab\namy,8\nben,8\ncat,\ndan,\n");
        VERIFY_CONTAINS(cli({"export", scratch.filePath("t"), "grades"}).out, "dan,dan,dan,,\"No grade");
        VERIFY_CONTAINS(cli({"regrade", scratch.filePath("t"), "dan", scratch.filePath("in/amy"), "--reason",
                             "installed"})
                            .out,
                        "from none to 8");
    }

    void aLaddersEntrantIsKnownByItsFolderBeforeItsName() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const QString folder = folderWith(scratch, {{"m/player_x.c", labSource("kim", "Rock")},
                                                    {"n/player_x.c", labSource("lee", "Paper")}});
        QCOMPARE(cli({"run", path, folder, "--format", "ladder", "--set", "deals=1"}).status, 0);
        scratch.write("in/a/player_x.c", labSource("kim", "Scissors"));
        scratch.write("in/n/player_x.c", labSource("leo", "Rock"));
        QCOMPARE(cli({"add", path, folder}).out,
                 "kim (2) joins at the bottom.\nkim is unchanged.\nleo has a new version.\n");
        QCOMPARE(cli({"add", path, folder}).out,
                 "kim (2) is unchanged.\nkim is unchanged.\nleo is unchanged.\n");
        QCOMPARE(cli({"add", path, scratch.write("mailed.c", labSource("kim", "Paper"))}).out,
                 "kim has a new version.\n");
        QCOMPARE(loadTournament(path).entrants().size(), 3U);
    }

    void aLaddersEntrantIsKnownByItsStudentsId() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const auto download = [&](const Files& files) { return scratch.write("d.zip", zipOf(files)); };
        cli({"run", path,
             download(
                 {{"amy_1_501_a.c", labSource("ben", "Rock")}, {"ben_2_502_b.c", labSource("1", "Paper")}}),
             "--format", "ladder", "--set", "deals=1", "--no-play"});
        VERIFY_CONTAINS(cli({"admit", path, "1"}).out, "ben (amy, a.c)");
        QCOMPARE(cli({"add", path, download({{"cat_3_503_c.c", labSource("ben", "Scissors")}})}).out,
                 "ben (2) joins at the bottom.\n");
    }
};

RINGSIDE_TEST(WhichFileTest)

} // namespace ringside::test

#include "WhichFileTest.moc"
