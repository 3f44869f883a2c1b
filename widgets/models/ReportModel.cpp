#include "models/ReportModel.h"

#include "core/Text.h"

#include <QLocale>
#include <QScopedValueRollback>

#include <algorithm>

namespace ringside {
namespace {

QString fullText(const Cell& cell) {
    if (const auto* term = std::get_if<Term>(&cell))
        return term->label;
    if (const auto* decimal = std::get_if<double>(&cell))
        return QLocale().toString(*decimal, 'f', 3);
    if (const auto* figure = std::get_if<Figure>(&cell))
        return QLocale().toString(figure->value, 'g', 12);
    return plainText(cell);
}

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

bool rowHolds(const Report& report, int row, const QString& text) {
    for (int column = 0; column < std::ssize(report.columns()); ++column) {
        if (fullText(report.cell(row, column)).contains(text, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

QVariant alignmentOf(const Column& column) {
    return QVariant::fromValue((column.kind == Column::Kind::Number ? Qt::AlignRight : Qt::AlignLeft) |
                               Qt::AlignVCenter);
}

} // namespace

QString shownText(const Cell& cell) {
    return fullText(cell).section(u'\n', 0, 0);
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space: pre'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

void ReportModel::setReport(std::shared_ptr<const Report> report) {
    const QScopedValueRollback rearranging(m_isRearranging, true);
    if (m_report && report &&
        std::ranges::equal(m_report->columns(), report->columns(), {}, &Column::title, &Column::title)) {
        replaceRows(std::move(report));
        return;
    }
    beginResetModel();
    m_report = std::move(report);
    m_rows = m_report ? arrangedRows(*m_report) : std::vector<int>();
    m_rowCount = m_rows ? static_cast<int>(m_rows->size()) : m_report->rowCount();
    endResetModel();
    emit refreshed();
}

void ReportModel::setFilter(const QString& text) {
    m_filter = text.trimmed();
    setReport(m_report);
}

void ReportModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    setReport(m_report);
}

int ReportModel::rowOf(int reportRow) const {
    if (!m_rows)
        return reportRow < m_rowCount ? reportRow : -1;
    const auto found = std::ranges::find(*m_rows, reportRow);
    return found == m_rows->end() ? -1 : static_cast<int>(found - m_rows->begin());
}

std::optional<std::vector<int>> ReportModel::arrangedRows(const Report& report) const {
    if (m_filter.isEmpty() && m_sortColumn < 0)
        return std::nullopt;
    std::vector<int> rows;
    const int count = report.rowCount();
    for (int row = 0; row < count; ++row) {
        if (m_filter.isEmpty() || rowHolds(report, row, m_filter))
            rows.push_back(row);
    }
    if (m_sortColumn < 0 || m_sortColumn >= std::ssize(report.columns()))
        return rows;
    std::vector<Cell> keys(count);
    for (const int row : rows)
        keys[row] = report.cell(row, m_sortColumn);
    const bool ascending = m_sortOrder == Qt::AscendingOrder;
    std::ranges::stable_sort(rows, [&](int one, int other) {
        return cellBefore(keys[ascending ? one : other], keys[ascending ? other : one]);
    });
    return rows;
}

void ReportModel::replaceRows(std::shared_ptr<const Report> report) {
    std::optional<std::vector<int>> rows = arrangedRows(*report);
    const int count = rows ? static_cast<int>(rows->size()) : report->rowCount();
    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    m_report = std::move(report);
    m_rows = std::move(rows);
    if (m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    }
    emit refreshed();
}

int ReportModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_report ? 0 : static_cast<int>(m_report->columns().size());
}

QVariant ReportModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Column& column = m_report->columns()[index.column()];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    if (role == problemRole)
        return m_report->subject(reportRow(index.row())).isProblem;
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Cell cell = m_report->cell(reportRow(index.row()), index.column());
    if (role == Qt::DisplayRole)
        return shownText(cell);
    const auto* text = std::get_if<QString>(&cell);
    return text && !text->isEmpty() ? plainToolTip(*text) : QVariant();
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const Column& column = m_report->columns()[section];
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.title);
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    return role == Qt::DisplayRole ? column.title : QVariant();
}

} // namespace ringside
