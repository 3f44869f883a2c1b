#include "dialogs/wizard/TournamentWizard.h"

#include "dialogs/EnvironmentDialog.h"
#include "dialogs/wizard/EntrantsPage.h"
#include "dialogs/wizard/GamePage.h"
#include "dialogs/wizard/PythonGamePage.h"
#include "dialogs/wizard/RefereePage.h"
#include "dialogs/wizard/RulesPage.h"
#include "dialogs/wizard/SummaryPage.h"

#include <QAbstractButton>
#include <QScreen>

namespace ringside {

TournamentWizard::TournamentWizard(TournamentDraft draft, QWidget* parent)
    : QWizard(parent), m_draft(std::move(draft)) {
    setWindowTitle(tr("New Tournament"));
    setWizardStyle(ModernStyle);
    setOption(NoBackButtonOnStartPage);
    setButtonText(FinishButton, tr("&Create"));
    addPage(new GamePage(m_draft));
    if (!m_draft.carriedOver.isEmpty())
        page(0)->setSubTitle(m_draft.carriedOver);
    addPage(new RefereePage(m_draft));
    addPage(new PythonGamePage(m_draft));
    const int entrants = addPage(new EntrantsPage(m_draft));
    addPage(new RulesPage(m_draft));
    addPage(new SummaryPage(m_draft));
    setButtonText(CustomButton1, tr("&Environment…"));
    setButtonLayout({CustomButton1, Stretch, BackButton, NextButton, FinishButton, CancelButton});
    button(CustomButton1)->setObjectName("wizardEnvironment");
    connect(this, &QWizard::currentIdChanged, this,
            [this, entrants](int id) { button(CustomButton1)->setEnabled(id <= entrants); });
    connect(this, &QWizard::customButtonClicked, this, [this] {
        auto* dialog = new EnvironmentDialog(this);
        connect(dialog, &QDialog::accepted, this, [this] {
            m_draft.forgetChecks();
            currentPage()->initializePage();
        });
        dialog->open();
    });
    resize(QSize(1040, 660).boundedTo(screen()->availableSize() * 0.92));
}

int TournamentWizard::nextId() const {
    int next = QWizard::nextId();
    if (qobject_cast<RefereePage*>(page(next)) &&
        (m_draft.gamePath || m_draft.game->programSettings().empty()))
        ++next;
    return qobject_cast<PythonGamePage*>(page(next)) && !m_draft.gamePath ? next + 1 : next;
}

} // namespace ringside
