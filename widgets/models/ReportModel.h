#pragma once

#include "core/Report.h"
#include "document/BackgroundJob.h"
#include "models/SortFilter.h"

#include <QAbstractTableModel>

namespace ringside {

/// A cell as people see it: translated, on one line, and in their locale.
QString shownText(const Cell& cell);
/// A tooltip that shows `text` as it is, whatever markup it holds.
QString plainToolTip(const QString& text);

/// Any report as an item model. It sorts and filters by itself; a large coded one in the background.
class ReportModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// RowSubject::isProblem.
    static constexpr int problemRole = Qt::UserRole;

    explicit ReportModel(QObject* parent = nullptr);

    const Report* report() const { return m_report.get(); }
    /// A report with the same columns replaces the rows in place, so that views keep their position.
    void setReport(std::shared_ptr<const Report> report);
    /// Keeps the rows in which some cell holds `text`.
    void setFilter(const QString& text);

    /// Whether the rows shown are still those from before the last change.
    bool isBusy() const { return m_arranging.isRunning(); }
    bool isRearranging() const { return m_isRearranging; }
    int reportRow(int row) const { return m_rows ? (*m_rows)[row] : row; }
    /// -1 for a row that is filtered out.
    int rowOf(int reportRow) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 is the report's own order.
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// Rows may have moved.
    void refreshed();
    void busyChanged();

private:
    /// Nothing for all the rows in their own order, which a log of millions must not pay for.
    using Rows = std::optional<std::vector<int>>;

    void arrange();
    void show(std::shared_ptr<const Report> report, Rows rows);
    void replaceRows(std::shared_ptr<const Report> report, Rows rows);

    std::shared_ptr<const Report> m_report;
    /// The one to be shown next.
    std::shared_ptr<const Report> m_latest;
    Rows m_rows;
    int m_rowCount = 0;
    bool m_isRearranging = false;
    SortFilter m_sortFilter;
    BackgroundJob m_arranging;
};

} // namespace ringside
