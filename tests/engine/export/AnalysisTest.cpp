#include "export/Analysis.h"

#include "course/Grades.h"
#include "run/odds/OddsSimulation.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class AnalysisTest : public QObject {
    Q_OBJECT

    static QString finished(const Scratch& scratch, const QStringList& arguments) {
        const QString path = scratch.filePath("t.ringside");
        if (const CliRun run = cli(QStringList{"run", path, "--seed", "1"} + arguments); run.status != 0)
            qFatal("%s", qPrintable(run.err));
        return path;
    }

private slots:
    void aCycleIsFoundAndRatesItsMembersAlike() {
        const Scratch scratch;
        const QString path =
            finished(scratch, {"builtin:rock", "builtin:paper", "builtin:scissors", "builtin:meta",
                               "--format", "round-robin", "--set", "repeats=4"});
        const Tournament tournament = loadTournament(path);
        const Analysis analysis(tournament);
        VERIFY_CONTAINS(cyclesSentence(tournament, analysis),
                        ":\nrock beats scissors (4-0), scissors beats paper (4-0), paper beats rock (4-0)");
        QCOMPARE(analysis.cycles.size(), 1U);
        const std::unique_ptr<Report> report = ratingsReport(tournament, analysis);
        QCOMPARE(column(*report, "name"), (QStringList{"meta", "rock", "paper", "scissors"}));
        QCOMPARE(column(*report, "rating").count(column(*report, "rating").last()), 3);
        QCOMPARE(column(*report, "note").first(), "won all");
        QCOMPARE(column(*report, "mean_result").mid(0, 2), (QStringList{"1.000000", "0.333333"}));
        VERIFY_CONTAINS(cli({"export", path, "ratings"}).out,
                        QRegularExpression(R"(^name,rating,low,high,.*\r\nmeta,\d+\.\d\d?,)"));
    }

    void allDrawsAreFiniteAndNeverMinusZero() {
        const Scratch scratch;
        const QString path = finished(
            scratch, {"builtin:rock", "builtin:rock", "--format", "round-robin", "--set", "prior=0"});
        VERIFY_CONTAINS(cli({"export", path, "ratings"}).out,
                        QRegularExpression(R"(\nrock,0,-3\d\d\.\d+,3\d\d\.\d+,0\.500000,)"));
    }

    void equalBotsGetEqualOdds_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("samples");
        QTest::newRow("a large sample") << "rps" << "double-elimination" << 1000;

        QTest::newRow("every match played") << "sevens" << "round-robin" << 0;
    }

    void equalBotsGetEqualOdds() {
        QFETCH(QString, game);
        QFETCH(QString, format);
        QFETCH(int, samples);
        const Scratch scratch;
        const Tournament tournament = loadTournament(finished(
            scratch, QStringList{"--game", game, "--format", format} + QStringList(5, "builtin:random")));
        const Odds odds = computeOdds(tournament, {2000, samples}, {}, {});
        QCOMPARE(odds.samples, samples);
        double titles = 0;
        for (const EntrantOdds& chances : odds.chances) {
            titles += chances.champion;
            // Three standard errors.
            QVERIFY2(std::abs(chances.champion - 0.2) < 1.53 * chances.championError,
                     qPrintable(QString::number(chances.champion)));
            QVERIFY(chances.championError < 0.06);
        }
        QVERIFY(std::abs(titles - 1) < 1e-9);
        QCOMPARE(computeOdds(tournament, {2000, samples}, {1}, {}).chances, odds.chances);
    }

    void theErrorsCoverTheLuckOfASmallSample_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("samples");
        QTest::newRow("round robin") << "round-robin" << 10;
        QTest::newRow("bracket") << "double-elimination" << 40;
    }

    // Of 1,000 intervals, a method that covers 93% would reach 950 about once in 150 tries.
    void theErrorsCoverTheLuckOfASmallSample() {
        QFETCH(QString, format);
        QFETCH(int, samples);
        const Game& game = findGame("rps");
        int covered = 0;
        int coveredByHalf = 0;
        for (Seed seed = 1; seed <= 80; ++seed) {
            const Rules rules(game, findFormat(format, game), {{"rounds", "5"}}, seed);
            const Tournament tournament(rules, checked(QStringList(5, "builtin:random"), rules));
            for (const EntrantOdds& chances : computeOdds(tournament, {200, samples}, {}, {}).chances) {
                covered += std::abs(chances.champion - 0.2) <= chances.championError ? 1 : 0;
                coveredByHalf += std::abs(chances.champion - 0.2) <= chances.championError / 2 ? 1 : 0;
            }
        }
        qInfo("%d and %d of 400", covered, coveredByHalf);
        QVERIFY(covered >= 380);
        // They are not simply vast.
        QVERIFY(coveredByHalf < 368);
    }

    void whereTheFirstSeatAlwaysWinsSoDoesTheFirstSeed() {
        const Scratch scratch;
        const QString referee = scratch.write(
            "first.sh", "read seed; read start\n"
                        "for seat in 0 1; do\n"
                        "    echo \"###Input $seat\"; echo go; echo \"###Output $seat 1\"; read answer\n"
                        "done\n"
                        "echo \"###End 0 1\"\n");
        const QString path =
            finished(scratch, {scratch.write("a", "#!/bin/sh\nread line\necho a\n"),
                               scratch.write("b", "#!/bin/sh\nread line\necho b\n"), "--game", "referee",
                               "--format", "single-elimination", "--set", "referee=sh " + referee, "--set",
                               "referee-protocol=relay"});
        const Odds odds = computeOdds(loadTournament(path), {200, 10}, {}, {});
        QCOMPARE(odds.chances.front().champion, 1.0);
        QCOMPARE(odds.samples, 10);
    }

    void slowBotsGetTheFewRunsThatFitAndAreToldHowRoughThoseAre() {
        const Scratch scratch;
        const Tournament tournament = loadTournament(
            finished(scratch, {sourcePath("resources/examples/sevens/Miner.c"), "builtin:random",
                               "builtin:first", "--game", "sevens", "--set", "deals=3"}));
        const OddsPlan plan{.budget = std::chrono::seconds(1)};
        const Odds odds = computeOdds(tournament, plan, {2}, {});
        QVERIFY2(odds.runs > 2 && odds.runs < 40, qPrintable(QString::number(odds.runs)));
        QCOMPARE(computeOdds(tournament, plan, {1}, {}).chances, odds.chances);
        QCOMPARE(computeOdds(tournament, {odds.runs}, {}, {}).chances, odds.chances);
        VERIFY_CONTAINS(oddsSentence(tournament, odds),
                        QRegularExpression(
                            "wins \\d+% \\(± \\d\\d points\\).* More simulations would narrow this margin"));
    }

    void aRunThatOutlastsTheTimeLimitIsGivenUp() {
        const Rules rules = rulesFor("sevens", {{"deals", "100"}, {"ladder-rounds", "100000"}});
        const Tournament tournament(rules, checked(QStringList(3, "builtin:monte-carlo"), rules));
        VERIFY_CONTAINS(messageOf([&] {
                            computeOdds(tournament, {.timeLimit = std::chrono::milliseconds(100)}, {}, {});
                        }),
                        "give the number of simulations");
    }

    // A rock survives tier 1 by a bye (1 in 3) or by a coin against the other rock (1 in 6), and then loses
    // to paper: 8 or 9, evenly.
    void theExpectedGradeCanBeTheGrade() {
        const Scratch scratch;
        for (const QByteArray name : {"a", "b", "c"})
            scratch.write("class/player_" + name + ".c", labSource(name, name == "a" ? "Paper" : "Rock"));
        const QString path = finished(scratch, {scratch.filePath("class"), "--set", "grade-by=expected"});
        VERIFY_CONTAINS(cli({"export", path, "grades"}).out, "Not final");
        const CliRun run = cli({"odds", path, "--samples", "2", "--csv"});
        VERIFY_CONTAINS(run.out,
                        QRegularExpression(R"(^name,champion,expected_grade,.*\na,1\.000000,10\.000000,)"));
        VERIFY_CONTAINS(
            run.err,
            QRegularExpression("a won, and wins 100% \\(± \\d+ points\\) of the simulated tournaments"));
        VERIFY_CONTAINS(run.err, "Based on 10,000 simulations, using a sample of at least 2");
        QCOMPARE(cli({"export", path, "odds"}).out, run.out);
        const Grade grade = findGrade(loadTournament(path), "b");
        QVERIFY2(std::abs(grade.mark.value - 8.5) < 0.025, qPrintable(grade.mark.reason));
        VERIFY_CONTAINS(grade.mark.reason, "The average grade over 10000 simulations");

        cliOk({"rubric", path, "--set", "grade-passed=7"});
        QVERIFY(awaitsOdds(loadTournament(path)));
    }

    void aSampleThatWentOneWayByLuckIsNoCertainty() {
        int oneSided = 0;
        for (Seed seed = 0; seed < 24; ++seed) {
            const Tournament tournament(rulesFor("rps", {}, seed),
                                        checked(QStringList(2, "builtin:random"), rulesFor("rps")));
            const EntrantOdds chances = computeOdds(tournament, {400, 4}, {}, {}).chances.front();
            oneSided += chances.champion == 0 || chances.champion == 1 ? 1 : 0;
            QVERIFY2(chances.championError > 0.2, qPrintable(QString::number(seed)));
        }
        QVERIFY(oneSided > 0);
    }

    void aPersonsTournamentHasNoOdds() {
        const Scratch scratch;
        VERIFY_CONTAINS(cli({"odds", finished(scratch, {"builtin:human", "builtin:rock", "--no-play"})}).err,
                        "has no odds");
    }
};

RINGSIDE_TEST(AnalysisTest)

} // namespace ringside::test

#include "AnalysisTest.moc"
