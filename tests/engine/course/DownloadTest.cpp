#include "course/Doubts.h"
#include "export/CourseTables.h"
#include "export/Tables.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// From each course system's download to its filled gradebook.
class DownloadTest : public QObject {
    Q_OBJECT

    /// "id:name:bot=grade" for each student.
    static QStringList gradesFrom(const Scratch& scratch, const QByteArray& archive,
                                  const QStringList& options = {}) {
        const CliRun run = cli(QStringList{"run", scratch.filePath("t.ringside"),
                                           scratch.write("download.zip", archive), "--seed", "1"} +
                               options);
        if (run.status != 0)
            qFatal("%s", qPrintable(run.err));
        const Tournament tournament = loadTournament(scratch.filePath("t.ringside"));
        const std::unique_ptr<Report> report = gradesReport(tournament);
        QStringList grades = column(*report, "student_id");
        for (int row = 0; row < grades.size(); ++row)
            grades[row] += u':' + column(*report, "student")[row] + u':' + column(*report, "name")[row] +
                           u'=' + column(*report, "grade")[row];
        return grades;
    }

    static QStringList findingsIn(const Scratch& scratch) {
        return column(*entrantsReport(loadTournament(scratch.filePath("t.ringside")).entrants()), "findings");
    }

    static CliRun fill(const Scratch& scratch, const QByteArray& theirs, const QString& column) {
        return cli({"export", scratch.filePath("t.ringside"), "gradebook", "--into",
                    scratch.write("theirs.csv", theirs), "--column", column, "-o",
                    scratch.filePath("out.csv")});
    }

private slots:
    void blackboard() {
        const Scratch scratch;
        QCOMPARE(gradesFrom(scratch, blackboardClass(), {"--set", "deadline=2016-03-18T23:59:59-04:00"}),
                 (QStringList{"ann_lee:Ann Lee:ann=10", "bo:Bo Müller:Bo Müller=5", "cy:Cy Diaz:cy=8",
                              "di:Di Eze:Di Eze=5", "ed:Ed Fox:ed=5", "flo:Flo Gu:flo=5"}));
        QCOMPARE(findingsIn(scratch),
                 (QStringList{"late-attempt", "build-failed", "", "no-bot-found", "late", "overrides"}));
        QCOMPARE(loadTournament(scratch.filePath("t.ringside")).entrants().front().source.entry,
                 "player_ann (1).c");

        const auto utf16 = [](const QString& text) {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)
                .operator QByteArray();
        };
        const QString book =
            "\"Last Name\"\t\"Username\"\t\"Lab 5 [Total Pts: 10 Score] |1281892\"\t\"Lab 50\"\r\n"
            "\"Müller\"\t\"BO\"\t\"%1\"\t\"3\"\r\n\"Lee\"\t\"ann_lee\"\t\"%"
            "2\"\t\"\"\r\n\"Zed\"\t\"zed\"\t\"\"\t\"\"\r\n";
        const CliRun run = fill(scratch, utf16(book.arg("", "Needs Grading")), "Lab 5");
        QCOMPARE(readAll(scratch.filePath("out.csv")), utf16(book.arg("5", "10")));
        VERIFY_CONTAINS(run.out, "not in the gradebook (4):\n  Cy Diaz (cy): 8\n");
        VERIFY_CONTAINS(run.out, "did not submit (1):\n  Zed, zed, on line 4");
        VERIFY_CONTAINS(run.out, "Ann Lee (ann_lee): changed from Needs Grading to 10");
    }

    void blackboardWithoutReceiptsTakesTheLatestAttempt() {
        const Scratch scratch;
        const QByteArray archive =
            zipOf({{"Lab_5_a_b_attempt_2016-03-18-10-00-00_player_x.c", labSource("old", "Scissors")},
                   {"Lab_5_a_b_attempt_2016-03-18-11-00-00_player_x.c", labSource("new", "Paper")},
                   {"Lab_5_c_attempt_2016-03-18-10-00-00_player_x.c", labSource("c", "Rock")}});
        QCOMPARE(gradesFrom(scratch, archive), (QStringList{"a_b:a_b:new=10", "c:c:c=8"}));
    }

    void canvas() {
        const Scratch scratch;
        const QByteArray java =
            "public class Bot { public static void main(String[] a) { java.util.Scanner in = new "
            "java.util.Scanner(System.in);\n"
            "while (in.hasNextLine()) System.out.println(in.nextLine().startsWith(\"start\") ? \"ready\" : "
            "Helper.move()); } }";
        const QByteArray archive = zipOf(
            {{"doejane_LATE_12345_678901_Bot-1.java", java},
             {"doejane_LATE_12345_678902_Helper-2.java",
              "public class Helper { static String move() { return \"paper\"; } }"},
             {"roe_jim_222_678903_work-1.tar.gz", tarOf({{"player_jim.c", labSource("jim", "Rock")}}, true)},
             {"anon_333_678904_essay.pdf", "%PDF"},
             {"poe_444_text.html", "<p>sorry</p>"}});
        QCOMPARE(gradesFrom(scratch, archive, {"--set", "deadline=2016-03-18"}),
                 (QStringList{"333:anon 333:anon 333=5", "12345:doejane:doejane=10", "444:poe:poe=5",
                              "222:roe_jim:jim=8"}));
        QCOMPARE(findingsIn(scratch), (QStringList{"no-bot-found", "marked-late", "no-bot-found", ""}));

        const QString book = "Student,ID,SIS User ID,Section,Lab 5 (901),Labs Final Score\n,,,,Manual "
                             "Posting,\n    Points Possible,,,,10.00,(read only)\n"
                             "\"Doe, Jane\",12345,222,A,%1,0\n\"Roe, Jim\",222,12345,A,%2,0\n";
        QCOMPARE(fill(scratch, book.arg("", "").toUtf8(), "lab 5").status, 0);
        QCOMPARE(readAll(scratch.filePath("out.csv")), book.arg("10", "8").toUtf8());
        VERIFY_CONTAINS(fill(scratch, book.toUtf8(), "Labs Final Score").err, "Canvas ignores");
    }

    void moodle() {
        const Scratch scratch;
        const QByteArray archive =
            zipOf({{"Jos\x82 Pe\xA4"
                    "a_4711_assignsubmission_file/player_x.c",
                    labSource("same", "Paper")},
                   {"Zoe\xCC\x88 Li_4712_assignsubmission_file_/work/player_y.c", labSource("same", "Rock")},
                   {"Zoe\xCC\x88 Li_4712_assignsubmission_onlinetext_/onlinetext.html", "hello"},
                   {"Ren\xE9"
                    "e Wu_4713_assignsubmission_file_bot.zip",
                    zipOf({{"player_z.c", labSource("z", "Rock")}}).chopped(30)}});
        QCOMPARE(
            gradesFrom(scratch, archive),
            (QStringList{"4711:José Peña:same=10", "4713:Renée Wu:Renée Wu=5", "4712:Zoë Li:same (2)=8"}));
        QCOMPARE(findingsIn(scratch), (QStringList{"", "unreadable", ""}));

        QCOMPARE(cli({"regrade", scratch.filePath("t.ringside"), "4713", "--grade", "7.5", "--reason", "ill"})
                     .status,
                 0);
        const QString book =
            "Kurs 4711\r\n\r\nID;Vollständiger Name;Bewertung;Bestwertung\r\nTeilnehmer/in4711;José "
            "Peña;%1;10,00\r\n;;;\r\nTeilnehmer/in4713;Renée Wu;%2;10,00";
        QCOMPARE(fill(scratch, book.arg("", "").toLatin1(), "Bewertung").status, 0);
        QCOMPARE(readAll(scratch.filePath("out.csv")), book.arg("10", "7,5").toLatin1());
    }

    void moodleWithBlindMarking() {
        const Scratch scratch;
        const QByteArray archive =
            zipOf({{"Participant_1_assignsubmission_file_a.c", labSource("a", "Paper")},
                   {"Participant_2_assignsubmission_file_b.c", labSource("b", "Rock")}});
        QCOMPARE(gradesFrom(scratch, archive), (QStringList{"1:Participant 1:a=10", "2:Participant 2:b=8"}));
    }

    void gradescope() {
        const Scratch scratch;
        const QByteArray metadata =
            "---\nsubmission_1:\n  :submitters:\n  - :name: Ann Lee\n    :sid: '007'\n  - :name: \"Bo: B\"\n "
            "   :sid: 8\n"
            "  :created_at: 2016-03-19 03:59:00.123456000 Z\n"
            "submission_2:\n  :submitters:\n  - :name: Cy\n    :sid: 9\n  :created_at: 2016-03-18 "
            "20:00:00.000000000 -07:00\n"
            "submission_3:\n  :submitters:\n  - :name: Di\n    :sid: 10\n  :created_at: 2016-03-18 "
            "21:00:00.000000000 -07:00\n"
            "submission_4:\n  :submitters:\n  - :name: Ed\n    :sid:\n    :email: ed@example.edu\n";
        const QByteArray archive =
            zipOf({{"assignment_1_export/submission_metadata.yml", metadata},
                   {"assignment_1_export/submission_1/player_a.c", labSource("first try", "Scissors")},
                   {"assignment_1_export/submission_1/player_b.c", labSource("pair", "Paper")},
                   {"assignment_1_export/submission_2/player_c.c", labSource("c", "Rock")},
                   {"assignment_1_export/submission_3/player_d.c", labSource("d", "Scissors")}});
        QCOMPARE(gradesFrom(scratch, archive, {"--set", "deadline=2016-03-18T23:59:59-04:00"}),
                 (QStringList{"007:Ann Lee:pair=10", "8:Bo: B:pair=10", "9:Cy:c=8", "10:Di:d=5",
                              "ed@example.edu:Ed:Ed=5"}));
    }

    void metadataThatWouldUseUpTheMemoryIsRefusedWithItsLine() {
        const Scratch scratch;
        scratch.write("export/submission_1/player_a.c", labSource("a", "Rock"));
        const std::map<QByteArray, QString> problems{
            {",", "unexpected character on line 1"},
            {"\"a\" , b", "unexpected character on line 1"},
            {"\n{submission_1: {}},\n{submission_2: {}}", "unexpected character on line 2"},
            {"submission_1:\n  :submitters: []\n...\n,\n", "unexpected character on line 4"},
            {"submission_1: &s {submitters: [*s]}", "aliases repeat too much on line 1"},
            {"submission_1: &s {submitters: [&p {name: A}" + QByteArray(", *p").repeated(100) +
                 "]}\nrest: [*s" + QByteArray(", *s").repeated(100) + "]",
             "aliases repeat too much on line 2"}};
        for (const auto& [metadata, problem] : problems) {
            scratch.write("export/submission_metadata.yml", metadata);
            const CliRun run = script(scratch.path(), "timeout -s KILL 10 $cli check export");
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.err, "submission_metadata.yml cannot be read: " + problem);
        }
    }

    void gradescopesMetadataMayHaveAliases() {
        const Scratch scratch;
        const QByteArray archive = zipOf(
            {{"submission_metadata.yml",
              "submission_1:\n  :submitters: &1\n  - :name: Ann\n    :sid: 1\n  :created_at: &2 2016-03-18 "
              "10:00:00 Z\n  :history:\n  - :submitters: *1\n"
              "submission_2:\n  :submitters:\n  - :name: Bo\n    :sid: 2\n  :created_at: *2\n"},
             {"submission_1/player_a.c", labSource("a", "Paper")},
             {"submission_2/player_b.c", labSource("b", "Rock")}});
        QCOMPARE(gradesFrom(scratch, archive), (QStringList{"1:Ann:a=10", "2:Bo:b=8"}));
    }

    void aPlainArchiveHasAStudentForEachFileOrFolder() {
        const Scratch scratch;
        const QByteArray archive = zipOf({{"class/player_ann.c", labSource("champ", "Paper")},
                                          {"class/bo.zip", zipOf({{"x/player_b.c", labSource("b", "Rock")}})},
                                          {"class/cy/notes.txt", "none"},
                                          {"class/di.pdf", "%PDF"},
                                          {"class/ed.txt", "rps"},
                                          {"class/player_ann.c~", "old"},
                                          {"class/README.md", "about"},
                                          {"class/rps.h", ""}});
        QCOMPARE(gradesFrom(scratch, archive),
                 (QStringList{"bo:bo:b=8", "cy:cy:cy=5", "di:di:di=5", "ed:ed:ed=5", "ann:ann:champ=10"}));
    }

    void aChoiceMadeForAStudentIsTold() {
        const Scratch scratch;
        const QByteArray archive =
            zipOf({{"L_a_attempt_2016-03-18-10-00-00_player_a.c", labSource("real", "Paper")},
                   {"L_a_attempt_2016-03-18-10-00-00_player_a_old.c", "broken"},
                   {"L_b_attempt_2016-03-18-10-00-00_player_b.c", labSource("b", "Rock")},
                   {"L_b_attempt_2016-03-18-11-00-00_essay.pdf", "%PDF"},
                   {"L_c_attempt_2016-03-18-10-00-00_player_random.c", labSource("edited", "opphist[0] * 0")},
                   {"L_c_attempt_2016-03-18-10-00-00_player_rock.c", labSource("rock", "Rock")}});
        QCOMPARE(gradesFrom(scratch, archive), (QStringList{"a:a:real=10", "b:b:b=5", "c:c:edited=8"}));
        const QStringList doubts = doubtsAboutBots(loadTournament(scratch.filePath("t.ringside")).entrants());
        QCOMPARE(
            doubts,
            {"b: Attempt 2 is graded and failed its tests, but an earlier attempt also contains a bot."});
    }

    void datesInPlainNamesAreNotCanvasIds() {
        const Scratch scratch;
        const QByteArray archive = zipOf(
            {{"ann_2016_03_bot.c", labSource("a", "Paper")}, {"bo_2016_03_bot.c", labSource("b", "Rock")}});
        QCOMPARE(gradesFrom(scratch, archive).size(), 2);
    }
};

RINGSIDE_TEST(DownloadTest)

} // namespace ringside::test

#include "DownloadTest.moc"
