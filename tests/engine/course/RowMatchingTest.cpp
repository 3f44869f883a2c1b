#include "actions/FindEntrants.h"
#include "course/Gradebook.h"
#include "export/CourseTables.h"
#include "export/Tables.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// From the names in a download to the rows that its grades go into.
class RowMatchingTest : public QObject {
    Q_OBJECT

    /// A name that ends with "=N" has the same file as every other with that N.
    static QByteArray downloadWith(const QByteArrayList& paths, const QByteArray& metadata = {}) {
        std::vector<Packed> entries;
        for (const QByteArray& path : paths)
            entries.push_back({path.split('=').first(), labSource(path.split('=').last(), "Rock")});
        if (!metadata.isEmpty())
            entries.push_back({"submission_metadata.yml", metadata});
        return zipOf(entries);
    }

    /// Each entrant has its place in entry order, from 1, as its grade. Those who handed in nothing get 0.
    static Tournament graded(const QByteArray& download) {
        const Scratch scratch;
        std::vector<Entrant> entrants = findEntrants(scratch.write("d.zip", download), findGame("rps"));
        std::vector<Regrade> regrades;
        for (double place = 1; Entrant & entrant : entrants) {
            entrant.isChecked = entrant.isBuilt = true;
            for (const Student& student : entrant.submission.students)
                regrades.push_back({student.key, {}, "test", place});
            ++place;
        }
        const Game& game = findGame("rps");
        return {Rules(game, findFormat("round-robin", game), {{"missing-grade", "0"}}, 1),
                entrants,
                {{.kind = ActionKind::Regrade, .regrades = regrades}}};
    }

    static QByteArray moodleStudents() {
        return downloadWith({"Ada Ash_11_assignsubmission_file/player_a.c",
                             "Bo Birch_12_assignsubmission_file/player_a.c",
                             "Cy Cedar_13_assignsubmission_file/player_a.c"});
    }
    static QByteArray moodleGroups() {
        return downloadWith({"Blue_12_assignsubmission_file/player_a.c",
                             "Default group_assignsubmission_file/player_a.c",
                             "Red_11_assignsubmission_file/player_a.c"});
    }
    static QByteArray canvasStudents() {
        return downloadWith({"ashada_101_5001_player_a.c", "birchbo_102_5002_player_a.c"});
    }
    static QByteArray canvasGroups() {
        return downloadWith({"blueteam_103_5002_player_a.c", "redteam_101_5001_player_a.c"});
    }
    static QByteArray plainNames() { return downloadWith({"Ada Ash/player_a.c", "Bo Birch/player_a.c"}); }
    static QByteArray gradescope() {
        return downloadWith({"submission_1/player_a.c", "submission_2/player_a.c"},
                            "---\nsubmission_1:\n  :submitters:\n  - :name: Ada Ash\n    :sid: '7'\n    "
                            ":email: ada@example.org\n"
                            "  :results:\n    output: |+\n      built\n\n...\n"
                            "submission_2:\n  :submitters:\n  - :name: Bo Birch\n    :sid: '8'\n    :email: "
                            "bo@example.org\n");
    }

private slots:
    void aDownloadsNamesAreRead_data() {
        QTest::addColumn<QByteArrayList>("paths");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArrayList& paths, const QString& expected) {
            QTest::newRow(name) << paths << expected;
        };
        add("Canvas's suffixes",
            {"a_1_501_player_a-2-1.c", "b_2_502_player_b-0b7c2f1e-3d4a-4b5c-8d6e-7f8091a2b3c4.c"},
            "a/1/player_a.c/ b/2/player_b.c/");
        add("anonymous and late", {"anon_aB3dE_501_player_a.c", "LATE_anon_Tt6Yu_502_player_b.c"},
            "anon aB3dE/aB3dE/player_a.c/ anon Tt6Yu/Tt6Yu/player_b.c/late");
        add("groups' names with numbers",
            {"blue_105_5003_player_a.c", "lab_5_101_5001_player_a.c", "team_5_103_5002_player_a.c",
             "x_2026_LATE_107_5004_player_a.c"},
            "blue/105/player_a.c/ lab_5/101/player_a.c/ team_5/103/player_a.c/ x_2026/107/player_a.c/late");
        add("only such groups", {"team_1_101_5001_player_a.c", "team_2_103_5002_player_a.c"},
            "team_1/101/player_a.c/ team_2/103/player_a.c/");
        add("files' names with numbers",
            {"a_101_5001_20260017_bot.c", "b_102_5002_2_bot.c", "c_103_5003_bot.c"},
            "a/101/20260017_bot.c/ b/102/2_bot.c/ c/103/bot.c/");
        add("Blackboard in Spanish and French",
            {"Lab 5_aash_intento_2026-03-01-10-00-00_player_a.c",
             "Lab 5_bb_tentative_2026-03-01-11-00-00_player_b.c"},
            "aash/aash/player_a.c/2026-03-01T10:00:00 bb/bb/player_b.c/2026-03-01T11:00:00");
        add("a mailed bot among the rest",
            {"a_1_501_player_a.c", "b_2_502_player_b.c", "player_cy.c", "index.html"},
            "a/1/player_a.c/ b/2/player_b.c/ cy/cy/player_cy.c/");
        add("Moodle's groups before 4.1",
            {"Red-1-Ada Ash-Elm_11_assignsubmission_file_/player_a.c=1",
             "Red-1-Bo Birch_12_assignsubmission_file_/player_a.c=1",
             "Blue-Cy Cedar_13_assignsubmission_file_/player_a.c=2"},
            "Cy Cedar/13/player_a.c/ Ada Ash-Elm, Bo Birch/11, 12/player_a.c/");
        add("names with hyphens are no groups",
            {"Anne-Marie Ash_11_assignsubmission_file/player_a.c",
             "Anne-Sophie Elm_12_assignsubmission_file/player_a.c"},
            "Anne-Marie Ash/11/player_a.c/ Anne-Sophie Elm/12/player_a.c/");
    }

    void aDownloadsNamesAreRead() {
        QFETCH(QByteArrayList, paths);
        QFETCH(QString, expected);
        const std::unique_ptr<Report> report = entrantsReport(graded(downloadWith(paths)).entrants());
        QStringList rows = column(*report, "student");
        for (const char* key : {"student_id", "main_file", "submitted"}) {
            for (int row = 0; const QString& cell : column(*report, key))
                rows[row++] += u'/' + cell;
        }
        QCOMPARE(rows.join(u' '), expected);
    }

    // A cell in braces is empty before, and holds that afterwards.
    void gradesGoIntoTheRightRows_data() {
        QTest::addColumn<QByteArray>("download");
        QTest::addColumn<QString>("book");
        QTest::addColumn<QString>("told");
        const auto add = [](const char* name, const QByteArray& download, const QString& book,
                            const QString& told) { QTest::newRow(name) << download << book << told; };
        const QString teams = "Participant 11,Ada Ash,Blue,{1}\nParticipant 12,Bo Birch,Red,{3}\nParticipant "
                              "13,Cy Cedar,Grey,{0}\n"
                              "Participant 14,Di Dock,Red,{3}\nParticipant 15,Ed Elm,Default group,{2}\n";
        add("Moodle's groups", moodleGroups(), "Identifier,Full name,Group,Lab\n" + teams,
            "matched on \"Group\"");
        add("Moodle's groups in Polish", moodleGroups(), "Identyfikator,Imię i nazwisko,Grupa,Lab\n" + teams,
            "matched on \"Grupa\"");
        add("Moodle's groups before 4.1",
            downloadWith({"Red-Ada Ash_11_assignsubmission_file_/player_a.c=1",
                          "Red-Bo Birch_12_assignsubmission_file_/player_a.c=1",
                          "Blue-Cy Cedar_13_assignsubmission_file_/player_a.c=2"}),
            "Identifier,Full name,Group,Lab\nParticipant 11,Ada Ash,Red,{2}\nParticipant 12,Bo "
            "Birch,Red,{2}\nParticipant 13,Cy Cedar,Blue,{1}\n",
            "matched on \"Identifier\"");
        add("Moodle's course gradebook", moodleStudents(),
            "First name,Last name,ID number,Lab\nAda,Ash,s0013,{1}\nBo,Birch,s0027,{2}\nCy,Cedar,s0012,{3}\n",
            "First name + Last name");
        add("Moodle's scale", moodleStudents(),
            "Identifier,Full name,Lab,Maximum Grade\nParticipant 12,Bo Birch,{2},100.00\n", "out of 100");
        add("Moodle's scale, with the columns moved and a total", moodleStudents(),
            "Maximum Grade,Lab,Full name,Identifier\n100,{1},Ada Ash,Participant 11\n100,{2},Bo "
            "Birch,Participant 12\n200,,Total,\n",
            "out of 100,");
        add("Canvas's groups, with the columns moved", canvasGroups(),
            "Section,ID,Lab,Student\nA,101,{2},\"Ash, Ada\"\n", "1 of 2");
        add("Moodle's namesakes", moodleStudents(),
            "Identifier,Full name,Lab\nParticipant 9,Ada Ash,{0}\nParticipant 11,Ada Ash,{1}\nParticipant "
            "12,Bo Birch,{2}\nParticipant 13,Cy Cedar,{3}\n",
            "3 of 3");
        add("blind marking",
            downloadWith({"Teilnehmerin_4_assignsubmission_file/player_a.c",
                          "Teilnehmerin_5_assignsubmission_file/player_a.c"}),
            "ID,Status,Lab\nTeilnehmer/in5,,{2}\nTeilnehmer/in4,,{1}\n", "2 of 2");
        add("Canvas's groups", canvasGroups(),
            "Student,ID,Section,Lab\n\"Ash, Ada\",101,A,{2}\n\"Birch, Bo\",102,A,\n\"Cedar, Cy\",103,A,{1}\n",
            "use Import Groups");
        add("excused", canvasStudents(),
            "Student,ID,Section,Lab\n    Points Possible,,,2\n\"Ash, Ada\",101,A,{1}\n\"Birch, "
            "Bo\",102,A,EX\n\"Cedar, Cy\",103,A,{0}\n"
            "\"Student, Test\",999,A,\n",
            "Bo Birch, 102, on line 4: excused");
        add("ids of another kind", canvasStudents(), "Name,ID,Lab\nBo Birch,101,{2}\nAda Ash,102,{1}\n",
            "matched on \"Name\"");
        add("a namesake of one who has left", canvasStudents(),
            "Student,ID,Section,Lab\n\"Ash, Ada\",101,A,{1}\n\"Birch, Bo\",777,A,\n",
            "not in the gradebook (1):\n  birchbo");
        add("every YAML document", gradescope(), "Name,SID,Lab\nB,8,{2}\nA,7,{1}\n", "2 of 2");
        add("a placeholder for an SID",
            downloadWith(
                {"submission_1/player_a.c", "submission_2/player_a.c"},
                "submission_1:\n  :submitters:\n  - {':name': Ada, ':sid': N/A, ':email': a@x.org}\n"
                "submission_2:\n  :submitters:\n  - {':name': Bo, ':sid': N/A, ':email': b@x.org}\n"),
            "Name,SID,Email,Lab\nBo,N/A,b@x.org,{2}\nAda,N/A,a@x.org,{1}\n", "2 of 2");
        add("teams whose numbers differ by a dot", downloadWith({"1.1/player_a.c", "1.2/player_a.c"}),
            "Name,Team,Lab\nAda,1.1,{1}\nBo,11,{0}\nCy,1.2,{2}\n", "2 of 2");
        add("a participant of another name", moodleStudents(),
            "Identifier,Full name,Lab\nParticipant 11,Ada Ash,{1}\nParticipant 12,Bo Birch,{2}\nParticipant "
            "13,Zoe Oak,\n",
            "2 of 3");
        add("names with the same letters",
            downloadWith({"anne_lee/player_a.c", "bobirch/player_a.c", "cy.cedar/player_a.c"}),
            "Name,Lab\nAnn Elee,\nBo Birch,{2}\nCy Cedar,{3}\n", "2 of 3");
        add("emails", gradescope(), "Email,Lab\nBO@example.org,{2}\nada@example.org,{1}\n",
            "matched on \"Email\"");
        add("first and last names", plainNames(),
            "Last Name,First Name,Lab\nBirch,Bo,{2}\nAsh,Bo,{0}\nAsh,Ada,{1}\n", "First Name + Last Name");
        add("rows that are nobody", plainNames(),
            "Name,Lab\nAda Ash,{1}\nBo Birch,{2}\nCy Cedar,{0}\nAverage,\nClass total:,\n",
            "did not submit (1)");
        add("a row that is nobody in another language", plainNames(),
            "Vorname,Nachname,E-Mail,Lab\nAda,Ash,a@x.org,{1}\nBo,Birch,b@x.org,{2}\nMax,Dock,m@x.org,{0}"
            "\nSchnitt,,,\n",
            "2 of 2");
    }

    void gradesGoIntoTheRightRows() {
        QFETCH(QByteArray, download);
        QFETCH(QString, book);
        QFETCH(QString, told);
        const Gradebook::Filled filled =
            Gradebook(QString(book).remove(QRegularExpression("\\{\\d\\}")).toUtf8(), "b", graded(download))
                .fill("Lab");
        QCOMPARE(QString::fromUtf8(filled.bytes), book.remove(u'{').remove(u'}'));
        VERIFY_CONTAINS(filled.report, told);
    }

    void anUnsoundMatchIsRefused_data() {
        QTest::addColumn<QByteArray>("download");
        QTest::addColumn<QByteArray>("book");
        QTest::addColumn<QString>("advice");
        const auto add = [](const char* name, const QByteArray& download, const QByteArray& book,
                            const QString& advice) { QTest::newRow(name) << download << book << advice; };
        add("groups' numbers", moodleGroups(),
            "Identifier,Full name,Lab\nParticipant 11,Ada Ash,\nParticipant 12,Bo Birch,\n",
            "grading worksheet");
        add("id numbers", moodleStudents(), "ID number,Lab\ns0013,\ns0012,\n", "grading worksheet");
        add("namesakes", moodleStudents(), "First name,Last name,Lab\nAda,Ash,\nAda,Ash,\n", "Lines 2 and 3");
        add("two columns of ids", downloadWith({"1/player_a.c", "2/player_a.c"}),
            "ID,SIS User ID,Lab\n1,2,\n2,1,\n", "but to different rows");
        add("anonymous", downloadWith({"anon_aB3dE_501_player_a.c", "anon_Tt6Yu_502_player_a.c"}),
            "Student,ID,Section,Lab\n\"Ash, Ada\",101,A,\n", "post its grades");
    }

    void anUnsoundMatchIsRefused() {
        QFETCH(QByteArray, download);
        QFETCH(QByteArray, book);
        QFETCH(QString, advice);
        VERIFY_CONTAINS(messageOf([&] { Gradebook(book, "b", graded(download)).fill("Lab"); }), advice);
    }

    void aRostersIdGoesBeforeAName() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, scratch.write("d.zip", downloadWith({"Blue/player_a.c", "Red/player_a.c"})),
               "--format", "round-robin"});
        cliOk({"roster", path,
               scratch.write("r.csv", "Name,Username,Group\nAda Ash,a1,Blue\nBo Birch,bb,Red\n")});
        const Gradebook book("Name,Username,Lab\nAda Ash,a9,\nBo Birch,bb,\n", "b", loadTournament(path));
        VERIFY_CONTAINS(QString::fromUtf8(book.fill("Lab").bytes), "a9,\nBo Birch,bb,8");
    }

    void aRosterGivesEveryMemberTheGroupsGrade() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, scratch.write("d.zip", canvasGroups()), "--format", "round-robin"});
        cliOk({"regrade", path, "redteam", "--grade", "9.5", "--reason", "elegant"});
        const QByteArray roster =
            "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
            "Ada Ash,101,s1,aa,A,Red Team,7,\nBo Birch,102,s2,bb,A,Red Team,7,\n"
            "Cy Cedar,103,s3,cc,A,Renamed,8,\nDi Dock,104,s4,dd,A,Renamed,8,\nEd Elm,105,s5,ee,A,Grey,9,\n";
        VERIFY_CONTAINS(cli({"roster", path, scratch.write("wrong.csv", "Name,Lab\nAda Ash,\n")}).err,
                        "is not a group roster");
        VERIFY_CONTAINS(
            cli({"roster", path, scratch.write("twice.csv", roster + "Bo Birch,102,s2,bb,A,Renamed,8,\n")})
                .err,
            "Bo Birch twice");
        for (const QByteArray& file : {roster, QByteArray(roster).replace('_', ' '),
                                       QByteArray(roster).replace("bb,A,Red Team", "bb,A,red  team.")})
            VERIFY_CONTAINS(cli({"roster", path, scratch.write("groups.csv", file)}).out,
                            "submitted nothing: Grey");
        Tournament tournament = loadTournament(path);
        QCOMPARE(column(*gradesReport(tournament), "group"),
                 (QStringList{"Renamed", "Renamed", "Red Team", "Red Team"}));
        tournament.changeRubric({{"missing-grade", "0"}});
        QCOMPARE(Gradebook("Student,ID,Section,Lab\nA,101,,\nB,102,,\nC,103,,\nD,104,,\nE,105,,\n", "b",
                           tournament)
                     .fill("Lab")
                     .bytes,
                 "Student,ID,Section,Lab\nA,101,,9.5\nB,102,,9.5\nC,103,,8\nD,104,,8\nE,105,,0\n");
    }

    void emptyRowsAreKeptAndNotRead() {
        const QByteArray empty =
            QByteArray(",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,\r\n").repeated(1'048'000);
        const QByteArray middle = QByteArray(",,\r\n").repeated(200'000);
        const auto book = [&](const QByteArray& first, const QByteArray& second) -> QByteArray {
            return "Name,Lab\r\nAda Ash," + first + "\r\n" + middle + "Bo Birch," + second + "\r\n" + empty;
        };
        QCOMPARE(CsvSheet(book("", ""), "b", u',').rows().size(), 3U);
        QVERIFY(Gradebook(book("", ""), "b", graded(plainNames())).fill("Lab").bytes == book("1", "2"));
    }
};

RINGSIDE_TEST(RowMatchingTest)

} // namespace ringside::test

#include "RowMatchingTest.moc"
