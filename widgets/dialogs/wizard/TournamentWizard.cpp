#include "dialogs/wizard/TournamentWizard.h"

#include "dialogs/wizard/EntrantsPage.h"
#include "dialogs/wizard/GamePage.h"
#include "dialogs/wizard/RefereePage.h"
#include "dialogs/wizard/RulesPage.h"
#include "dialogs/wizard/SummaryPage.h"

#include <QScreen>

namespace ringside {

TournamentWizard::TournamentWizard(TournamentDraft draft, QWidget* parent)
    : QWizard(parent), m_draft(std::move(draft)) {
    setWindowTitle(tr("New Tournament"));
    setWizardStyle(ModernStyle);
    setOption(NoBackButtonOnStartPage);
    setButtonText(FinishButton, tr("&Create"));
    addPage(new GamePage(m_draft));
    addPage(new RefereePage(m_draft));
    addPage(new EntrantsPage(m_draft));
    addPage(new RulesPage(m_draft));
    addPage(new SummaryPage(m_draft));
    resize(QSize(1040, 660).boundedTo(screen()->availableSize() * 0.92));
}

int TournamentWizard::nextId() const {
    const int next = QWizard::nextId();
    return qobject_cast<RefereePage*>(page(next)) && m_draft.game->programSettings().empty() ? next + 1
                                                                                             : next;
}

} // namespace ringside
