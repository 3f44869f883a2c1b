#include "views/ReportTable.h"

#include "document/Selection.h"
#include "export/Csv.h"
#include "views/FittedTableView.h"
#include "views/Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QTimer>
#include <QVBoxLayout>

#include <set>

namespace ringside {

ReportTable::ReportTable(const QString& name, const QString& title, QWidget* parent)
    : QWidget(parent), m_filter(new QLineEdit), m_view(new FittedTableView), m_busy(new QProgressBar) {
    m_busy->setAccessibleName(tr("Sorting and filtering"));
    m_busy->setRange(0, 0);
    m_busy->setFixedHeight(4);
    m_busy->setTextVisible(false);
    m_busy->hide();
    m_filter->setObjectName(name + "Filter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter: %1").arg(title));
    m_filter->setClearButtonEnabled(true);

    m_view->setObjectName(name);
    m_view->setAccessibleName(title);
    m_view->setModel(&m_model);
    QHeaderView* header = m_view->horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setSortingEnabled(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_filter);
    layout->addWidget(m_busy);
    layout->addWidget(m_view);
    addActions();
    connect(&m_model, &ReportModel::busyChanged, this, &ReportTable::showState);

    connect(m_view, &QTableView::clicked, this, &ReportTable::opened);
    connect(m_view, &QTableView::activated, this, &ReportTable::opened);
    connect(m_filter, &QLineEdit::textChanged, &m_model, &ReportModel::setFilter);
    connect(header, &QWidget::customContextMenuRequested, this, &ReportTable::showHeaderMenu);
    connect(&m_model, &ReportModel::modelReset, this, [this] { applyColumns(true); });

    connect(&m_model, &ReportModel::refreshed, this, [this] {
        applyColumns(false);
        restoreCurrentRow(false);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndex current = m_view->currentIndex();
        // Removing the current row makes a view pick another, which is not the user's choice.
        if (m_isFollowing || m_model.isRearranging() || !m_view->selectionModel()->isSelected(current))
            return;
        m_reportRow = m_model.reportRow(current.row());
        m_subject = m_model.report()->subject(m_reportRow);
        emit picked(RowSubject(m_subject), m_reportRow);
    });
}

void ReportTable::addActions() {
    const auto add = [this](const QString& text, QKeySequence::StandardKey key,
                            const std::function<void()>& run) {
        auto* action = new QAction(text, m_view);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, run);
        m_view->addAction(action);
    };
    add(tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    add(tr("Select &All"), QKeySequence::SelectAll, [this] { m_view->selectAll(); });
    add(tr("&Filter"), QKeySequence::Find, [this] {
        m_filter->show();
        m_filter->setFocus();
    });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ReportTable::setEmptyText(const QString& text) {
    m_emptyText = text;
    showState();
}

void ReportTable::showState() {
    m_busy->setVisible(m_model.isBusy());
    m_view->setEmptyText(m_filter->text().trimmed().isEmpty() ? m_emptyText
                                                              : tr("No rows match the filter."));
}

void ReportTable::showEvent(QShowEvent* /*event*/) {
    applyColumns(false);
    m_view->scrollTo(m_view->currentIndex());
}

void ReportTable::setHiddenColumns(const QStringList& keys) {
    m_hiddenKeys = keys;
    applyColumns(true);
}

void ReportTable::hideFilterUntilAsked() {
    m_filter->hide();
}

void ReportTable::applyColumns(bool mayShrink) {
    for (int index = 0; index < m_model.columnCount(); ++index)
        m_view->setColumnHidden(index, m_hiddenKeys.contains(m_model.report()->columns()[index].key));
    if (mayShrink || isVisible())
        m_view->measureColumns(mayShrink);
}

void ReportTable::showSubject(const RowSubject& subject) {
    m_subject = subject;
    m_reportRow = -1;
    restoreCurrentRow(true);
}

void ReportTable::showReportRows(int first, int count) {
    m_subject = {};
    m_reportRow = first;
    restoreCurrentRow(false);
    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex top = m_view->currentIndex();
    const QModelIndex bottom = top.siblingAtRow(top.row() + count - 1);
    // Sorted or filtered, they are no longer side by side.
    if (bottom.isValid() && m_model.reportRow(bottom.row()) == first + count - 1) {
        m_view->selectionModel()->select({top, bottom},
                                         QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    // The view learns of new rows only later, and would stop short of them.
    QTimer::singleShot(0, m_view, [this, ends = std::array<QPersistentModelIndex, 2>{bottom, top}] {
        m_view->updateScrollRange();
        for (const QPersistentModelIndex& end : ends)
            m_view->scrollTo(end);
    });
}

int ReportTable::wantedRow() const {
    if (!m_subject.entrant && !m_subject.match)
        return m_model.rowOf(m_reportRow);
    // Students who work together have a row each, and the one that was clicked stays.
    if (const int current = currentReportRow(); current >= 0 && m_subject.entrant) {
        const RowSubject about = m_model.report()->subject(current);
        if (!about.match && about.entrant == m_subject.entrant)
            return m_view->currentIndex().row();
    }
    int sameMatch = -1;
    const auto [first, end] =
        m_model.report() ? m_model.report()->rowsThatMayBeAbout(m_subject) : std::pair(0, 0);
    for (int reportRow = first; reportRow < end; ++reportRow) {
        const RowSubject about = m_model.report()->subject(reportRow);
        const bool isWanted =
            about.match ? about.match == m_subject.match : about.entrant == m_subject.entrant;
        const int row = isWanted ? m_model.rowOf(reportRow) : -1;
        if (row >= 0 && about.entrant == m_subject.entrant)
            return row;
        sameMatch = sameMatch < 0 ? row : sameMatch;
    }
    return sameMatch;
}

void ReportTable::restoreCurrentRow(bool scroll) {
    const int row = wantedRow();
    if (row >= 0 && row == m_view->currentIndex().row() && m_view->selectionModel()->isRowSelected(row))
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex index = m_model.index(row, std::max(m_view->columnAt(0), 0));
    m_view->setAutoScroll(false);
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                         QItemSelectionModel::Rows);
    m_view->setAutoScroll(true);
    if (scroll)
        m_view->scrollTo(index);
}

std::vector<RowSubject> ReportTable::selectedSubjects() const {
    std::vector<RowSubject> subjects;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            subjects.push_back(m_model.report()->subject(m_model.reportRow(row)));
    }
    return subjects;
}

int ReportTable::currentReportRow() const {
    const QModelIndex current = m_view->currentIndex();
    return current.isValid() ? m_model.reportRow(current.row()) : -1;
}

void ReportTable::follow(Selection& selection) {
    connect(this, &ReportTable::picked, &selection, &Selection::select);
    connect(&selection, &Selection::changed, this, [this, &selection] { showSubject(selection.subject()); });
}

void ReportTable::showHeaderMenu(const QPoint& position) {
    if (!m_model.report())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Column& column : m_model.report()->columns()) {
        QAction* action = menu->addAction(withoutMnemonic(column.title), this, [this, key = column.key] {
            if (!m_hiddenKeys.removeOne(key))
                m_hiddenKeys << key;
            applyColumns(true);
        });
        action->setCheckable(true);
        action->setChecked(!m_hiddenKeys.contains(column.key));
        action->setEnabled(!action->isChecked() ||
                           m_model.columnCount() - m_view->horizontalHeader()->hiddenSectionCount() > 1);
    }
    menu->popup(m_view->horizontalHeader()->mapToGlobal(position));
}

void ReportTable::copy() const {
    // A spreadsheet holds no more.
    constexpr std::size_t maxRows = 1'048'576;
    std::set<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && rows.size() < maxRows; ++row)
            rows.insert(rows.end(), row);
    }
    QString text;
    for (const int row : rows) {
        std::vector<Cell> cells;
        for (int column = 0; column < m_model.columnCount(); ++column) {
            if (!m_view->isColumnHidden(column))
                cells.push_back(m_model.report()->cell(m_model.reportRow(row), column));
        }
        text += csvLine(cells, {u'\t', QLocale().decimalPoint().at(0)});
    }
    QApplication::clipboard()->setText(text);
}

} // namespace ringside
