#pragma once

#include "core/Match.h"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace ringside {

/// Wide enough that no sum of scores overflows.
__extension__ using Total = __int128;

/// A number that is written with only the decimals that it has, such as a grade.
struct Figure {
    double value = 0;
};

using Cell = std::variant<std::monostate, QString, Keyword, Total, double, Figure>;

QString totalText(Total total);
/// A number that is counted in units of 1 / `scale`.
Cell scaledCell(Total units, int scale);
/// As files and scripts get it: English, in no locale.
QString plainText(const Cell& cell);

/// ISO 8601 for files, and the local time for people.
Cell timeCell(const QString& time);

struct Column {
    enum class Kind : std::uint8_t { Words, Number };

    QString key;
    QString title;
    Kind kind = Kind::Words;
};

/// What a row is about, so that picking it can pick the same thing elsewhere.
struct RowSubject {
    std::optional<EntrantId> entrant;
    std::optional<int> match;
    /// A rejected entrant or a forfeit, which should stand out.
    bool isProblem = false;
};

/// A table, described once for item models, CSV and the terminal.
class Report {
public:
    virtual ~Report() = default;

    virtual const std::vector<Column>& columns() const = 0;
    virtual int rowCount() const = 0;
    virtual Cell cell(int row, int column) const = 0;
    virtual RowSubject subject(int /*row*/) const { return {}; }
    /// The first row, and the one after the last.
    virtual std::pair<int, int> rowsThatMayBeAbout(const RowSubject& /*subject*/) const {
        return {0, rowCount()};
    }
};

/// A report that may have millions of rows. Each cell is a number, or the index of one of its column's words,
/// so it is sorted and filtered without making a cell. It never changes, and any thread may read it.
class CodedReport : public Report {
public:
    virtual qint64 code(int row, int column) const = 0;
    /// None for a column of numbers.
    virtual const std::vector<Cell>& wordsOf(int column) const = 0;

    /// For a column of numbers: see scaledCell().
    virtual int scaleOf(int /*column*/) const { return 1; }

    Cell cell(int row, int column) const final {
        return wordsOf(column).empty() ? scaledCell(code(row, column), scaleOf(column))
                                       : wordsOf(column)[code(row, column)];
    }
};

/// A report over a list of plain values.
template <typename Row>
class ListReport : public Report {
public:
    using Reader = std::function<Cell(const Row&)>;

    explicit ListReport(std::vector<Row> rows, std::function<RowSubject(const Row&)> subject = {})
        : m_rows(std::move(rows)), m_subject(std::move(subject)) {}

    void add(Column column, Reader read) {
        m_columns.push_back(std::move(column));
        m_readers.push_back(std::move(read));
    }
    void addWords(const QString& key, const QString& title, Reader read) {
        add({key, title, Column::Kind::Words}, std::move(read));
    }
    void addNumber(const QString& key, const QString& title, Reader read) {
        add({key, title, Column::Kind::Number}, std::move(read));
    }

    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return static_cast<int>(m_rows.size()); }
    Cell cell(int row, int column) const override { return m_readers[column](m_rows[row]); }
    RowSubject subject(int row) const override { return m_subject ? m_subject(m_rows[row]) : RowSubject{}; }

private:
    std::vector<Row> m_rows;
    std::function<RowSubject(const Row&)> m_subject;
    std::vector<Column> m_columns;
    std::vector<Reader> m_readers;
};

} // namespace ringside
