#include "export/Csv.h"
#include "export/Tables.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class OneTableTest : public QObject {
    Q_OBJECT

private slots:
    void seatsRotateAndWorkersChangeNothing() {
        const Scratch scratch;
        for (const int jobs : {1, 8}) {
            const QString path = scratch.filePath(QString::number(jobs));
            createTournament(path, builtinField("highlow", 3),
                             rulesFor("highlow", {{"repeats", "40"}, {"joins", "random"}}));
            finishTournament(path, jobs);
        }
        QCOMPARE(recordsIn(scratch.filePath("1")), recordsIn(scratch.filePath("8")));
        const Tournament tournament = loadTournament(scratch.filePath("1"));
        QCOMPARE(tournament.results().size(), 40U);
        QCOMPARE(tournament.namesIn(tournament.results()[0]).join(u' '), "always-high always-low never");
        QCOMPARE(tournament.namesIn(tournament.results()[1]).join(u' '), "always-low never always-high");
    }

    void anEntrantWithCopiesPlaysOnce() {
        const Scratch scratch;
        createTournament(scratch.filePath("t"), {"builtin:never", "builtin:never"},
                         rulesFor("highlow", {{"copies", "2"}, {"games", "5"}, {"joins", "1,3"}}));
        finishTournament(scratch.filePath("t"));
        QCOMPARE(csvText(*standingsReport(loadTournament(scratch.filePath("t")))),
                 "rank,name,played,won,drawn,lost,score,byes,forfeits,note,mean_rank\r\n"
                 "1,never (2),1,1,0,0,154,0,0,,1.000000\r\n2,never,1,0,0,1,150,0,0,,3.000000\r\n");
    }

    void aRejectedEntrantKeepsItsPlaceInJoins() {
        const Scratch scratch;
        const QStringList bots{scratch.write("broken.c", "new_player("), "builtin:never", "builtin:never"};
        createTournament(scratch.filePath("t"), bots,
                         rulesFor("highlow", {{"games", "9"}, {"joins", "1,2,9"}}));
        finishTournament(scratch.filePath("t"));
        QCOMPARE(loadTournament(scratch.filePath("t")).results().front().seats[0].score, 79);
    }

    void whatCannotBeSeatedIsRefused_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("message");
        QTest::newRow("short list") << "--set=joins=1,2" << "joins needs 3 numbers";
        QTest::newRow("long list") << "--set=joins=1,2,3,4" << "but has 4";
        QTest::newRow("after the end") << "--set=joins=every:50" << "at game 101";
        QTest::newRow("nonsense") << "--set=joins=1,0,x" << "every:N, or random";
        QTest::newRow("a bracket") << "--format=double-elimination" << "Use one of these: table";
    }

    void whatCannotBeSeatedIsRefused() {
        QFETCH(const QString, option);
        QFETCH(const QString, message);
        const Scratch scratch;
        for (const QStringList& command : {QStringList{"match"}, QStringList{"run", scratch.filePath("t")}}) {
            const CliRun run =
                cli(command + QStringList{"--game", "highlow", option} + builtinField("highlow", 3));
            VERIFY_CONTAINS(run.err, message);
            QCOMPARE(run.status, 2);
        }
        QVERIFY(QDir(scratch.path()).isEmpty());
    }
};

RINGSIDE_TEST(OneTableTest)

} // namespace ringside::test

#include "OneTableTest.moc"
