#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDirIterator>
#include <QTest>

namespace ringside::test {

/// Each shape in which courses take bots, from a Canvas download to the standings. See tests/bots/courses.
class CourseShapesTest : public QObject {
    Q_OBJECT

    static std::vector<Packed> filesBelow(const QString& folder) {
        std::vector<Packed> files;
        for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
            const QString path = entry.next();
            files.push_back({QDir(folder).relativeFilePath(path).toUtf8(), readAll(path)});
        }
        return files;
    }

    static QByteArray canvasDownload(const QString& folder) {
        std::vector<Packed> uploads;
        for (int id = 100; const QByteArray student : {"best", "plain", "broken"}) {
            const std::vector<Packed> files = filesBelow(folder + u'/' + student);
            const Packed upload = files.size() == 1 && !files.front().path.contains('/')
                                      ? files.front()
                                      : Packed{"work.zip", zipOf(files)};
            const QByteArray user = QByteArray::number(++id);
            uploads.push_back({student + '_' + user + "_7" + user + '_' + upload.path, upload.content});
        }
        return zipOf(uploads);
    }

private slots:
    void aClassRunsUnchanged_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("problem");
        const QString usual = "best plain";
        QTest::newRow("function") << "Kim's team Trusting"
                                  << "IndexError: string index out of range (team5.py, line 4)";
        QTest::newRow("memory") << usual << "No module named 'pandas_absent' (absent.py, line 1)";
        QTest::newRow("package") << usual << "answered Take(4) in turn 1";
        QTest::newRow("clock") << usual << "used up its 400 ms for the match";
        QTest::newRow("subclass") << usual << "cannot find symbol";
        QTest::newRow("java") << usual << "(Hasty.java, line 6)";
        QTest::newRow("linked") << usual << "segmentation fault";
        QTest::newRow("lines") << usual << "answered 'one'";
        QTest::newRow("files") << usual << "wrote no output.txt";
    }

    void aClassRunsUnchanged() {
        QFETCH(QString, names);
        QFETCH(QString, problem);
        const QString course = sourcePath("tests/bots/courses/") + QTest::currentDataTag();
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const CliRun run =
            cli({"run", path, scratch.write("submissions.zip", canvasDownload(course + "/class")), "--game",
                 course + "/game", "--set", "repeats=2", "--seed", "1"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_CONTAINS(run.err, problem);
        VERIFY_CONTAINS(run.err, "2 of 3 bots can play");

        const Tournament tournament = loadTournament(path);
        const std::vector<Standing> standings = tournament.schedule()->standings();
        QCOMPARE(tournament.nameOf(standings[0].entrant) + u' ' + tournament.nameOf(standings[1].entrant),
                 names);
        QCOMPARE(tournament.tallyOf(standings[0].entrant).won, 2);
        QCOMPARE(tournament.tallyOf(standings[1].entrant).forfeits, 0);
        VERIFY_CONTAINS(cliOk({"export", path, "grades"}), QRegularExpression("(?m)^broken,103,[^,]*,5,"));

        // The rules are in these too, so the glue is less.
        qsizetype lines = 0;
        for (const Packed& file : filesBelow(course + "/game")) {
            if (file.path == "game.py" || file.path.endsWith("bot.json") || file.path.endsWith("Main.java"))
                lines += QString(file.content).split(u'\n', Qt::SkipEmptyParts).size();
        }
        QVERIFY(lines > 5 && lines <= 30);
    }
};

RINGSIDE_TEST(CourseShapesTest)

} // namespace ringside::test

#include "CourseShapesTest.moc"
