#pragma once

#include "course/Grades.h"
#include "course/RowMatching.h"

namespace ringside {

/// The instructor's own gradebook, as their course system or spreadsheet wrote it.
class Gradebook {
public:
    /// Finds its header, and each student's row. Throws Error, naming the cause and what to download instead,
    /// unless that is sure.
    Gradebook(const QByteArray& bytes, QString name, const Tournament& tournament);
    static Gradebook read(const QString& path, const Tournament& tournament);

    /// The headings of those that can take grades.
    QStringList columns() const;

    struct Filled {
        /// The file, with only that column changed.
        QByteArray bytes;
        /// How many were filled, who did not match in either direction, and what was replaced.
        QString report;
        QChar separator;
    };

    /// `column` is a heading, or its title without the id that the system adds. `fullMarks` overrides the
    /// rubric's.
    Filled fill(const QString& column, std::optional<double> fullMarks = {}) const;

private:
    struct Filling;

    void fillRowsOf(std::size_t student, Filling& filling) const;
    int columnNamed(const QString& wanted) const;
    bool usesDecimalCommas() const;
    QString describe(const CsvSheet::Row& row) const;
    /// 0 if neither the gradebook nor the rubric says.
    double pointsOfColumn(int column) const;
    QString scaleNote(double fullMarks, double points) const;
    /// Those that were set by hand to another scale, it seems, and those that are close.
    QStringList doubtsAboutGrades(double full) const;
    /// The rows that are some student's who did not submit, and not a total or a second header.
    std::vector<const CsvSheet::Row*> absentRows() const;
    /// Why a row without a match may yet be somebody's who submitted; empty if none can be.
    QString doubtAboutAbsent() const;

    QString m_name;
    QString m_missingGrade;
    /// Each is 0 unless the rubric gives it.
    double m_fullMarks;
    double m_columnMarks;
    std::vector<Grade> m_grades;
    /// One for each of those.
    std::vector<SoughtStudent> m_students;
    QString m_system;
    QStringList m_doubts;
    std::optional<StudentTable> m_table;
    RowMatches m_matches;
};

} // namespace ringside
