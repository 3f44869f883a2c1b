#pragma once

#include "course/CsvSheet.h"

#include <functional>
#include <memory>
#include <span>

namespace ringside {

/// A sheet from its header down: a gradebook or a roster.
class StudentTable {
public:
    using Row = CsvSheet::Row;

    /// Each way to read `bytes` as one: with each separator, and each early row that could be the header.
    /// Throws Error, naming `name`, for a file that is not text.
    static std::vector<StudentTable> readingsOf(const QByteArray& bytes, const QString& name);

    const CsvSheet& sheet() const { return *m_sheet; }
    const QStringList& headings() const { return m_sheet->rows()[m_header].cells; }
    std::span<const Row> rows() const { return std::span(m_sheet->rows()).subspan(m_header + 1); }
    /// The first with such a heading; -1 if there is none.
    int column(const std::function<bool(const QString&)>& isWanted) const;
    /// That of Moodle's "Participant 11"; -1 if there is none.
    int participantColumn() const;

    /// The whole name in a row, as "First Last" and then as "Last First". None if it has no names.
    QStringList namesIn(const Row& row) const;
    /// "First Name and Last Name"
    QString nameHeadings() const;
    /// Throws Error if a quote is never closed, or `row` has more cells than the header.
    void requireSound(const Row* row = nullptr) const;

private:
    StudentTable(std::shared_ptr<const CsvSheet> sheet, std::size_t header, QString name);

    std::shared_ptr<const CsvSheet> m_sheet;
    std::size_t m_header;
    QString m_name;
    int m_first;
    int m_last;
    int m_full;
};

} // namespace ringside
