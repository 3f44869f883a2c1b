#include "course/Gradebook.h"

#include "actions/ExportGradebook.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QStringEncoder>
#include <QTest>

namespace ringside::test {

class GradebookTest : public QObject {
    Q_OBJECT

    /// José and 007 have passed, for 7.5 each.
    static Tournament twoStudents(const QString& missingGrade = {}, const QString& system = "blackboard",
                                  const QString& first = "josé") {
        std::vector<Entrant> entrants;
        for (const QString& id : {first, QString("007")})
            entrants.push_back({.name = id,
                                .isChecked = true,
                                .isBuilt = true,
                                .submission = {Submission::Role::Student, {{id, id, id}}, system}});
        return {Rules(findGame("rps"), findFormat("table", findGame("rps")),
                      {{"grade-passed", "7.5"}, {"missing-grade", missingGrade}}, 1),
                entrants};
    }

private slots:
    // @ marks the cells that are filled.
    void onlyThatColumnChanges_data() {
        QTest::addColumn<QByteArray>("book");
        QTest::addColumn<QByteArray>("grade");
        const auto add = [](const char* name, const QByteArray& book, const QByteArray& grade = "7.5") {
            QTest::newRow(name) << book << grade;
        };
        add("clean", "Username,Lab,Other\njosé,@,1\n007,@,2\nzed,,3\n");
        add("BOM and CRLF", "\xEF\xBB\xBFUsername,Lab\r\njosé,@\r\n007,@\r\n");
        add("CR, and no last line end", "Username,Lab\rjosé,@\r007,@");
        add("semicolons", "Username;Lab;Note\njosé;@;a, b\n007;@;\n", "7,5");
        add("semicolons with points", "sep=;\nUsername;Lab;Other\njosé;@;1.5\n007;@;\n");
        add("decimal commas in quotes", "Username,Lab,Other\njosé,@,\"1,5\"\n007,@,\n", "\"7,5\"");
        add("tabs", "Username\tLab\njosé\t@\n007\t@\n");
        add("Windows-1252", "Username,Lab,\x80\nJOS\xC9,@,\n007,@,\n");
        add("decomposed", "Username,Lab\njose\xCC\x81,@\n007,@\n");
        add("case and spaces", " USERNAME , LAB \n JOSÉ ,@\n007,@\n");
        add("a title, and blank rows",
            "Lab,\nUser list,Spring,\n\n,,\nName,Username,Lab\n\nJ,josé,@\n,,\nB,007,@\n\n");
        add("leading zeros lost", "Username,Lab\njosé,@\n7,@\n");
        add("line breaks and quotes in cells",
            "Note,Username,Lab\n\"a\n007,\"\"b\"\"\",josé,@\n5\" disk,007,@\n");
        add("another language", "Nachname,Benutzername,Lab\nX,josé,@\nY,007,@\n");
    }

    void onlyThatColumnChanges() {
        QFETCH(QByteArray, book);
        QFETCH(QByteArray, grade);
        const QByteArray filled = QByteArray(book).replace('@', grade);
        QCOMPARE(Gradebook(book.replace('@', ""), "b", twoStudents()).fill("Lab").bytes, filled);
    }

    void utf16StaysAsItWas() {
        const QString book = "Username,Lab,\U0001F600\r\njosé,%1,\r\n007,%1,\r\n";
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                const auto saved = [&](const QString& grade) -> QByteArray {
                    return QStringEncoder(encoding, mark).encode(book.arg(grade));
                };
                QCOMPARE(Gradebook(saved(""), "b", twoStudents()).fill("Lab").bytes, saved("7.5"));
            }
        }
    }

    void shortRowsAreLengthenedAndTheAbsentCanBeGraded() {
        QCOMPARE(
            Gradebook("Username,A,Lab\njosé\n7\nzed,1,\nyan,1,4\n", "b", twoStudents("0")).fill("Lab").bytes,
            "Username,A,Lab\njosé,,7.5\n7,,7.5\nzed,1,0\nyan,1,4\n");
    }

    void nobodyIsTakenForAbsentWhileAStudentIsUnmatched() {
        QCOMPARE(Gradebook("Username,Lab\n7,\njose,\n", "b", twoStudents("0")).fill("Lab").bytes,
                 "Username,Lab\n7,7.5\njose,\n");
    }

    void plainNamesMatchLooselyButNeverTwoPeople() {
        const Tournament tournament = twoStudents({}, {}, "Zoë O’Neil");
        QCOMPARE(Gradebook("Student,Lab\n\"O'Neil, Zoe\",\n", "b", tournament).fill("Lab").bytes,
                 "Student,Lab\n\"O'Neil, Zoe\",7.5\n");
        VERIFY_CONTAINS(
            messageOf([&] { Gradebook("Name,Lab\nZoe ONeil,\nZoë O'Neil,\n", "b", tournament).fill("Lab"); }),
            "Lines 2 and 3");
    }

    void anotherScaleOrAColumnOfNamesIsNoticed() {
        const Gradebook book("Last Name,Username,Lab [Total Pts: 100 Score] |1\nBond,007,\n", "b",
                             twoStudents());
        VERIFY_CONTAINS(book.fill("Lab").report, "out of 100, and the highest grade is 7.5");
        VERIFY_CONTAINS(messageOf([&] { book.fill("Last Name"); }), "identifies the students");
    }

    void whatIsUnsureIsRefused_data() {
        QTest::addColumn<QByteArray>("book");
        QTest::addColumn<QString>("cause");
        QTest::newRow("workbook") << QByteArray("PK\3\4") << "Give the gradebook itself, as .xlsx or CSV";
        QTest::newRow("empty") << QByteArray() << "No row of b matches";
        QTest::newRow("another course") << QByteArray("Username,Lab\nzed,\n") << "No row of b matches";
        QTest::newRow("a grade that looks like an id")
            << QByteArray("Username,Quiz,Lab\nzed,7,\n") << "No row of b matches";
        QTest::newRow("no such column") << QByteArray("Username,Lab 1\n007,\n") << "Did you mean \"Lab 1\"";
        QTest::newRow("two such columns")
            << QByteArray("Username,Lab (1),Lab (2)\n007,,\n") << "has 2 columns";
        QTest::newRow("open quote") << QByteArray("Username,Lab\n007,\n\"josé,\n") << "quote on line 3";
        QTest::newRow("shifted") << QByteArray("Username,Name,Lab\n007,Bond, J,4\n")
                                 << "Line 2 of b has more cells";
    }

    void whatIsUnsureIsRefused() {
        QFETCH(QByteArray, book);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(messageOf([&] { Gradebook(book, "b", twoStudents()).fill("Lab"); }), cause);
    }

    void itIsNeverChangedInPlace() {
        const Scratch scratch;
        const QString theirs = scratch.write("book.csv", "Username,Lab\n007,\n");
        QFile::link(theirs, scratch.filePath("link.csv"));
        VERIFY_CONTAINS(messageOf([&] { exportGradebook({}, theirs, "Lab", scratch.filePath("link.csv")); }),
                        "does not overwrite your original gradebook");
    }
};

RINGSIDE_TEST(GradebookTest)

} // namespace ringside::test

#include "GradebookTest.moc"
