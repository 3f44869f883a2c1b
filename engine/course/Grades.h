#pragma once

#include "course/Doubts.h"
#include "model/Tournament.h"

#include <set>

namespace ringside {

struct Mark {
    double value = 0;
    QString reason;
    /// No grade can be given, through no fault of the student's. `value` is then 0.
    bool isWithheld = false;
    /// The baselines against which more matches might well change it.
    std::vector<EntrantId> closeAgainst;

    /// Empty if it is withheld.
    Cell cell() const { return isWithheld ? Cell() : Figure{value}; }
    /// "7.5", or "none".
    QString text() const;
};

struct Grade {
    Student student;
    /// The one of theirs that counts.
    EntrantId entrant = 0;
    Mark mark;
    /// What the rubric gave, before any of `regrades`.
    Mark original;
    std::vector<Regrade> regrades;
    int daysLate = 0;

    bool isSetByHand() const {
        return std::ranges::any_of(regrades,
                                   [](const Regrade& regrade) { return regrade.grade.has_value(); });
    }
};

/// One for each student, in entry order. Throws Error until the entrants are checked.
std::vector<Grade> gradesOf(const Tournament& tournament);
/// The same under another rubric.
std::vector<Grade> gradesOf(const Tournament& tournament, const Settings& rubric);
/// "Ann Lee: 8 → 9", for each student of `before` whose grade is another in `after`, or who has none there.
QStringList gradeChanges(const std::vector<Grade>& before, const std::vector<Grade>& after);
/// Each student's entrant with each baseline against which its grade is close.
std::set<std::pair<EntrantId, EntrantId>> closePairs(const Tournament& tournament);
/// The entrants that have somebody's grade. They are checked.
std::set<EntrantId> gradedEntrants(const Tournament& tournament);
/// What the rubric gives each entrant for what it did, whoever's it is.
std::vector<double> gradesByPlay(const Tournament& tournament, const std::set<EntrantId>& graded);
/// Whether the rubric gives anything for results.
bool gradesDependOnPlay(const Tournament& tournament);
/// Whether the rubric goes by expected grades, and the odds have not been worked out for it as it is now.
bool awaitsOdds(const Tournament& tournament);
/// Whether no match that is still to come can change a grade.
bool areGradesSettled(const Tournament& tournament);
bool hasStudents(const Tournament& tournament);
/// Whether it is a class's, and has students.
bool showsGrades(const Tournament& tournament);

/// By id, by name or by their bot's name. Throws UsageError unless that is exactly one.
GradedStudent findStudent(const Tournament& tournament, const QString& student);
Grade findGrade(const Tournament& tournament, const QString& student);

} // namespace ringside
