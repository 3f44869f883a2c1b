#pragma once

#include "course/Sheet.h"
#include "store/Tournament.h"

namespace ringside {

/// The instructor's own gradebook, as their course system or spreadsheet wrote it.
class Gradebook {
public:
    /// Finds its header, and the column that names the tournament's students. Throws Error, naming the cause,
    /// if it cannot.
    Gradebook(const QByteArray& bytes, QString name, const Tournament& tournament);
    static Gradebook read(const QString& path, const Tournament& tournament);

    /// The headings of those that can take grades.
    QStringList columns() const;

    struct Filled {
        /// The file, with only that column changed.
        QByteArray bytes;
        /// How many were filled, who did not match in either direction, and what was replaced.
        QString report;
    };

    /// `column` is a heading, or its title without the id that the system adds.
    Filled fill(const QString& column) const;

private:
    struct Layout {
        Sheet sheet;
        std::size_t header = 0;
        int keyColumn = 0;
        int matches = 0;
    };

    std::optional<Layout> layoutOf(Sheet sheet) const;
    /// The key of the row's student; empty for a row that is nobody's.
    QString keyOfRow(const Sheet::Row& row) const;
    QString describe(const Sheet::Row& row) const;
    QString scaleNote(int column) const;
    const QStringList& headings() const { return m_layout->sheet.rows()[m_layout->header].cells; }
    std::span<const Sheet::Row> studentRows() const {
        return std::span(m_layout->sheet.rows()).subspan(m_layout->header + 1);
    }
    int columnNamed(const QString& wanted) const;
    bool usesDecimalCommas() const;

    QString m_name;
    QString m_system;
    QString m_missingGrade;
    struct Entry {
        QString label;
        double grade = 0;
    };
    /// Each student's rows, by key. Throws Error where it is not sure whose a row is.
    std::multimap<QString, const Sheet::Row*> rowsByKey() const;

    std::multimap<QString, Entry> m_grades;
    std::optional<Layout> m_layout;
};

} // namespace ringside
