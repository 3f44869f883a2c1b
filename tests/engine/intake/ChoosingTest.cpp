#include "actions/FindEntrants.h"
#include "course/Doubts.h"
#include "course/Grades.h"
#include "export/FilesTable.h"
#include "export/Tables.h"
#include "support/HandIns.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// The organiser says which file is the bot, by `entry` or by a choice.
class ChoosingTest : public QObject {
    Q_OBJECT

    using Files = std::vector<Packed>;

    static Files twoBotsEach(const QByteArrayList& students) {
        Files files;
        for (int number = 0; const QByteArray& student : students) {
            for (const char* name : {"greedy.py", "minimax.py"})
                files.push_back({"L_" + student + "_attempt_2026-03-01-10-00-00_" + name, lineBot(++number)});
        }
        return files;
    }

private slots:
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
        VERIFY_CONTAINS(entrants.back().findings.at(0).detail.text(),
                        "matches entry=gr*.py solver. The files are: minimax.py");
        VERIFY_CONTAINS(cli({"check", folder, "--set", "entry=gr*.py solver"}).err,
                        "Does not match the bot's file name (entry): minimax.py (2 times), ben/other.py");
    }

    void entryThatMatchesOnlyAnOldCopyIsDoubted() {
        const Scratch scratch;
        const QString folder = folderWith(
            scratch,
            {{"amy/old/agent.py", lineBot(1)}, {"amy/mine.py", lineBot(2)}, {"ben/agent.py", lineBot(3)}});
        QCOMPARE(gradedFiles(checked({folder}, rulesFor("rps", {{"entry", "agent.py"}}))),
                 "amy=amy/old/agent.py? ben=ben/agent.py");
    }

    void oneChoiceSettlesADoubtForEverybodyWithTheSameFiles() {
        Files files = twoBotsEach({"amy", "ben", "cat"});
        files.push_back({"L_dan_attempt_2026-03-01-10-00-00_minimax.py", lineBot(9)});
        for (Packed late : twoBotsEach({"eve"}))
            files.push_back({late.path.replace("03-01", "03-09"), late.content + "LATE = 1\n"});
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const CliRun run =
            cli({"run", path, folderWith(scratch, files), "--no-play", "--set", "deadline=2026-03-02"});
        VERIFY_CONTAINS(run.err, "5 students found. Layout: a Blackboard download.");
        VERIFY_CONTAINS(run.err,
                        "amy, ben, cat: minimax.py is graded, but greedy.py might be the intended bot.");
        VERIFY_CONTAINS(findGrade(loadTournament(path), "ben").mark.reason,
                        "greedy.py might be the intended bot");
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
};

RINGSIDE_TEST(ChoosingTest)

} // namespace ringside::test

#include "ChoosingTest.moc"
