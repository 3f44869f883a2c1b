#include "views/grid/GridPanel.h"

#include "document/Document.h"
#include "export/Analysis.h"
#include "models/ResultGrid.h"
#include "views/MatchMenu.h"
#include "views/Theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>
#include <QVBoxLayout>

namespace ringside {
namespace {

/// Blue for wins and orange for losses, which most colour-blind eyes tell apart. The text says the same.
class HeatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const QVariant heat = index.data(ResultGrid::heatRole);
        const QColor even = mixed(colours.base, colours.text, heat.isValid() ? 0.09 : 0.02);
        const double lead = heat.isValid() ? 2 * heat.toDouble() - 1 : 0;
        painter->fillRect(option.rect.adjusted(0, 0, -1, -1),
                          mixed(even, lead > 0 ? QColor(0x2f86e0) : QColor(0xe8801e), 0.6 * std::abs(lead)));
        painter->setPen(colours.text);
        painter->setFont(option.font);
        drawElided(*painter, option.rect.adjusted(1, 0, -1, 0), Qt::AlignHCenter, index.data().toString());
        if (option.state.testFlag(QStyle::State_Selected))
            painter->drawRect(option.rect.adjusted(0, 0, -2, -2));
    }
};

} // namespace

GridPanel::GridPanel(Document& document, ResultGrid* grid, std::function<QString()> caption, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_grid(grid),
      m_captionOf(std::move(caption)),
      m_caption(plainLabel()),
      m_view(new QTableView) {
    m_grid->setParent(this);
    m_caption->setObjectName("caption");
    m_caption->setMargin(6);
    m_view->setObjectName("grid");
    m_view->setAccessibleName(tr("Results"));
    m_view->setModel(m_grid);
    m_view->setItemDelegate(new HeatDelegate(m_view));
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setShowGrid(false);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setTabKeyNavigation(false);
    m_view->verticalHeader()->setTextElideMode(Qt::ElideRight);
    for (QHeaderView* header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_view, 1);

    connect(&document, &Document::changed, this, &GridPanel::refresh);
    new QShortcut(Qt::Key_Escape, m_view, &document.selection(), &Selection::clear, Qt::WidgetShortcut);
    connect(m_view, &QTableView::clicked, this, &GridPanel::openCell);
    connect(m_view, &QTableView::activated, this, &GridPanel::openCell);
    connect(m_view->verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int row) { m_document.selection().select({m_grid->entrantIn(row), {}}); });
    connect(&document.selection(), &Selection::changed, this, [this] {
        const int row = m_grid->rowOf(m_document.selection().subject().entrant.value_or(-1));
        m_view->setCurrentIndex(m_grid->index(row, std::max(m_view->currentIndex().column(), 0)));
    });
}

QWidget* GridPanel::crossTable(Document& document, int stage) {
    return new GridPanel(document, crossTableGrid(document.tournament(), stage), [] {
        return tr("Each cell shows the percentage of points that the row's bot scored against the column's. "
                  "Columns are numbered like the rows.");
    });
}

QWidget* GridPanel::rounds(Document& document, int stage) {
    return new GridPanel(document, roundsGrid(document.tournament(), stage), [&document, stage] {
        if (!document.tournament().rules().stage(stage).settings.text("tie-breaks").isEmpty())
            return tr("Each bot's opponent in each round.");
        return tr("Each bot's opponent in each round. Ties are broken by Buchholz score: the total points of "
                  "a bot's opponents.");
    });
}

QWidget* GridPanel::gauntlet(Document& document, int stage) {
    return new GridPanel(document, gauntletGrid(document.tournament(), stage), [&document] {
        return document.tournament().results().empty() || document.tournament().rules().stageCount() > 1
                   ? tr("The first bot plays each of these opponents.")
                   : challengerSentence(document.tournament());
    });
}

QWidget* GridPanel::baselines(Document& document, int stage) {
    return new GridPanel(document, baselinesGrid(document.tournament(), stage), [&document] {
        const bool hasExtra =
            std::ranges::count(document.tournament().changes(), Change::Kind::MoreMatches, &Change::kind) > 0;
        return tr("Each cell shows the percentage of points that the row's bot scored against that "
                  "baseline.") +
               (hasExtra ? u' ' + tr("Extra matches are included, but do not change the order.") : QString());
    });
}

void GridPanel::showWhole() {
    while (!m_grid->refresh()) {
    }
    fitCells();
    const QHeaderView* names = m_view->verticalHeader();
    const QHeaderView* columns = m_view->horizontalHeader();
    const QSize cells(std::min(names->sizeHint().width(), names->maximumWidth()) + columns->length() + 4,
                      columns->sizeHint().height() + names->length() + 4);
    m_isWhole = true;
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    resize(cells + QSize(0, m_caption->heightForWidth(cells.width())));
    layout()->activate();
}

void GridPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void GridPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitCells();
}

void GridPanel::refresh() {
    if (!isVisible())
        return;
    if (!m_grid->refresh() && !std::exchange(m_isCatchingUp, true)) {
        QTimer::singleShot(1, this, [this] {
            m_isCatchingUp = false;
            refresh();
        });
    }
    m_caption->setText(m_grid->isWaiting() ? tr("This stage begins once the one before it has ended.")
                                           : m_captionOf());
    fitCells();
}

// Type grows with the room, for a projector, and never falls below what can be read.
void GridPanel::fitCells() {
    if (m_isWhole)
        return;
    const int rows = std::max(m_grid->rowCount(), 1);
    const int columns = std::max(m_grid->columnCount(), 1);
    const int cellLetters =
        m_grid->columnCount() == m_grid->rowCount() &&
                m_grid->headerData(0, Qt::Horizontal, Qt::DisplayRole).toString().size() < 3
            ? 4
            : 17;
    const double byHeight = (height() - m_caption->sizeHint().height() - 20.0) / (rows + 1) / 1.75;
    const double byWidth = width() / (0.6 * (cellLetters * columns + 20));
    const double pixels = std::clamp(std::min(byHeight, byWidth), 11.0, std::max(height() / 22.0, 14.0));
    m_view->setFont(sizedFont(font(), pixels));
    m_caption->setFont(sizedFont(font(), std::max<double>(height() / 48.0, QFontInfo(font()).pixelSize())));
    QHeaderView* names = m_view->verticalHeader();
    for (QHeaderView* header : {names, m_view->horizontalHeader()})
        header->setFont(m_view->font());
    names->setMaximumWidth(qRound(13 * pixels));
    names->setDefaultSectionSize(qRound(std::clamp(1.75 * byHeight, 1.75 * pixels, 5 * pixels)));
    const int room = width() - std::min(names->sizeHint().width(), names->maximumWidth()) - 20;
    m_view->horizontalHeader()->setDefaultSectionSize(
        std::clamp(room / columns, qRound(0.58 * cellLetters * pixels), qRound(2.5 * cellLetters * pixels)));
}

void GridPanel::openCell(const QModelIndex& index) {
    openMatches(m_document, m_grid->entrantIn(index.row()), m_grid->matchesAt(index), this,
                m_view->viewport()->mapToGlobal(m_view->visualRect(index).bottomLeft()));
}

} // namespace ringside
