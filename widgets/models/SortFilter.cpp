#include "models/SortFilter.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QLocale>

#include <charconv>
#include <numeric>

namespace ringside {
namespace {

using RowTest = std::function<bool(int row)>;

bool cellBefore(const Cell& left, const Cell& right) {
    if (left.index() != right.index())
        return left.index() < right.index();
    if (const auto* total = std::get_if<Total>(&left))
        return *total < std::get<Total>(right);
    if (const auto* decimal = std::get_if<double>(&left))
        return *decimal < std::get<double>(right);
    if (const auto* figure = std::get_if<Figure>(&left))
        return figure->value < std::get<Figure>(right).value;
    return naturallyBefore(fullText(left), fullText(right));
}

/// As a number is found in a cell: with or without the marks between its thousands.
QString bareDigits(QString text) {
    return text.remove(QLocale().groupSeparator()).replace(QLocale().negativeSign(), "-");
}

RowTest testFor(const Report& report, int column, const QString& text) {
    const auto holds = [text, digits = bareDigits(text)](const Cell& cell) {
        return std::holds_alternative<Total>(cell) ? !digits.isEmpty() && plainText(cell).contains(digits)
                                                   : fullText(cell).contains(text, Qt::CaseInsensitive);
    };
    const auto* coded = dynamic_cast<const CodedReport*>(&report);
    if (!coded || coded->scaleOf(column) != 1)
        return [&report, column, holds](int row) { return holds(report.cell(row, column)); };

    if (report.columns()[column].kind == Column::Kind::Words) {
        std::vector<char> isWanted;
        std::ranges::transform(coded->wordsOf(column), std::back_inserter(isWanted), holds);
        return std::ranges::count(isWanted, 1) == 0 ? RowTest() : [coded, column, isWanted](int row) {
            return isWanted[coded->code(row, column)] != 0;
        };
    }
    const std::string digits = bareDigits(text).toStdString();
    if (digits.empty() || digits.find_first_not_of("-0123456789") != std::string::npos)
        return {};
    return [coded, column, digits](int row) {
        std::array<char, 24> number{};
        const char* end = std::to_chars(number.begin(), number.end(), coded->code(row, column)).ptr;
        return std::string_view(number.data(), end).find(digits) != std::string_view::npos;
    };
}

/// Each cell's place among them, with equals alike.
std::vector<qint64> placesOf(const std::vector<Cell>& cells) {
    std::vector<int> order(cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, cellBefore, [&](int index) -> const Cell& { return cells[index]; });
    std::vector<qint64> standings(cells.size());
    for (std::size_t index = 1; index < order.size(); ++index)
        standings[order[index]] =
            standings[order[index - 1]] + (cellBefore(cells[order[index - 1]], cells[order[index]]) ? 1 : 0);
    return standings;
}

/// A number for each of `rows` that orders as its cell does.
std::vector<qint64> keysOf(const Report& report, int column, const std::vector<int>& rows) {
    const auto* coded = dynamic_cast<const CodedReport*>(&report);
    if (!coded) {
        std::vector<Cell> cells(rows.size());
        std::ranges::transform(rows, cells.begin(), [&](int row) { return report.cell(row, column); });
        return placesOf(cells);
    }
    const std::vector<qint64> standings = placesOf(coded->wordsOf(column));
    std::vector<qint64> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), [&](int row) {
        return standings.empty() ? coded->code(row, column) : standings[coded->code(row, column)];
    });
    return keys;
}

} // namespace

QString fullText(const Cell& cell) {
    if (const auto* term = std::get_if<Keyword>(&cell))
        return term->label;
    if (const auto* decimal = std::get_if<double>(&cell))
        return QLocale().toString(*decimal, 'f', 3);
    if (const auto* figure = std::get_if<Figure>(&cell))
        return QLocale().toString(figure->value, 'g', 12);
    if (const auto* total = std::get_if<Total>(&cell); total && *total == static_cast<qint64>(*total))
        return QLocale().toString(static_cast<qint64>(*total));
    return plainText(cell);
}

std::vector<int> SortFilter::rowsOf(const Report& report, const std::stop_token& stop) const {
    const int columns = static_cast<int>(report.columns().size());
    std::vector<RowTest> tests;
    for (int index = 0; index < columns && !filter.isEmpty(); ++index) {
        if (RowTest test = testFor(report, index, filter))
            tests.push_back(std::move(test));
    }
    std::vector<int> rows;
    for (int row = 0, count = report.rowCount(); row < count; ++row) {
        if (stop.stop_requested())
            throw Cancelled();
        if (filter.isEmpty() || std::ranges::any_of(tests, [row](const RowTest& test) { return test(row); }))
            rows.push_back(row);
    }
    if (column < 0 || column >= columns)
        return rows;

    std::vector<std::pair<qint64, int>> keyed;
    keyed.reserve(rows.size());
    for (const qint64 key : keysOf(report, column, rows))
        keyed.emplace_back(order == Qt::AscendingOrder ? key : ~key, rows[keyed.size()]);
    std::ranges::stable_sort(keyed, {}, &std::pair<qint64, int>::first);
    std::ranges::transform(keyed, rows.begin(), &std::pair<qint64, int>::second);
    return rows;
}

} // namespace ringside
