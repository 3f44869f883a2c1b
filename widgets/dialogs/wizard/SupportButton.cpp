#include "dialogs/wizard/SupportButton.h"

#include "core/Error.h"
#include "dialogs/BotPicker.h"
#include "document/BackgroundJob.h"
#include "document/TournamentDraft.h"
#include "run/GameFiles.h"
#include "views/Messages.h"

#include <QMenu>

namespace ringside {

SupportButton::SupportButton(TournamentDraft& draft, QWidget* parent) : QPushButton(parent), m_draft(draft) {
    setObjectName("supportFiles");
    setAutoDefault(false);
    setToolTip(tr("The course's own files, such as modules or a main. They replace a student's files of the "
                  "same names."));
    auto* choices = new QMenu(this);
    choices
        ->addAction(
            tr("Choose a &Folder…"), this,
            [this] { browseForBots(this, true, [this](const QStringList& paths) { take(paths.first()); }); })
        ->setObjectName("chooseSupport");
    choices->addAction(tr("&None"), this, [this] { take({}); });
    setMenu(choices);
    showCount();
}

void SupportButton::take(const QString& folder) {
    try {
        m_draft.support = readSupportFiles(folder);
        m_draft.values["support"] = folder;
        showCount();
        emit changed();
    } catch (const Error& error) {
        Messages::show(this, {error.message()});
    }
}

void SupportButton::showCount() {
    setText(m_draft.support.empty() ? tr("Files for Every Bot")
                                    : tr("Files for Every Bot (%1)").arg(m_draft.support.size()));
}

} // namespace ringside
