#include "model/Rubric.h"

#include "course/Aliases.h"
#include "course/Gradebook.h"
#include "course/Grades.h"
#include "export/Tables.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "support/Simulated.h"

#include <QTest>

namespace ringside::test {

/// Grades against baselines, by rank, late and scaled.
class RubricTest : public QObject {
    Q_OBJECT

    /// Student n wins the first wins[n] matches against each guest, and then draws `draws`.
    static Merit winning(const std::vector<int>& wins, int draws = 0) {
        return [wins, draws](const ScheduledMatch& table, int seat) {
            const int index = 2 * table.slot.deal + table.slot.rotation;
            const EntrantId entrant = table.entrants[seat];
            if (entrant >= std::ssize(wins))
                return 1;
            return (index < wins[entrant] ? 1 : 0) + (index < wins[entrant] + draws ? 1 : 0);
        };
    }

    static Tournament against(const std::vector<int>& wins, const SettingValues& values, int draws = 0) {
        return playedOut(unplayed("baselines", static_cast<int>(wins.size()), values, "rps", 2),
                         winning(wins, draws));
    }

    static QString gradesIn(const Tournament& tournament) {
        QStringList grades;
        for (const Grade& grade : gradesOf(tournament))
            grades << grade.mark.text() + (grade.mark.closeAgainst.empty() ? "" : "?");
        return grades.join(u' ');
    }

    static QString refusalOf(const QString& format, const SettingValues& values) {
        return messageOf([&] { unplayed(format, 4, values, "rps", 1).requirePlayableField(); });
    }

private slots:
    void eachBaselineAddsItsHighestStep() {
        const Tournament tournament =
            against({100, 78, 70, 69, 40}, {{"grade-baselines", "g0:70=1, G1:30=0.5 g1:90%=2"}});
        QCOMPARE(gradesIn(tournament), "11 9.5? 9.5? 8.5? 8.5");
        // Wilson's interval for 78 of 100 is 68.93% to 85.00%.
        QCOMPARE(
            gradesOf(tournament)[1].mark.reason,
            "The bot builds and passes its tests. That earns 8. Won 78% of 100 against g0 (70% needed): +1. "
            "Won 78% of 100 against g1 (30% needed for 0.5, 90% needed for 2): +0.5. The result against g0 "
            "is "
            "close: 70% is inside the 95% interval, 69% to 84.9%.");
        // With the maximum in reach either way, luck changes nothing.
        QCOMPARE(gradesIn(against({100, 78, 70, 69, 40},
                                  {{"grade-baselines", "g0:70=1 g1:30=0.5"}, {"grade-max", "8.5"}})),
                 "8.5 8.5 8.5 8.5 8.5");
        VERIFY_CONTAINS(messageOf([] { rankStepsOf("25%=0.5 1=2"); }), "\"1=2\" must come before");
        QCOMPARE(gradesIn(withAliases(tournament)), gradesIn(tournament));
    }

    void aDrawIsAHalfAndAShareIsNeverRoundedUp() {
        const Tournament drawn = against({60}, {{"grade-baselines", "g0:70=1"}}, 20);
        VERIFY_CONTAINS(gradesOf(drawn)[0].mark.reason,
                        "Won 70% of 100 against g0 (70% needed): +1. The 70% is 60 won and 20 drawn");
        const Tournament nearly = against({2099}, {{"grade-baselines", "g0:70=1"}, {"repeats", "3000"}});
        VERIFY_CONTAINS(gradesOf(nearly)[0].mark.reason, "Won 69.9% of 3000 against g0 (70% needed): +0.");
    }

    void aScaleIsProportionalAndTheMaximumCapsIt() {
        const Tournament tournament =
            against({40, 60, 75, 95}, {{"grade-baselines", "g0:50-90=3"}, {"grade-max", "10"}});
        QCOMPARE(gradesIn(tournament), "8 8.75 9.88 10");
        VERIFY_CONTAINS(gradesOf(tournament)[3].mark.reason,
                        "(0 at 50%, rising to 3 at 90%): +3. That makes 11, but the highest grade is 10.");
    }

    void theRankIsAmongStudents() {
        const SettingValues values{{"grade-ranks", "1=3 2=2 50%=1"}};
        Tournament tournament = unplayed("round-robin", 8, values, "rps", 2);
        const Merit guestsWin = [](const ScheduledMatch& table, int seat) { return table.entrants[seat]; };
        playOut(tournament, guestsWin, 10);
        QVERIFY(!areGradesSettled(tournament));
        VERIFY_CONTAINS(gradesOf(tournament)[7].mark.reason, "Not final");
        playOut(tournament, guestsWin);
        QCOMPARE(gradesIn(tournament), "8 8 8 8 9 9 10 11");
        VERIFY_CONTAINS(gradesOf(tournament)[4].mark.reason, "Rank 4 of 8 students (top 50% needed): +1.");
        QCOMPARE(gradesIn(against({50, 50, 40, 30}, values)), "11 11 8 8");
    }

    void aRubricThatCannotBeAppliedIsRefusedBeforePlay() {
        VERIFY_CONTAINS(refusalOf("baselines", {{"grade-baselines", "g1:70=1"}}), "Did you mean \"g0\"");
        VERIFY_CONTAINS(refusalOf("baselines", {{"grade-baselines", "s0:70=1"}}), "no guest or built-in");
        for (const QString format : {"swiss", "single-elimination", "ladder", "gauntlet", "swiss,baselines"})
            VERIFY_CONTAINS(refusalOf(format, {{"grade-baselines", "g0:70=1"}}),
                            "needs every student to play g0");
        VERIFY_CONTAINS(refusalOf("round-robin,swiss", {{"grade-baselines", "g0:70=1"}, {"groups", "2"}}),
                        "needs every student");
        QCOMPARE(refusalOf("round-robin,swiss", {{"grade-baselines", "g0:70=1"}}), "nothing was thrown");
        for (const QString item : {"g0:0.7=1", "g0:170=1", "g0=1", "g0:90-50=1"})
            VERIFY_CONTAINS(refusalOf("baselines", {{"grade-baselines", item}}), "needs items such as");
        VERIFY_CONTAINS(refusalOf("baselines", {{"grade-ranks", "3=1 1=3"}}), "never would be");
    }

    void extraMatchesChangeOnlyTheCloseGrades() {
        Tournament tournament =
            against({72, 95, 71}, {{"grade-baselines", "g0:70=1"}, {"grade-ranks", "2=1"}});
        QCOMPARE(gradesIn(tournament), "10? 10 9?");
        const QString standings = column(*standingsReport(tournament), "won").join(u' ');
        for (const EntrantId student : {0, 2})
            tournament.amend({Change::Kind::MoreMatches, 600, student, 400, 3});
        QVERIFY(!areGradesSettled(tournament));
        playOut(tournament, winning({100, 0, 390}));
        QCOMPARE(gradesIn(tournament), "9 10 9");
        QCOMPARE(column(*standingsReport(tournament), "won").join(u' '), standings);
        VERIFY_CONTAINS(gradesOf(tournament)[0].mark.reason, "Won 34.4% of 500 against g0");
    }

    void aLateAttemptPlaysAndLosesThePenalty() {
        std::vector<Packed> files;
        for (const auto& [name, time] : {std::pair("ann", "2016-03-18-23-59-59"),
                                         {"bo", "2016-03-19-00-00-00"},
                                         {"cy", "2016-03-20-00-00-00"}})
            std::ranges::copy(blackboardAttempt(name, name, time, {{"player.c", labSource(name, "Rock")}}),
                              std::back_inserter(files));
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk({"run", path, scratch.write("class.zip", zipOf(files)), "builtin:rock", "--format", "baselines",
               "--set", "repeats=2", "--set", "deadline=2016-03-18", "--no-play"});
        QCOMPARE(gradesIn(loadTournament(path)), "8 5 5");
        cliOk({"rubric", path, "--set", "late-penalty=10%/day"});
        cliOk({"resume", path});
        QCOMPARE(gradesIn(loadTournament(path)), "8 7.2 6.4");
        VERIFY_CONTAINS(cliOk({"export", path, "grades"}), "2 days late (penalty 10%/day): 8 − 1.6.");
    }

    void canvassMarkIsShownAndCanCostAPenalty() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        const CliRun run = cli(
            {"run", path,
             scratch.write("submissions.zip", zipOf({{"ann_11_701_player.c", labSource("ann", "Rock")},
                                                     {"bo_LATE_12_702_player.c", labSource("bo", "Paper")}})),
             "--format", "round-robin"});
        VERIFY_CONTAINS(run.err, "bo: Canvas marked the submission as late");
        QCOMPARE(gradesIn(loadTournament(path)), "8 8");
        VERIFY_CONTAINS(cliOk({"export", path, "grades", "--set", "late-penalty=1,5"}), "6.5,");
    }

    void everyGradeIsScaledToTheColumn() {
        const QByteArray book = "Username,Lab [Total Pts: 100 Score]\ns0,\ns1,\nabsent,\n";
        Tournament played = unplayed("round-robin", 2, {{"missing-grade", "1"}});
        Tournament tournament(played.rules(), played.entrants(),
                              {{.kind = ActionKind::Regrade, .regrades = {{"s1", {}, "appeal", 9}}}});
        VERIFY_CONTAINS(Gradebook(book, "book", tournament).fill("Lab").report,
                        "s1: the grade was set by hand to 9, which is out of 100 here");
        tournament.changeRubric({{"full-marks", "10"}});
        VERIFY_CONTAINS(Gradebook(book, "book", tournament).fill("Lab").bytes, "s0,80\ns1,90\nabsent,10\n");
        const QByteArray bare = "Username,Lab\ns0,\ns1,\n";
        VERIFY_CONTAINS(messageOf([&] { Gradebook(bare, "book", tournament).fill("Lab"); }),
                        "does not say how many points");
        tournament.changeRubric({{"column-marks", "25"}});
        VERIFY_CONTAINS(Gradebook(bare, "book", tournament).fill("Lab").bytes, "s0,20\ns1,22.5\n");
    }

    void aContestsPagesHaveNoGrade() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk({"run", path, scratch.write("ann.c", labSource("ann", "Rock")), "builtin:paper", "--set",
               "purpose=contest"});
        cliOk({"export", path, "feedback", "-o", scratch.filePath("pages")});
        QVERIFY(!readAll(scratch.filePath("pages/ann.html")).toLower().contains("grade"));
        VERIFY_CONTAINS(cliOk({"export", path, "grades"}), "ann,ann,ann,8,");
    }
};

RINGSIDE_TEST(RubricTest)

} // namespace ringside::test

#include "RubricTest.moc"
