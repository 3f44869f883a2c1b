#include "course/Grades.h"

#include "core/Resource.h"
#include "course/Aliases.h"
#include "export/CourseTables.h"
#include "export/Tables.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QCryptographicHash>
#include <QTest>

namespace ringside::test {

class GradesTest : public QObject {
    Q_OBJECT

    /// Checked, and not played.
    static QString classIn(const Scratch& scratch) {
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, scratch.write("bb.zip", blackboardClass()), "--set", "deadline=2016-03-18",
               "--seed", "1", "--no-play"});
        return path;
    }

    static double gradeIn(const QString& path, const QString& student) {
        return findGrade(loadTournament(path), student).mark.value;
    }

    /// Students who have passed their check. The first seat wins every match, by `how`.
    static Tournament playedOut(int count, const SettingValues& values, DecidedBy how = DecidedBy::Play) {
        std::vector<Entrant> entrants(count);
        for (int index = 0; Entrant & entrant : entrants) {
            entrant.name = QString::number(index++);
            entrant.isChecked = entrant.isBuilt = true;
            entrant.submission = {Submission::Role::Student, {{entrant.name, entrant.name, entrant.name}}};
        }
        Tournament tournament(rulesFor("rps", values, count), entrants);
        while (!tournament.isFinished()) {
            const ScheduledMatch& table = tournament.schedule()->pending().front();
            MatchResult result = table.isBye ? MatchResult::bye(table) : MatchResult::unplayed(table);
            if (!table.isBye) {
                result.seats[1].rank = 2;
                result.decidedBy = how;
            }
            tournament.record(result);
        }
        return tournament;
    }

private slots:
    void theRubricHoldsForEveryField() {
        for (int count = 2; count <= 130; ++count) {
            const QStringList grades = column(*gradesReport(playedOut(count, {})), "grade");
            const int afterOne = (count + 1) / 2;
            QCOMPARE(grades.count("8"), count - afterOne);
            QCOMPARE(grades.count("10"), (afterOne + 1) / 2);
            QCOMPARE(grades.count("9"), afterOne / 2);
        }
    }

    void aCoinLoserCanBeGradedAsIfItHadWon() {
        QCOMPARE(column(*gradesReport(playedOut(8, {}, DecidedBy::Coin)), "grade").count("10"), 2);
        const Tournament forgiving = playedOut(8, {{"coin-loser", "won"}}, DecidedBy::Coin);
        QCOMPARE(column(*gradesReport(forgiving), "grade").count("10"), 8);
        VERIFY_CONTAINS(column(*gradesReport(forgiving), "reason").join(u'\n'),
                        "on a coin toss, which is graded as a win");
    }

    void theRubricIsEditableAfterPlay() {
        const Scratch scratch;
        const QString path = classIn(scratch);
        VERIFY_CONTAINS(findGrade(loadTournament(path), "cy").mark.reason, "Not final");
        finishTournament(path);
        QCOMPARE(cli({"rubric", path, "--set", "grade-passed=7,5", "--set", "grade-tiers=8 9 20", "--set",
                      "grade-late=0"})
                     .status,
                 0);
        QCOMPARE(column(*gradesReport(loadTournament(path)), "grade"),
                 (QStringList{"20", "5", "7.5", "5", "0", "5"}));
        QCOMPARE(cli({"rubric", path, "--set", "rounds=3"}).status, 2);
        QCOMPARE(cli({"rubric", path, "--set", "grade-tiers=9,5 10"}).status, 2);
    }

    void theOrganiserOverrulesTheCheckBeforePlay() {
        const Scratch scratch;
        const QString path = classIn(scratch);
        VERIFY_CONTAINS(cli({"admit", path, "bo"}).err, "does not build");
        QCOMPARE(cli({"admit", path, "flo"}).status, 0);
        QCOMPARE(cli({"admit", path, "Ed Fox", "--clear"}).status, 0);
        QCOMPARE(cli({"reject", path, "cy"}).status, 0);
        VERIFY_CONTAINS(cli({"choose", path, "ann_lee"}).out,
                        "\n* 2  Attempt 2, 2016-03-18 23:41:07: player_ann (1).c\n  3  Attempt 3");
        QCOMPARE(cli({"choose", path, "ann_lee", "3"}).status, 0);
        finishTournament(path);

        const Tournament tournament = loadTournament(path);
        QCOMPARE(tournament.field(), (std::vector{0, 4, 5}));
        VERIFY_CONTAINS(cli({"log", path}).out, "ann rock");
        QCOMPARE(gradeIn(path, "flo"), 5);
        QCOMPARE(gradeIn(path, "cy"), 5);
        QVERIFY(gradeIn(path, "ed") >= 8);
        VERIFY_CONTAINS(cli({"reject", path, "flo"}).err, "has already started");
    }

    void aLateFixChangesThatGradeAndNothingElse() {
        const Scratch scratch;
        const QString path = classIn(scratch);
        finishTournament(path);
        const auto others = [&] {
            QStringList lines = cli({"export", path, "grades"}).out.split(u'\n');
            lines.removeAt(2);
            for (const char* table : {"standings", "matches", "moves", "entrants"})
                lines << cli({"export", path, table}).out;
            return lines;
        };
        const QStringList before = others();
        QCOMPARE(cli({"regrade", path, "bo", scratch.write("fix.c", labSource("bo", "Scissors"))}).status, 2);
        VERIFY_CONTAINS(
            cli({"regrade", path, "bo", scratch.write("player_no.c", "oops"), "--reason", "first"}).out,
            "keeps the grade 5");
        VERIFY_CONTAINS(cli({"regrade", path, "bo", scratch.filePath("fix.c"), "--reason", "a typo"}).out,
                        "changes from 5 to 8");
        QCOMPARE(others(), before);
        VERIFY_CONTAINS(cli({"export", path, "grades"}).out,
                        QRegularExpression(R"(Bo Müller,8,.*a typo,5,.*Does not compile.*,a typo,20\d\d-)"));
        QCOMPARE(column(*regradesReport(loadTournament(path)), "bot_status"),
                 (QStringList{"rejected", "ok"}));

        cliOk({"regrade", path, "ann", scratch.filePath("fix.c"), "--reason", "never lower"});
        QCOMPARE(gradeIn(path, "ann"), 10);
    }

    void guestsPlayAndGetNoGrade() {
        const Scratch scratch;
        scratch.write("class/ann/player_1.c", labSource("one", "Rock"));
        scratch.write("class/ann/player_2.c", labSource("two", "Rock"));
        scratch.write("class/player_bo.c", labSource("bo", "Rock"));
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, scratch.filePath("class"), scratch.write("mine.c", labSource("mine", "Rock")),
               "builtin:rock", "student:" + scratch.write("mailed.c", labSource("cy", "Rock")), "--no-play"});
        QCOMPARE(loadTournament(path).field().size(), 6U);
        QCOMPARE(column(*gradesReport(loadTournament(path)), "name"), (QStringList{"two", "bo", "cy"}));
        cliOk({"choose", path, "ann", "1"});
        QCOMPARE(column(*gradesReport(loadTournament(path)), "name").first(), "one");
    }

    void eachStudentHasAFeedbackPage() {
        const Scratch scratch;
        const QString path = classIn(scratch);
        finishTournament(path);
        cliOk({"regrade", path, "di", "--grade", "6", "--reason", "<b>ill</b>"});
        QCOMPARE(cli({"export", path, "feedback", "-o", scratch.filePath("pages"), "--aliases"}).status, 0);
        QCOMPARE(QDir(scratch.filePath("pages")).entryList(QDir::Files).size(), 6);
        const QString ann = readAll(scratch.filePath("pages/ann_lee_ann_lee.html"));
        for (const QString& part : QStringList{
                 "Grade: 10", "2 of 3", "2016-03-18T23:41:07", "Latest attempt was late",
                 "Round 1: beat " + aliasesOf(loadTournament(path))[2], "wins 50-0",
                 QCryptographicHash::hash(labSource("ann", "Paper"), QCryptographicHash::Sha256).toHex()})
            VERIFY_CONTAINS(ann, part);
        const QString script = QString::fromUtf8(readResource("pages/replay.js"));
        QVERIFY(!QString(ann).remove(script).contains(QRegularExpression(R"(\bcy\b)")));
        VERIFY_CONTAINS(readAll(scratch.filePath("pages/bo_müller_bo.html")), "player_bo.c:3:");
        VERIFY_CONTAINS(readAll(scratch.filePath("pages/di_eze_di.html")), "&lt;b&gt;ill");
    }

    void aliasesLeaveNoNameInAnyExport() {
        const Scratch scratch;
        const QString path = classIn(scratch);
        finishTournament(path);
        cliOk({"regrade", path, "di", "--grade", "6", "--reason", "Di was ill"});
        const QRegularExpression names(R"((\b|_)(ann|lee|bo|cy|di|ed|flo)\b)",
                                       QRegularExpression::CaseInsensitiveOption);
        QList<QStringList> commands{{"log", path}};
        for (const char* table : {"standings", "matches", "moves", "entrants", "grades", "regrades"})
            commands << QStringList{"export", path, table};
        for (const QStringList& command : commands) {
            VERIFY_CONTAINS(cli(command).out, names);
            const CliRun run = cli(command + QStringList{"--aliases"});
            QVERIFY2(run.status == 0 && !run.out.contains(names), qPrintable(run.out));
        }
    }

    void anAllTimeTournamentTakesEachTermsBest() {
        const Scratch scratch;
        for (const QByteArray term : {"2015", "2016"}) {
            scratch.write(term + "/player_a.c", labSource("kim", "Paper + " + term + " * 0"));
            scratch.write(term + "/player_b.c", labSource("lee", "Rock"));
            cliOk({"run", scratch.filePath(term + ".ringside"), scratch.filePath(term)});
        }
        const QString path = scratch.filePath("all.ringside");
        QCOMPARE(cli({"run", path, scratch.filePath("2015.ringside"), scratch.filePath("2016.ringside"),
                      scratch.write("player_kim.c", labSource("kim", "Scissors")), "--top", "1"})
                     .status,
                 0);
        const Tournament tournament = loadTournament(path);
        QCOMPARE(column(*entrantsReport(tournament.entrants()), "name"),
                 (QStringList{"kim (2015)", "kim (2016)", "kim"}));
        QCOMPARE(column(*gradesReport(tournament), "name"), {"kim"});
        QCOMPARE(column(*termStandingsReport(tournament, "2016"), "name"), {"kim (2016)"});
        QCOMPARE(column(*termStandingsReport(tournament, "2016"), "term_rank"), {"1"});
        VERIFY_CONTAINS(cli({"run", scratch.filePath("x"), path, "--game", "sevens"}).err,
                        "is a tournament of Rock-paper-scissors");
    }
};

RINGSIDE_TEST(GradesTest)

} // namespace ringside::test

#include "GradesTest.moc"
