#include "actions/FindEntrants.h"
#include "course/CsvSheet.h"
#include "export/Workbook.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QProcess>
#include <QTest>

namespace ringside::test {

/// Brightspace, Sakai, ILIAS and GitHub Classroom, from the download to the upload; and workbooks.
class MoreSystemsTest : public QObject {
    Q_OBJECT

    static QByteArray works(const QByteArray& name) { return labSource(name, "Rock"); }
    static QByteArray broken() { return "int player_x(void) { return oops }\n"; }

private slots:
    // Ada's latest attempt works, Bo's bot is broken, and Cy has submitted nothing.
    void aDownloadEndsInItsGradebook_data() {
        QTest::addColumn<QByteArray>("download");
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QByteArray>("book");
        for (const QByteArray gap : {" - ", "/"})
            QTest::addRow("brightspace%s", gap.data())
                << zipOf({{"501-77 - Ada Ash - Mar 1, 2026 919 PM" + gap + "player.c", broken()},
                          {"501-77 - Ada Ash - Mar 1, 2026 1005 PM" + gap + "player.c", works("ada")},
                          {"502-77 - Bo Birch-Lee - 2 March, 2026 12:30 AM" + gap + "player - 2026.c",
                           broken()},
                          {"index.html", "<html>"}})
                << "Brightspace"
                << QByteArray("OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric "
                              "MaxPoints:10>,End-of-Line "
                              "Indicator\n#1,Ash,Ada,<8>,#\n#2,Birch-Lee,Bo,<5>,#\n#3,Cedar,Cy,,#\n");
        QTest::newRow("sakai")
            << zipOf({{"Lab/grades.csv", "x"},
                      {"Lab/Ash, Ada(aash)/Submission attachment(s)/player.c", works("ada")},
                      {"Lab/Ash, Ada(aash)/timestamp.txt", "20260301101500000"},
                      {"Lab/Birch, Bo(bb)/Submission attachment(s)/player.c", broken()},
                      {"Lab/Birch, Bo(bb)/Feedback Attachment(s)/player.c", works("solution")},
                      {"Lab/Cedar, Cy(cc)/comments.txt", ""}})
            << "Sakai"
            << QByteArray("Lab,Points\n\"\"\nDisplay ID,ID,Last Name,First "
                          "Name,Lab\naash,aash,Ash,Ada,<8>\nbb,bb,Birch,Bo,<5>\ncc,cc,Cedar,Cy,\n");
        QTest::newRow("ilias") << zipOf({{"Lab/Lab.xlsx", "x"},
                                         {"Lab/Abgaben/Ash_Ada_aash_301/player.c", works("ada")},
                                         {"Lab/Abgaben/van_Birch_Bo_bb2_302/player.c", broken()}})
                               << "ILIAS"
                               << QByteArray("Nachname;Vorname;Benutzername;Lab\nAsh;Ada;aash;<8>\nvan "
                                             "Birch;Bo;bb2;<5>\nCedar;Cy;cc;\n");
        QTest::newRow("ilias teams") << zipOf({{"Team 7/Ash_Ada_aash_301/player.c", works("ada")},
                                               {"Team 7/Dahl_Di_dd_304/notes.txt", "x"},
                                               {"Team 9/Birch_Bo_bb_302/player.c", broken()}})
                                     << "ILIAS"
                                     << QByteArray("Nachname;Vorname;Benutzername;Lab\nAsh;Ada;aash;<8>"
                                                   "\nBirch;Bo;bb;<5>\nCedar;Cy;cc;\nDahl;Di;dd;<8>\n");
        QTest::newRow("github") << zipOf({{"lab-5-submissions/lab-5-a-ash/player.c", works("ada")},
                                          {"lab-5-submissions/lab-5-a-ash/.github/ci.yml", "x"},
                                          {"lab-5-submissions/lab-5-bb/player.c", broken()}})
                                << "GitHub Classroom"
                                << QByteArray(
                                       "identifier,github_username,github_id,name,Lab\nada@example.org,A-Ash,"
                                       "1,,<8>\nbo@example.org,bb,2,,<5>\ncy@example.org,cc,3,,\n");
    }

    void aDownloadEndsInItsGradebook() {
        QFETCH(QByteArray, download);
        QFETCH(QString, layout);
        QFETCH(QByteArray, book);
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        const CliRun run = cli({"run", path, scratch.write("download.zip", download), "builtin:rock",
                                "--format", "baselines", "--set", "repeats=2"});
        VERIFY_CONTAINS(run.err, layout);
        const QRegularExpression grade(R"(<(\d)>)");
        cliOk({"export", path, "gradebook", "--into",
               scratch.write("theirs.csv", QString(book).remove(grade).toUtf8()), "--column", "Lab", "-o",
               scratch.filePath("filled.csv")});
        QCOMPARE(readAll(scratch.filePath("filled.csv")), QString(book).replace(grade, R"(\1)"));
    }

    void timesAreRead() {
        const Scratch scratch;
        const auto timeIn = [&](const std::vector<Packed>& files) {
            return findEntrants(scratch.write("d.zip", zipOf(files)), findGame("rps"))
                .at(0)
                .submission.version()
                ->time;
        };
        QCOMPARE(timeIn({{"5-7 - Ada Ash - Mar 2, 2026 1201 AM - player.c", works("a")}}),
                 "2026-03-02T00:01:00");
        QCOMPARE(timeIn({{"Ash, Ada(a)/Submission attachment(s)/player.c", works("a")},
                         {"Ash, Ada(a)/timestamp.txt", "20260301101500000"}}),
                 "2026-03-01T10:15:00Z");
    }

    void whatIsNotUnderstoodIsSaid() {
        const Scratch scratch;
        const auto notesOn = [&](const QByteArray& one, const QByteArray& other) {
            return cli({"check", scratch.write("d.zip", zipOf({{one, works("a")}, {other, works("b")}}))})
                .err;
        };
        VERIFY_CONTAINS(notesOn("501-77 - Ada Ash - gestern/player.c", "502-77 - Bo Birch - heute/player.c"),
                        "looks like a download from an LMS");
        VERIFY_CONTAINS(notesOn("Lab/player.c", "Lab/player(1).c"), "cannot be told apart");
        VERIFY_CONTAINS(notesOn("ann_lee_hw_3/player.c", "bo_kim_hw_3/player.c"),
                        "a folder or file for each student");
    }

    void aFolderBesideADownloadMayBeBaselines() {
        const Scratch scratch;
        scratch.write("mine/easy.c", works("easy"));
        scratch.write("mine/hard.c", works("hard"));
        const QString download = scratch.write(
            "d.zip", zipOf({{"ann_11_701_player.c", works("a")}, {"bo_12_702_player.c", works("b")}}));
        VERIFY_CONTAINS(
            cli({"run", scratch.filePath("t"), download, scratch.filePath("mine"), "--format", "baselines"})
                .err,
            "guest:");
        VERIFY_CONTAINS(cli({"check", download, scratch.filePath("mine")}).err,
                        "The bots in mine are graded as students");
    }

    void workbooksAreWrittenAndRead() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk({"run", path,
               scratch.write("d.zip", zipOf({{"=1+1/player.c", works("a")}, {"007/player.c", works("b")}})),
               "--format", "round-robin"});
        cliOk({"export", path, "grades", "-o", scratch.filePath("grades.xlsx")});
        const QString sheet =
            script(scratch.path(),
                   "python3 -c \"import zipfile; "
                   "print(zipfile.ZipFile('grades.xlsx').read('xl/worksheets/sheet1.xml').decode())\"")
                .out;
        VERIFY_CONTAINS(sheet, "<t>=1+1</t>");
        VERIFY_CONTAINS(sheet, "<t>007</t>");
        VERIFY_CONTAINS(sheet, "<v>8</v>");

        Workbook theirs(false);
        theirs.addRow({QString("Username"), QString("Note, \"free\""), QString("Lab")});
        theirs.addRow({QString("007"), QString("Zoë"), Figure{7.5}});
        theirs.addRow({QString("=1+1"), Total{20260001234}});
        const QString book = scratch.write("theirs.xlsx", theirs.finish());
        for (const QString name : {"filled.csv", "filled.xlsx"}) {
            VERIFY_CONTAINS(cliOk({"export", path, "gradebook", "--into", book, "--column", "Lab", "-o",
                                   scratch.filePath(name)}),
                            "2 of 2 grades");
            QStringList cells;
            for (const CsvSheet filled(CsvSheet::readFile(scratch.filePath(name)), name, u',');
                 const CsvSheet::Row& row : filled.rows())
                cells += row.cells;
            QCOMPARE(cells.join(u'|'), "Username|Note, \"free\"|Lab|007|Zoë|8|=1+1|20260001234|8");
        }
        for (const QByteArray& bytes : {readAll(book).left(900), zipOf({{"a.txt", "x"}})})
            VERIFY_CONTAINS(messageOf([&] { CsvSheet::readFile(scratch.write("bad.xlsx", bytes)); }),
                            "Excel workbook");
    }
};

RINGSIDE_TEST(MoreSystemsTest)

} // namespace ringside::test

#include "MoreSystemsTest.moc"
