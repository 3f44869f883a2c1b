#include "course/Grades.h"

#include "core/Text.h"
#include "course/Bonuses.h"
#include "course/Deadline.h"
#include "course/Doubts.h"
#include "course/SetUpFaults.h"
#include "course/UnbeatenRuns.h"
#include "model/CourseSettings.h"

#include <QRegularExpression>

namespace ringside {
namespace {

QString failureLabels(const Entrant& entrant) {
    QStringList labels;
    for (const Finding& finding : entrant.findings) {
        if (finding.status == Status::Rejected)
            labels << finding.keyword().label;
    }
    return labels.join(", ");
}

double rubricGrade(const Settings& rubric, const QString& name) {
    return gradeOf(rubric.text(name), name);
}

/// Applies a rubric to entrants, whoever's they are.
class Marker {
public:
    Marker(const Tournament& tournament, const Settings& rubric, const std::set<EntrantId>& graded,
           bool withReasons)
        : m_tournament(tournament),
          m_rubric(rubric),
          m_withReasons(withReasons),
          m_passed(rubricGrade(rubric, "grade-passed")),
          m_tiers(tierGrades(tournament, rubric)),
          m_runs(unbeatenRuns(tournament, rubric, withReasons)),
          m_bonuses(tournament, rubric, graded),
          m_penalty(latePenaltyOf(rubric.text("late-penalty"))) {}

    /// It has the place in the bracket and the standings of `owner`, a student's own entrant.
    Mark markOf(EntrantId id, EntrantId owner) const {
        const Entrant& entrant = m_tournament.entrants()[id];
        if (entrant.absence == Absence::Disqualified)
            return {0, Text::tr("No grade: the bot was disqualified (%1).").arg(entrant.reasonForAbsence),
                    true};
        if (entrant.hasFinding(notSubmittedCode))
            return missingMark();
        Mark mark = entrant.passes() ? passingMark(id, owner) : failingMark(entrant);
        if (mark.isWithheld)
            return mark;
        if (!m_rubric.text("grade-max").isEmpty() && mark.value > rubricGrade(m_rubric, "grade-max")) {
            const double earned = std::exchange(mark.value, rubricGrade(m_rubric, "grade-max"));
            mark.reason += u' ' + Text::tr("That makes %1, but the highest grade is %2.")
                                      .arg(gradeText(earned), gradeText(mark.value));
        }
        if (entrant.hasFinding(lateCode))
            return mark;
        if (m_penalty)
            penalise(mark, entrant, *m_penalty);
        else if (const int days = daysLate(entrant, m_rubric);
                 days > 0 && !isMarkedLate(entrant) && !entrant.submission.isChosen)
            mark.reason +=
                u' ' + Text::tr("It was %n day(s) late, but the rubric has no penalty.", nullptr, days);
        return mark;
    }

private:
    Mark missingMark() const {
        if (m_rubric.text("missing-grade").isEmpty())
            return {0, Text::tr("No grade: nothing was submitted, and the rubric has no grade for that."),
                    true};
        return {rubricGrade(m_rubric, "missing-grade"), Text::tr("Nothing was submitted.")};
    }

    Mark failingMark(const Entrant& entrant) const {
        if (isUncheckable(entrant))
            return {0,
                    Text::tr("No grade: the bot could not be tested on this computer (%1). This is not the "
                             "student's fault.")
                        .arg(failureLabels(entrant)),
                    true};
        const bool isLate = entrant.hasFinding(lateCode);
        QString reason =
            Text::tr("Submitted, but the bot failed its tests (%1).").arg(failureLabels(entrant));
        if (isLate)
            reason = Text::tr("Submitted only after the deadline.");
        else if (entrant.ruling == Ruling::Rejected)
            reason = Text::tr("Submitted, but the instructor rejected the bot.");
        if (m_tournament.plays(entrant))
            reason += u' ' + Text::tr("It was allowed to play, but is still graded as rejected.");
        return {rubricGrade(m_rubric, isLate ? "grade-late" : "grade-submitted"), reason};
    }

    QString passingReason(const Entrant& entrant, EntrantId owner, const UnbeatenRun& run) const {
        QStringList sentences{
            failureLabels(entrant).isEmpty()
                ? Text::tr("The bot builds and passes its tests.")
                : Text::tr(
                      "The bot builds, and the instructor marked it as passed despite its problems (%1).")
                      .arg(failureLabels(entrant))};
        const bool gradesPlace = !m_tiers.empty() || !m_rubric.text("grade-ranks").isEmpty();
        if (gradesPlace && m_tournament.isUnplaced(owner))
            return sentences.join(u' ') + u' ' +
                   Text::tr(
                       "It was added after the start, so it has no place in the bracket or the standings.");
        if (gradesPlace && m_tournament.rankedAs(owner) != owner)
            sentences << Text::tr("It keeps the place of the bot that it replaced.");
        sentences += run.story;
        if (!run.hasLost && run.tiers < std::ssize(m_tiers) && !areTiersSettled(m_tournament, m_rubric))
            sentences << Text::tr("Not final: round %1 has not been played yet.").arg(run.tiers + 1);
        return sentences.join(u' ');
    }

    Mark passingMark(EntrantId id, EntrantId owner) const {
        const UnbeatenRun& run = m_runs[m_tournament.rankedAs(owner)];
        // In a field too small for every graded tier, an unbeaten champion has them all.
        const auto tiers = run.wonFinal ? std::ssize(m_tiers) : run.tiers;
        Mark mark{tiers > 0 ? std::max(m_passed, m_tiers[tiers - 1]) : m_passed,
                  m_withReasons ? passingReason(m_tournament.entrants()[id], owner, run) : QString()};
        if (m_bonuses.isEmpty())
            return mark;
        const Bonus bonus = m_bonuses.of(id, m_tournament.rankedAs(owner), m_withReasons,
                                         m_rubric.text("grade-max").isEmpty()
                                             ? std::numeric_limits<double>::infinity()
                                             : rubricGrade(m_rubric, "grade-max") - mark.value);
        if (bonus.isWithheld)
            return {0, Text::tr("No grade: %1").arg(bonus.reasons.join(u' ')), true};
        if (m_withReasons)
            mark.reason += u' ' + Text::tr("That earns %1.").arg(gradeText(mark.value));
        return {roundedGrade(mark.value + bonus.points),
                (QStringList{mark.reason} + bonus.reasons).join(u' '), false, bonus.closeAgainst};
    }

    void penalise(Mark& mark, const Entrant& entrant, const LatePenalty& penalty) const {
        const int days = daysLate(entrant, m_rubric);
        if (days == 0)
            return;
        const double amount = penalty.amount * (penalty.isDaily ? days : 1);
        const double left = roundedGrade(
            std::max(mark.value - (penalty.isPercent ? mark.value * amount / 100 : amount), 0.0));
        const double lost = roundedGrade(mark.value - left);
        QString lateness = Text::tr("%n day(s) late", nullptr, days);
        if (isMarkedLate(entrant))
            lateness = penalty.isDaily
                           ? Text::tr("Canvas marked it late, with no time, so it counts as one day")
                           : Text::tr("Canvas marked it late");
        mark.reason +=
            u' ' + Text::tr("%1 (penalty %2): %3 − %4.")
                       .arg(lateness, m_rubric.text("late-penalty"), gradeText(mark.value), gradeText(lost));
        mark.value = left;
    }

    const Tournament& m_tournament;
    const Settings& m_rubric;
    bool m_withReasons;
    double m_passed;
    std::vector<double> m_tiers;
    std::vector<UnbeatenRun> m_runs;
    Bonuses m_bonuses;
    std::optional<LatePenalty> m_penalty;
};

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

void applyRegrade(const Settings& rubric, const Marker& marker, const Regrade& regrade, Grade& grade) {
    grade.regrades.push_back(regrade);
    const double passed = rubricGrade(rubric, "grade-passed");
    const Mark played =
        regrade.entrant ? marker.markOf(*regrade.entrant, grade.entrant) : Mark{.isWithheld = true};
    if (regrade.grade)
        grade.mark = {*regrade.grade, Text::tr("Set by the instructor: %1").arg(regrade.reason)};
    else if (!played.isWithheld && (played.value > grade.mark.value || grade.mark.isWithheld))
        grade.mark = {played.value, Text::tr("Regraded with a replacement bot (%1).").arg(regrade.reason) +
                                        u' ' + played.reason};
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
    return gradesOf(tournament, tournament.rules().settings);
}

std::set<EntrantId> gradedEntrants(const Tournament& tournament) {
    std::set<EntrantId> entrants;
    for (const GradedStudent& graded : gradedStudents(tournament.entrants()))
        entrants.insert(graded.entrant);
    return entrants;
}

std::vector<Grade> gradesOf(const Tournament& tournament, const Settings& rubric) {
    if (!tournament.isChecked())
        throw Error(
            Text::tr("There are no grades until the bots have been tested. Resume the tournament first."));
    const Marker marker(
        tournament, rubric,
        rubric.text("grade-ranks").isEmpty() ? std::set<EntrantId>() : gradedEntrants(tournament), true);
    std::vector<Grade> grades;
    std::map<QString, std::size_t> rowOf;
    const QString fault =
        tournament.hasBegun() ? QString() : setUpFault(tournament.entrants(), tournament.rules());
    for (const auto& [student, entrant, doubt] : gradedStudents(tournament.entrants())) {
        Mark mark = marker.markOf(entrant, entrant);
        mark.reason += doubt.isEmpty() ? QString() : u' ' + doubt;
        if (!fault.isEmpty())
            mark = {0,
                    Text::tr("No grade: all the bots fail in the same way, so the cause may be this computer "
                             "or the settings."),
                    true};
        rowOf[student.key] = grades.size();
        grades.push_back(
            {student, entrant, mark, mark, {}, daysLate(tournament.entrants()[entrant], rubric)});
    }
    if (rubric.text("grade-by") == u"expected")
        useExpectedGrades(tournament, grades);
    for (const Action& action : tournament.history()) {
        for (const Regrade& regrade : action.regrades) {
            if (const auto row = rowOf.find(regrade.studentKey); row != rowOf.end())
                applyRegrade(rubric, marker, regrade, grades[row->second]);
        }
        // It overrules the regrades before it.
        for (Grade& grade : action.kind == ActionKind::Disqualify ? std::span(grades) : std::span<Grade>()) {
            if (std::ranges::count(action.entrantChanges, grade.entrant, &EntrantChange::entrant) > 0) {
                grade.mark = grade.original;
                grade.regrades.clear();
            }
        }
    }
    return grades;
}

QStringList gradeChanges(const std::vector<Grade>& before, const std::vector<Grade>& after) {
    QHash<QString, QString> newGrades;
    for (const Grade& grade : after)
        newGrades[grade.student.key] = grade.mark.text();
    QStringList lines;
    for (const Grade& grade : before) {
        if (const QString now = newGrades.value(grade.student.key, Text::tr("none"));
            now != grade.mark.text())
            lines << QString("%1: %2 → %3").arg(grade.student.name, grade.mark.text(), now);
    }
    return lines;
}

std::set<std::pair<EntrantId, EntrantId>> closePairs(const Tournament& tournament) {
    std::set<std::pair<EntrantId, EntrantId>> pairs;
    for (const Grade& grade : gradesOf(tournament)) {
        for (const EntrantId guest : grade.mark.closeAgainst)
            pairs.emplace(grade.entrant, guest);
    }
    return pairs;
}

std::vector<double> gradesByPlay(const Tournament& tournament, const std::set<EntrantId>& graded) {
    const Marker marker(tournament, tournament.rules().settings, graded, false);
    std::vector<double> grades(tournament.entrants().size());
    for (EntrantId entrant = 0; entrant < std::ssize(grades); ++entrant)
        grades[entrant] = marker.markOf(entrant, entrant).value;
    return grades;
}

bool gradesDependOnPlay(const Tournament& tournament) {
    const Rules& rules = tournament.rules();
    return rules.format->gradesByTier() || !rules.settings.text("grade-baselines").isEmpty() ||
           !rules.settings.text("grade-ranks").isEmpty();
}

bool awaitsOdds(const Tournament& tournament) {
    return tournament.rules().settings.text("grade-by") == u"expected" && !tournament.odds();
}

bool areGradesSettled(const Tournament& tournament) {
    const Settings& rubric = tournament.rules().settings;
    return tournament.isChecked() && areTiersSettled(tournament, rubric) &&
           Bonuses::areSettled(tournament, rubric);
}

bool showsGrades(const Tournament& tournament) {
    return !tournament.rules().isContest() && hasStudents(tournament);
}

bool hasStudents(const Tournament& tournament) {
    return std::ranges::any_of(tournament.entrants(), &Submission::isGraded, &Entrant::submission);
}

GradedStudent findStudent(const Tournament& tournament, const QString& student) {
    const std::vector<GradedStudent> students = gradedStudents(tournament.entrants());
    const QString wanted = student.trimmed().normalized(QString::NormalizationForm_C);
    static const QRegularExpression digit("[0-9]");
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
    // An ID that is nearly the same is most likely somebody else's.
    const QString nearest = nearestName(student, known);
    if (wanted.contains(digit) || std::ranges::any_of(students, [&](const GradedStudent& graded) {
            return graded.student.id == nearest;
        }))
        throw UsageError(Text::tr("There is no student with the ID or name \"%1\". Check it against the list "
                                  "of grades. A student who submitted nothing must be added first.")
                             .arg(student));
    throw UsageError(
        Text::tr("There is no student named \"%1\". Did you mean \"%2\"?").arg(student, nearest));
}

Grade findGrade(const Tournament& tournament, const QString& student) {
    const std::vector<Grade> grades = gradesOf(tournament);
    return *std::ranges::find(grades, findStudent(tournament, student).student, &Grade::student);
}

} // namespace ringside
