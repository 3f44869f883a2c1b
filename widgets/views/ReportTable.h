#pragma once

#include "models/ReportModel.h"

#include <QWidget>

class QLineEdit;
class QProgressBar;

namespace ringside {

class FittedTableView;
class Selection;

/// A report that can be sorted, filtered and copied.
class ReportTable : public QWidget {
    Q_OBJECT

public:
    /// `name` is the view's object name, and `title` what a screen reader calls it.
    ReportTable(const QString& name, const QString& title, QWidget* parent = nullptr);

    void setReport(std::shared_ptr<const Report> report) { m_model.setReport(std::move(report)); }
    /// What stands in its place while it has no rows.
    void setEmptyText(const QString& text);
    /// The header's context menu brings them back.
    void setHiddenColumns(const QStringList& keys);
    /// Keeps the filter out of the way until Ctrl+F or the context menu asks for it.
    void hideFilterUntilAsked();

    /// Highlights the row that is most about `subject`, without emitting picked().
    void showSubject(const RowSubject& subject);
    /// Highlights `count` rows of the report, and scrolls to them.
    void showReportRows(int first, int count);
    std::vector<RowSubject> selectedSubjects() const;
    /// -1 if none is selected.
    int currentReportRow() const;
    /// Picks in `selection` what is picked here, and the other way round.
    void follow(Selection& selection);

signals:
    void picked(const ringside::RowSubject& subject, int reportRow);
    /// A row was clicked, or Enter pressed on it.
    void opened();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions();
    void showState();
    void applyColumns(bool mayShrink);
    void restoreCurrentRow(bool scroll);
    int wantedRow() const;
    void showHeaderMenu(const QPoint& position);
    void copy() const;

    ReportModel m_model;
    QLineEdit* m_filter;
    FittedTableView* m_view;
    QProgressBar* m_busy;
    QString m_emptyText;
    QStringList m_hiddenKeys;
    RowSubject m_subject;
    int m_reportRow = -1;
    bool m_isFollowing = false;
};

} // namespace ringside
