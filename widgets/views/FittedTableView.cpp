#include "views/FittedTableView.h"

#include "models/ReportModel.h"
#include "views/Theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>

namespace ringside {
namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        // Keeps a number apart from the words in the next column.
        option->text = u' ' + option->text + u' ';
        if (index.data(ReportModel::problemRole).toBool())
            option->palette.setColor(QPalette::Text, Colours(option->palette).bad);
    }
};

class PaddedHeader : public QHeaderView {
public:
    explicit PaddedHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setSectionsClickable(true);
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text = u' ' + option->text + u' ';
    }
};

} // namespace

FittedTableView::FittedTableView(QWidget* parent) : QTableView(parent) {
    setHorizontalHeader(new PaddedHeader(this));
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(60);
    header->setTextElideMode(Qt::ElideRight);
    connect(header, &QHeaderView::sectionResized, this, [this, header] {
        m_isSizedByUser |=
            QApplication::mouseButtons() != Qt::NoButton && header->testAttribute(Qt::WA_SetCursor);
    });
}

bool FittedTableView::holdsNumbers(int column) const {
    return model()
        ->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole)
        .value<Qt::Alignment>()
        .testFlag(Qt::AlignRight);
}

void FittedTableView::measureColumns(bool mayShrink) {
    // A long table that grows many times a second would stall the window for the same widths.
    constexpr int longTable = 20'000;
    const int rows = model()->rowCount();
    if (!mayShrink && m_measuredRows > longTable && rows > m_measuredRows && rows < m_measuredRows * 2)
        return;
    m_measuredRows = rows;
    const int character = fontMetrics().averageCharWidth();
    m_isSizedByUser = m_isSizedByUser && !mayShrink;
    m_neededWidths.resize(model()->columnCount());
    for (int column = 0; column < model()->columnCount(); ++column) {
        const int margins = (column == horizontalHeader()->sortIndicatorSection() ? 6 : 3) * character;
        const int title =
            fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()) + margins;
        int needed = std::max(sizeHintForColumn(column), title);
        if (!holdsNumbers(column))
            needed = std::min(needed, 36 * character);
        m_neededWidths[column] =
            isColumnHidden(column) ? 0 : std::max(needed, mayShrink ? 0 : m_neededWidths[column]);
    }
    shareWidth();
}

void FittedTableView::shareWidth() {
    const int shownCount = horizontalHeader()->count() - horizontalHeader()->hiddenSectionCount();
    if (m_isSizedByUser || shownCount == 0)
        return;
    const int character = fontMetrics().averageCharWidth();
    std::vector<int> widths = m_neededWidths;
    const auto spare = [&] { return viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0); };
    for (int widest = 36 * character; spare() < 0 && widest >= 11 * character; widest -= character) {
        for (int column = 0; column < std::ssize(widths); ++column)
            widths[column] = holdsNumbers(column) ? widths[column] : std::min(widths[column], widest);
    }
    // Text that is cut off has the first call on what is spare.
    for (int column = 0; column < std::ssize(widths) && spare() > 0; ++column) {
        if (!holdsNumbers(column) && widths[column] >= 36 * character)
            widths[column] += std::clamp(sizeHintForColumn(column) - widths[column], 0, spare());
    }
    const int extra = std::max(spare(), 0) / shownCount;
    for (int column = 0; column < std::ssize(widths); ++column)
        setColumnWidth(column, widths[column] + extra);
}

void FittedTableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    shareWidth();
}

void FittedTableView::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void FittedTableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Colours(palette()).quiet);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace ringside
