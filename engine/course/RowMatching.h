#pragma once

#include "course/StudentTable.h"
#include "model/Submission.h"

#include <set>

namespace ringside {

struct SoughtStudent {
    Student student;
    /// The course system that their id is from; empty if they are known only by a file's or folder's name.
    QString system;

    /// "Ann Lee (alee)"
    QString label() const;
};

/// Which rows of a table are whose. A row is a student's only by an identifier that means the same on both
/// sides, or by a name that is unique on both.
struct RowMatches {
    /// For each student. Several for a group, or for one student in two sections.
    std::vector<std::vector<const CsvSheet::Row*>> rows;
    /// The headings that were matched on, and their columns.
    QStringList headings;
    std::set<int> columns;
    /// Why it is not sure whose a row is. Then none may be filled.
    QString conflict;

    qsizetype count() const;
};

RowMatches matchRows(const StudentTable& table, const std::vector<SoughtStudent>& students,
                     const QString& tableName);

/// Whether one of the row's names is the student's, in any order and however a file's name spells it.
bool hasNameOf(const StudentTable& table, const CsvSheet::Row& row, const Student& student);

} // namespace ringside
