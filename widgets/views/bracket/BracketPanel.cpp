#include "views/bracket/BracketPanel.h"

#include "document/Document.h"
#include "views/Theme.h"
#include "views/bracket/BracketView.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QVBoxLayout>

namespace ringside {

BracketPanel::BracketPanel(Document& document, int stage, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_stage(stage),
      m_view(new BracketView(document, stage)),
      m_tiers(new QComboBox),
      m_find(new QLineEdit),
      m_found(plainLabel()) {
    m_tiers->setObjectName("tiers");
    m_tiers->setAccessibleName(tr("Rounds shown"));
    m_tiers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_find->setObjectName("findEntrant");
    m_find->setPlaceholderText(tr("Find a bot"));
    m_find->setAccessibleName(tr("Find a bot"));
    m_find->setClearButtonEnabled(true);
    m_find->setMaximumWidth(28 * fontMetrics().averageCharWidth());

    auto* tools = new QToolBar;
    tools->setIconSize({18, 18});
    tools->addWidget(m_tiers);
    tools->addAction(icon("zoom-out"), tr("Zoom out"), QKeySequence::ZoomOut, this,
                     [this] { m_view->zoomBy(0.8); });
    tools->addAction(icon("zoom-in"), tr("Zoom in"), this, [this] { m_view->zoomBy(1.25); })
        ->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    tools->addAction(icon("fit"), tr("Fit to the window"), Qt::CTRL | Qt::Key_0, m_view, &BracketView::fit);
    tools->addWidget(m_find);
    tools->addWidget(m_found);
    m_found->setWordWrap(false);
    m_found->setIndent(6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tools);
    layout->addWidget(m_view);

    connect(m_view, &BracketView::tiersChanged, this, &BracketPanel::listTiers);
    connect(m_tiers, &QComboBox::activated, m_view, &BracketView::setFirstTier);
    connect(m_find, &QLineEdit::textEdited, this, [this] { findNext(false); });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { findNext(true); });
    listTiers();
}

// An item's index is its first tier.
void BracketPanel::listTiers() {
    if (m_tiers->count() == 0)
        m_tiers->addItems({{}, tr("Whole bracket")});
    const auto from = [this](int tier) { return m_document.tournament().roundName(m_stage, tier); };
    while (m_tiers->count() <= m_view->lastTier())
        m_tiers->addItem(tr("From %1").arg(from(m_tiers->count())));
    const bool hidesTiers = m_view->chosenTier() == BracketView::latestTiers && m_view->shownTier() > 1;
    m_tiers->setItemText(0, hidesTiers ? tr("Automatic: from %1").arg(from(m_view->shownTier()))
                                       : tr("Automatic"));
    m_tiers->setCurrentIndex(m_view->chosenTier());
}

void BracketPanel::findNext(bool skipCurrent) {
    const QString wanted = m_find->text().trimmed();
    std::vector<EntrantId> found = m_document.tournament().field();
    std::erase_if(found, [&](EntrantId entrant) {
        return !m_document.tournament().nameOf(entrant).contains(wanted, Qt::CaseInsensitive);
    });
    m_found->setText(found.empty() ? tr("No bot in the bracket has that name.") : QString());
    if (wanted.isEmpty() || found.empty())
        return;
    const auto next = std::ranges::upper_bound(
        found, skipCurrent ? m_document.selection().subject().entrant.value_or(-1) : -1);
    m_document.selection().select({next == found.end() ? found.front() : *next, {}});
}

} // namespace ringside
