#include "models/ReportModel.h"

#include "core/Text.h"

#include <QLocale>
#include <QScopedValueRollback>

#include <algorithm>

namespace ringside {
namespace {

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

ReportModel::ReportModel(QObject* parent) : QAbstractTableModel(parent) {
    connect(&m_arranging, &BackgroundJob::ended, this, [this] {
        if (m_latest != m_report)
            arrange();
        emit busyChanged();
    });
}

void ReportModel::setReport(std::shared_ptr<const Report> report) {
    m_latest = std::move(report);
    // Starting afresh for each batch of a run's results, it would never finish.
    if (!isBusy())
        arrange();
}

void ReportModel::setFilter(const QString& text) {
    m_sortFilter.filter = text.trimmed();
    arrange();
}

void ReportModel::sort(int column, Qt::SortOrder order) {
    m_sortFilter = {m_sortFilter.filter, column, order};
    arrange();
}

void ReportModel::arrange() {
    constexpr int maxRowsAtOnce = 20'000;
    m_arranging.cancel();
    if (!m_latest || m_sortFilter.changesNothing()) {
        show(m_latest, std::nullopt);
    } else if (m_latest->rowCount() <= maxRowsAtOnce || !dynamic_cast<const CodedReport*>(m_latest.get())) {
        show(m_latest, m_sortFilter.rowsOf(*m_latest));
    } else {
        m_arranging.start(
            [this, report = m_latest, sortFilter = m_sortFilter](const BackgroundJob::Context& context) {
                const auto rows = std::make_shared<Rows>(sortFilter.rowsOf(*report, context.stop));
                context.post([this, report, rows] { show(report, std::move(*rows)); });
            });
    }
    emit busyChanged();
}

void ReportModel::show(std::shared_ptr<const Report> report, Rows rows) {
    const QScopedValueRollback rearranging(m_isRearranging, true);
    // A view takes longer to remove many rows than to start again.
    constexpr int maxRowsInPlace = 200'000;
    const int all = report ? report->rowCount() : 0;
    const int count = rows ? static_cast<int>(rows->size()) : all;
    if (m_report && report && m_rowCount - count < maxRowsInPlace &&
        std::ranges::equal(m_report->columns(), report->columns(), {}, &Column::title, &Column::title)) {
        replaceRows(std::move(report), std::move(rows));
        return;
    }
    beginResetModel();
    m_report = std::move(report);
    m_rows = std::move(rows);
    m_rowCount = count;
    endResetModel();
    emit refreshed();
}

int ReportModel::rowOf(int reportRow) const {
    if (!m_rows)
        return reportRow < m_rowCount ? reportRow : -1;
    const auto found = std::ranges::find(*m_rows, reportRow);
    return found == m_rows->end() ? -1 : static_cast<int>(found - m_rows->begin());
}

void ReportModel::replaceRows(std::shared_ptr<const Report> report, Rows rows) {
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
