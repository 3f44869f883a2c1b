#pragma once

#include "support/Archives.h"

#include <QStringList>

namespace ringside::test {

/// How a student hands in rock-paper-scissors work.
enum class Habit : std::uint8_t {
    OnlyTheBot,
    WholeLab,
    LabWithTestsAndOldCopies,
    LabWithOwnArchive,
    LabWithBrokenBot,
    CopiesByAnotherName,
    PythonProject,
    OnlyAnEssay,
    OnlyTheCoursesFiles,
};
constexpr int habitCount = 9;

struct MadeUpStudent {
    /// The `number`th of a class, from 0. No two have the same names or the same bot.
    MadeUpStudent(int number, Habit habit);

    QByteArray fullName() const { return first + ' ' + last; }
    /// What their files are called among their others, their own archives opened.
    QStringList paths() const;

    int number;
    Habit habit;
    QByteArray first;
    QByteArray last;
    QByteArray username;
    /// The source that should be graded; empty if there is none.
    QByteArray bot;
    bool passes = true;
    std::vector<Packed> files;
};

/// With each habit in turn.
std::vector<MadeUpStudent> madeUpClass(int size);

/// `layout` is "blackboard", "canvas", "gradescope", "moodle", "moodle-groups" or "folders". In
/// "moodle-groups" each student hands in for a team of two, whose numbers are those of other participants.
QByteArray downloadOf(const std::vector<MadeUpStudent>& students, const QString& layout);
/// With a column "Lab", which holds `grades` if there are any, and a row for one more, who handed in nothing.
QByteArray gradebookOf(const std::vector<MadeUpStudent>& students, const QString& layout,
                       const QStringList& grades = {});

} // namespace ringside::test
