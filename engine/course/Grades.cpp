#include "course/Grades.h"

#include "core/Text.h"
#include "course/Deadline.h"
#include "course/Doubts.h"
#include "course/SetUpFaults.h"
#include "model/CourseSettings.h"

namespace ringside {
namespace {

/// How far an entrant went without a loss that counts.
struct UnbeatenRun {
    int tiers = 0;
    bool wonFinal = false;
    bool hasLost = false;
    /// What happened in each tier that the rubric looks at.
    QStringList story;
};

QString tierStory(const Tournament& tournament, const MatchResult& result, int seat, bool isForgiven) {
    const QString tier = QString::number(result.slot.round);
    if (result.isBye())
        return Text::tr("Round %1: a bye, which counts as a win.").arg(tier);
    const bool won = result.winner() == seat;
    QString story =
        won ? Text::tr("Round %1: beat %2 in match %3") : Text::tr("Round %1: lost to %2 in match %3");
    story = story.arg(tier, tournament.nameOf(result.seats[1 - seat].entrant),
                      QString::number(result.slot.number));
    if (result.decidedBy == DecidedBy::Coin)
        return story + (isForgiven && !won ? Text::tr(", on a coin toss, which is graded as a win.")
                                           : Text::tr(", on a coin toss."));
    return story + (result.seats[won ? 1 - seat : seat].verdict == Verdict::Ok ? QString(".")
                                                                               : Text::tr(", by forfeit."));
}

std::vector<double> tierGrades(const Tournament& tournament) {
    return tournament.rules().format->gradesByTier()
               ? tierGradesOf(tournament.rules().settings.text("grade-tiers"))
               : std::vector<double>();
}

std::vector<UnbeatenRun> unbeatenRuns(const Tournament& tournament, bool withStories) {
    std::vector<UnbeatenRun> runs(tournament.entrants().size());
    const auto gradedTiers = std::ssize(tierGrades(tournament));
    const bool forgivesCoin = tournament.rules().settings.text("coin-loser") == u"won";
    for (const MatchResult& result : tournament.results()) {
        if (result.slot.round > gradedTiers)
            break;
        for (int seat = 0; seat < std::ssize(result.seats); ++seat) {
            UnbeatenRun& run = runs[result.seats[seat].entrant];
            if (run.hasLost)
                continue;
            const bool isForgiven = forgivesCoin && result.decidedBy == DecidedBy::Coin;
            if (withStories)
                run.story << tierStory(tournament, result, seat, isForgiven);
            run.hasLost = result.winner() != seat && !isForgiven;
            run.tiers += run.hasLost ? 0 : 1;
            run.wonFinal = !run.hasLost && result.slot.stage == Stage::Final;
        }
    }
    return runs;
}

double rubricGrade(const Tournament& tournament, const QString& name) {
    return gradeOf(tournament.rules().settings.text(name), name);
}

QString failureLabels(const Entrant& entrant) {
    QStringList labels;
    for (const Finding& finding : entrant.findings) {
        if (finding.status == Status::Rejected)
            labels << finding.keyword().label;
    }
    return labels.join(", ");
}

Mark failingMark(const Tournament& tournament, const Entrant& entrant) {
    if (isUncheckable(entrant))
        return {0,
                Text::tr("No grade: the bot could not be tested on this computer (%1). This is not the "
                         "student's fault.")
                    .arg(failureLabels(entrant)),
                true};
    const bool isLate = entrant.hasFinding(lateCode);
    QString reason = Text::tr("Submitted, but the bot failed its tests (%1).").arg(failureLabels(entrant));
    if (isLate)
        reason = Text::tr("Submitted only after the deadline.");
    else if (entrant.ruling == Ruling::Rejected)
        reason = Text::tr("Submitted, but the instructor rejected the bot.");
    if (tournament.plays(entrant))
        reason += u' ' + Text::tr("It was allowed to play, but is still graded as rejected.");
    return {rubricGrade(tournament, isLate ? "grade-late" : "grade-submitted"), reason};
}

double passingGrade(double passed, const std::vector<double>& grades, const UnbeatenRun& run) {
    // In a field too small for every graded tier, an unbeaten champion has them all.
    const auto tiers = run.wonFinal ? std::ssize(grades) : run.tiers;
    return tiers > 0 ? std::max(passed, grades[tiers - 1]) : passed;
}

void useExpectedGrades(const Tournament& tournament, std::vector<Grade>& grades) {
    const Odds* odds = tournament.odds();
    for (Grade& grade : grades) {
        if (!odds) {
            grade.mark.reason += u' ' + Text::tr("Not final: the rubric uses expected grades, and the odds "
                                                 "of winning have not been calculated yet.");
        } else if (const auto chances =
                       std::ranges::find(odds->chances, grade.entrant, &EntrantOdds::entrant);
                   chances != odds->chances.end() && tournament.entrants()[grade.entrant].passes()) {
            grade.mark = {std::round(chances->expectedGrade * 100) / 100,
                          Text::tr("The average grade over %n simulation(s) of the tournament. In the actual "
                                   "tournament it earned %1: %2",
                                   nullptr, odds->runs)
                              .arg(plainText(Figure{grade.mark.value}), grade.mark.reason)};
        }
        grade.original = grade.mark;
    }
}

Mark markFor(const Tournament& tournament, const Entrant& entrant, const UnbeatenRun& run) {
    if (!entrant.passes())
        return failingMark(tournament, entrant);
    const std::vector<double> grades = tierGrades(tournament);
    Mark mark{
        passingGrade(rubricGrade(tournament, "grade-passed"), grades, run),
        failureLabels(entrant).isEmpty()
            ? Text::tr("The bot builds and passes its tests.")
            : Text::tr("The bot builds, and the instructor marked it as passed despite its problems (%1).")
                  .arg(failureLabels(entrant))};
    mark.reason = (QStringList{mark.reason} + run.story).join(u' ');
    if (!run.hasLost && run.tiers < std::ssize(grades) && !areGradesSettled(tournament))
        mark.reason += u' ' + Text::tr("Not final: round %1 has not been played yet.").arg(run.tiers + 1);
    return mark;
}

void applyRegrade(const Tournament& tournament, const Regrade& regrade, Grade& grade) {
    grade.regrades.push_back(regrade);
    const double passed = rubricGrade(tournament, "grade-passed");
    if (regrade.grade)
        grade.mark = {*regrade.grade, Text::tr("Set by the instructor: %1").arg(regrade.reason)};
    else if (regrade.replacement && regrade.replacement->passes() &&
             (passed > grade.mark.value || grade.mark.isWithheld))
        grade.mark = {passed,
                      Text::tr("A replacement bot builds and passes its tests. Reason for the regrade: %1")
                          .arg(regrade.reason)};
}

} // namespace

QString Mark::text() const {
    return isWithheld ? Text::tr("none") : plainText(cell());
}

std::vector<Grade> gradesOf(const Tournament& tournament) {
    if (!tournament.isChecked())
        throw Error(
            Text::tr("There are no grades until the bots have been tested. Resume the tournament first."));
    const std::vector<UnbeatenRun> runs = unbeatenRuns(tournament, true);
    std::vector<Grade> grades;
    std::map<QString, std::size_t> rowOf;
    const QString fault =
        tournament.hasBegun() ? QString() : setUpFault(tournament.entrants(), tournament.rules());
    for (const auto& [student, entrant, doubt] : gradedStudents(tournament.entrants())) {
        Mark mark = markFor(tournament, tournament.entrants()[entrant], runs[entrant]);
        mark.reason += doubt.isEmpty() ? QString() : u' ' + doubt;
        if (!fault.isEmpty())
            mark = {0,
                    Text::tr("No grade: all the bots fail in the same way, so the cause may be this computer "
                             "or the settings."),
                    true};
        rowOf[student.key] = grades.size();
        grades.push_back({student, entrant, mark, mark});
    }
    if (tournament.rules().settings.text("grade-by") == u"expected")
        useExpectedGrades(tournament, grades);
    for (const Regrade& regrade : tournament.regrades()) {
        if (const auto row = rowOf.find(regrade.studentKey); row != rowOf.end())
            applyRegrade(tournament, regrade, grades[row->second]);
    }
    return grades;
}

std::vector<double> gradesByPlay(const Tournament& tournament) {
    const std::vector<double> tiers = tierGrades(tournament);
    const double passed = rubricGrade(tournament, "grade-passed");
    std::vector<double> grades;
    for (const UnbeatenRun& run : unbeatenRuns(tournament, false)) {
        const Entrant& entrant = tournament.entrants()[grades.size()];
        grades.push_back(entrant.passes() ? passingGrade(passed, tiers, run)
                                          : failingMark(tournament, entrant).value);
    }
    return grades;
}

bool awaitsOdds(const Tournament& tournament) {
    return tournament.rules().settings.text("grade-by") == u"expected" && !tournament.odds();
}

bool areGradesSettled(const Tournament& tournament) {
    const Schedule* schedule = tournament.schedule();
    return tournament.isChecked() &&
           (!schedule || schedule->isFinished() ||
            schedule->pending().front().slot.round > std::ssize(tierGrades(tournament)));
}

bool hasStudents(const Tournament& tournament) {
    return std::ranges::any_of(tournament.entrants(), &Submission::isGraded, &Entrant::submission);
}

GradedStudent findStudent(const Tournament& tournament, const QString& student) {
    const std::vector<GradedStudent> students = gradedStudents(tournament.entrants());
    const QString wanted = student.trimmed().normalized(QString::NormalizationForm_C);
    QStringList known;
    for (int part = 0; part < 3; ++part) {
        std::vector<GradedStudent> found;
        for (const GradedStudent& graded : students) {
            const QString label =
                QStringList{graded.student.id, graded.student.name, tournament.nameOf(graded.entrant)}[part];
            known << label;
            if (!wanted.isEmpty() && label.compare(wanted, Qt::CaseInsensitive) == 0)
                found.push_back(graded);
        }
        if (found.size() == 1)
            return found.front();
        if (found.size() > 1)
            throw UsageError(
                Text::tr("%1 students are named \"%2\". Give the student's ID or their bot's name instead.")
                    .arg(QString::number(found.size()), student));
    }
    if (students.empty())
        throw UsageError(Text::tr("This tournament has no students."));
    throw UsageError(Text::tr("There is no student named \"%1\". Did you mean \"%2\"?")
                         .arg(student, nearestName(student, known)));
}

Grade findGrade(const Tournament& tournament, const QString& student) {
    const std::vector<Grade> grades = gradesOf(tournament);
    return *std::ranges::find(grades, findStudent(tournament, student).student, &Grade::student);
}

} // namespace ringside
