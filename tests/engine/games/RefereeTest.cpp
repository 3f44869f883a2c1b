#include "games/referee/RefereeOutput.h"
#include "run/GameFiles.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class RefereeTest : public QObject {
    Q_OBJECT

    /// A number, or a way to fail.
    QStringList bots(const QString& answers) const {
        const std::map<QString, QByteArray> failures{
            {"crash", "kill -SEGV $$"},
            {"hang", "sleep 60"},
            {"word", "echo many"},
            {"spy", "ls -R /tmp | grep -c -e referee -e ranks -e seat"}};
        QStringList paths;
        for (const QString& answer : answers.split(u' ')) {
            const QByteArray reply =
                failures.contains(answer) ? failures.at(answer) : "echo " + answer.toUtf8();
            paths << m_scratch.write("bots/says-" + answer,
                                     "#!/bin/sh\nread line\necho \"heard $line\" >&2\n" + reply + '\n');
        }
        return paths;
    }

    SettingValues refereeFor(const QString& protocol, int seats) const {
        const QString folder = '"' + sourcePath("tests/bots/referees/");
        const std::map<QString, QString> commands{
            {"scores", "java -cp \"" + m_scratch.filePath("classes") + "\" Highest -p1 {p1} -p2 {p2} " +
                           (seats == 4 ? "-p3 {p3} -p4 {p4}" : "") + " -d seed={seed} -l {log}"},
            {"json", "python3 " + folder + "ranks.py\" {SEED} {PLAYERS}"},
            {"relay", "python3 " + folder + "relay.py\""}};
        return {{"referee", commands.at(protocol)},
                {"seats", QString::number(seats)},
                {"start-time", "1000"},
                {"referee-time", protocol == u"json" ? "1500" : "15000"},
                {"referee-protocol", protocol == u"relay" ? "relay" : "auto"}};
    }

    static Rules rulesOf(const SettingValues& values) { return withGameFiles(rulesFor("referee", values)); }

    static QStringList options(const SettingValues& values) {
        QStringList words{"--game", "referee", "--seed", "1"};
        for (const auto& [name, value] : values)
            words << "--set" << name + u'=' + value;
        return words;
    }

    static QString outcomeOf(const Played& played) {
        QStringList seats;
        for (const SeatResult& seat : played.record.result.seats)
            seats << QString::number(seat.rank) +
                         (seat.verdict == Verdict::Ok ? "" : u':' + keyOf(seat.verdict));
        return seats.join(u' ');
    }

    Scratch m_scratch;

private slots:
    void initTestCase() {
        runIn(m_scratch.path(), {"javac", "-d", "classes", sourcePath("tests/bots/referees/Highest.java")});
    }

    void eachProtocolGivesRanksAndVerdicts_data() {
        QTest::addColumn<QString>("protocol");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("outcome");
        for (const char* protocol : {"scores", "json", "relay"}) {
            for (const auto& [answers, outcome] :
                 std::map<QString, QString>{{"3 8", "2 1"},
                                            {"5 5", "1 1"},
                                            {"2 9 2 0", "2 1 2 4"},
                                            {"word 1", "2:illegal 1"},
                                            {"0 crash", "1 2:crash"},
                                            {"crash 4 word 7", "3:crash 2 3:illegal 1"},
                                            {"spy 0", "1 1"}})
                QTest::addRow("%s: %s", protocol, qPrintable(answers)) << protocol << answers << outcome;
        }
        QTest::newRow("json with no clock: a hang") << "json" << "hang 1" << "2:timeout 1";
        QTest::newRow("relay: a hang") << "relay" << "1 hang 3 2" << "3 4:timeout 1 2";
    }

    void eachProtocolGivesRanksAndVerdicts() {
        QFETCH(QString, protocol);
        QFETCH(QString, answers);
        QFETCH(QString, outcome);
        QCOMPARE(outcomeOf(Played(bots(answers),
                                  rulesOf(refereeFor(protocol, static_cast<int>(answers.count(u' ')) + 1)))),
                 outcome);
    }

    void aForfeitStandsThoughTheRefereeChokesOnIt() {
        SettingValues values = refereeFor("relay", 4);
        values["referee"] += " --brittle";
        QCOMPARE(outcomeOf(Played(bots("1 crash 3 2"), rulesOf(values))), "1 4:crash 1 1");
    }

    void theSeedCanBeWithheld() {
        SettingValues values = refereeFor("relay", 2);
        values["referee-seed"] = "off";
        QCOMPARE(Played(bots("1 2"), rulesOf(values)).note(0).output, "heard seed none\n");
    }

    void aFailingRefereeIsNobodysLoss_data() {
        QTest::addColumn<QString>("protocol");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        for (const char* protocol : {"auto", "relay"}) {
            QTest::addRow("%s: crash", protocol) << protocol << "kill -SEGV $$" << "segmentation fault";
            QTest::addRow("%s: hang", protocol) << protocol << "sleep 60" << "500 ms";
            QTest::addRow("%s: failure", protocol) << protocol << "echo 1 2; exit 3" << "status 3";
        }
        QTest::newRow("no result") << "auto" << "echo hello" << "ended without printing";
        QTest::newRow("three scores") << "scores" << "echo 1 2 3" << "printed 3 scores";
        QTest::newRow("short ranks") << "json" << "echo '{\"ranks\":[0]}'" << "one number for each";
        QTest::newRow("a list of games")
            << "auto" << "echo '[{\"ranks\":[0,1]}, {\"ranks\":[0,1]}]'" << "results of 2 games";
        QTest::newRow("a game on each line")
            << "json" << "echo '{\"ranks\":[0,1]}'; echo '{\"ranks\":[1,0]}'" << "results of 2 games";
        QTest::newRow("a flood") << "auto" << "head -c 20000000 /dev/zero" << "more than 16 MiB";
        QTest::newRow("no such seat") << "relay" << "echo '###Output 2 1'" << "does not allow";
        QTest::newRow("a seat twice") << "relay" << "echo '###End 0 0'" << "each seat once";
    }

    void aFailingRefereeIsNobodysLoss() {
        QFETCH(QString, protocol);
        QFETCH(QString, code);
        QFETCH(QString, message);
        const QString referee =
            m_scratch.write("referee", "#!/bin/sh\r\necho last words >&2\r\n" + code.toUtf8());
        const QString failure = messageOf<RefereeFailure>([&] {
            const Played played(
                bots("1 2"),
                rulesOf({{"referee", referee}, {"referee-protocol", protocol}, {"referee-time", "500"}}));
        });
        VERIFY_CONTAINS(failure, message);
        VERIFY_CONTAINS(failure, "referee: last words");
    }

    void oneGameIsReadHoweverItIsWrapped() {
        for (QByteArray output :
             {"[{'ranks':[1,0]}]", "{'result':{'ranks':[1,0]}}", "{'ranks':[1,0]}\n{'ranks':[1,0]}",
              "{ oops {'ranks':[1,0],'sets':[{'ranks':[0,1]},{'ranks':[0,1]}]} done"})
            QCOMPARE(referee::outcomesIn(output.replace('\'', '"'), "auto", 2),
                     (referee::SeatOutcomes{{0, 1}, {1, 0}}));
    }

    void negativeScoresCanBeOrdinaryOnes() {
        SettingValues values{{"referee", "sh -c 'echo -5 -3'"}};
        QCOMPARE(outcomeOf(Played(bots("1 2"), rulesOf(values))), "1:illegal 1:illegal");
        values["referee-errors"] = "ignore";
        QCOMPARE(outcomeOf(Played(bots("1 2"), rulesOf(values))), "2 1");
    }

    void aBadCommandIsRefusedBeforePlay() {
        for (const auto& [command, message] :
             std::map<QString, QString>{{"", "needs a referee command"},
                                        {"sh {sed}", "Did you mean \"{seed}\"?"},
                                        {"sh %DIR%/%P1%.exe", "does not support %DIR%"},
                                        {"sh %P1% %P2%", "does not support %P1%. Use {p1}"},
                                        {"sh %ALL_PLAYERS%", "does not support %ALL_PLAYERS%"},
                                        {"sh {p1}", "is missing {p2}"},
                                        {"sh {players} {p3}", "a match has only 2 bots"},
                                        {"sh 'open", "closing quote is missing"},
                                        {"./absent", "There is no file ./absent"},
                                        {"python3 absent.py", "/absent.py."}})
            VERIFY_CONTAINS(messageOf([text = command] { rulesOf({{"referee", text}}); }), message);
    }

    void aStoppedRunResumesWithAMendedReferee() {
        const QString file = m_scratch.filePath("stopped.ringside");
        const QString mended = refereeFor("relay", 2)["referee"];
        const CliRun stopped =
            cli(QStringList{"run", file} + bots("1 2 word") +
                options({{"referee", mended + " --brittle"}, {"referee-protocol", "relay"}}));
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.err, "ValueError");
        QCOMPARE(cli({"export", file, "matches"}).out.count("illegal"), 0);
        QCOMPARE(cli({"resume", file, "--set", "seats=4"}).status, 2);
        VERIFY_CONTAINS(cli({"resume", file, "--set", "referee=" + mended}).out, "1  says-2 ");
        QCOMPARE(cli({"export", file, "matches"}).out.count("illegal"), 2);
    }

    void theFileHoldsTheRefereeAndTheExchange() {
        const QString file = m_scratch.filePath("whole.ringside");
        const QString referee = m_scratch.write("own/referee.py", "import helper\n");
        m_scratch.write("own/helper.py", "exec(open('cat data/rules.txt'.split()[1]).read())\n");
        m_scratch.write("own/data/rules.txt", readAll(sourcePath("tests/bots/referees/ranks.py")));
        m_scratch.write("own/private.txt", "nobody names this");
        QCOMPARE(cli(QStringList{"run", file, "--no-play"} + bots("1 2 3") +
                     options({{"referee", "python3 " + referee + " {seed} {p1} {p2}"}}))
                     .status,
                 0);
        QVERIFY(QDir(m_scratch.filePath("own")).removeRecursively());
        QCOMPARE(loadTournament(file).rules().game->program()->files.size(), 3);
        QCOMPARE(cli({"resume", file}).status, 0);
        for (const char* part : {"says-1 < seed ", "says-3 > 3\n", "referee:  \"ranks\"", "| heard seed "})
            VERIFY_CONTAINS(cli({"log", file}).out, part);
        QCOMPARE(cli({"export", file, "moves"}).out.count(",says-2,2\r\n"), 2);
        VERIFY_CONTAINS(cli({"ratings", file}).out, "says-3 has the highest rating");
        VERIFY_CONTAINS(cli({"odds", file, "--samples", "2", "--runs", "20"}).out, "wins 100%");
        QCOMPARE(cli({"export", file, "grades"}).out.count(",8,"), 3);
        QCOMPARE(cli({"verify", file}).status, 0);
    }

    void everyFormatSeatsIt() {
        for (const Format* format : allFormats()) {
            const QString file = m_scratch.filePath(format->name() + ".ringside");
            SettingValues values = refereeFor("relay", format->seatsEveryoneTogether() ? 4 : 2);
            if (format->takesChanges())
                values["deals"] = "1";
            const CliRun run =
                cli(QStringList{"run", file, "--format", format->name()} + bots("9 1 2 3") + options(values) +
                    (format->hasBaselines() ? QStringList{"guest:" + bots("5").first(), "--set", "repeats=2"}
                                            : QStringList()));
            QVERIFY2(run.out.contains("1  says-9"), qPrintable(format->name() + run.out + run.err));
        }
        VERIFY_CONTAINS(cli(QStringList{"run", m_scratch.filePath("four"), "--format", "swiss"} +
                            bots("9 1 2 3") + options(refereeFor("relay", 4)))
                            .err,
                        "needs two players per match, not 4");
    }
};

RINGSIDE_TEST(RefereeTest)

} // namespace ringside::test

#include "RefereeTest.moc"
