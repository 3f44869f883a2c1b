#include "window/panels/LadderPanel.h"

#include "dialogs/corrections/BotCorrections.h"
#include "document/Document.h"
#include "views/Theme.h"
#include "views/ladder/LadderView.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace ringside {

LadderPanel::LadderPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_rounds(new QSpinBox) {
    auto* tools = new QToolBar;
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_playMore = tools->addAction(icon("run"), tr("Play More Rounds"), Qt::CTRL | Qt::Key_R, this, [this] {
        m_document.playMoreRounds(m_rounds->value());
        m_rounds->setValue(1);
    });
    m_playMore->setObjectName("playMore");
    m_rounds->setRange(1, maxLadderRounds);
    m_rounds->setAccessibleName(tr("Rounds to add"));
    m_rounds->setToolTip(m_rounds->accessibleName());
    tools->addWidget(m_rounds);
    tools->addSeparator();
    m_add = tools->addAction(icon("seat"), tr("Add or Update Bots"));
    m_add->setMenu(new QMenu(this));
    BotCorrections::offerSources(document, m_add->menu(), this);
    m_add->setToolTip(tr("Available between rounds. A new bot joins at the bottom, and an existing one is "
                         "updated to the new version."));
    qobject_cast<QToolButton*>(tools->widgetForAction(m_add))->setPopupMode(QToolButton::InstantPopup);
    m_withdraw = tools->addAction(icon("withdraw"), tr("Withdraw…"), this,
                                  [this] { BotCorrections::withdraw(m_document, window()); });
    m_withdraw->setObjectName("withdraw");
    m_withdraw->setToolTip(tr("Available between rounds. Removes the selected bot from the ladder."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tools);
    layout->addWidget((new LadderView(document))->inScrollArea());
    connect(&document, &Document::stateChanged, this, &LadderPanel::showState);
    connect(&document.selection(), &Selection::changed, this, &LadderPanel::showState);
    showState();
}

void LadderPanel::showState() {
    const Schedule* schedule = m_document.tournament().schedule();
    const bool isOpen =
        schedule && schedule->isBetweenRounds() && m_document.state() == Document::State::Idle;
    const std::optional<EntrantId> selected = m_document.selection().subject().entrant;
    m_playMore->setEnabled(isOpen && schedule->isFinished());
    m_rounds->setEnabled(m_playMore->isEnabled());
    m_add->setEnabled(isOpen);
    m_withdraw->setEnabled(isOpen && selected &&
                           std::ranges::count(schedule->ladderState().order, *selected) > 0);
}

} // namespace ringside
