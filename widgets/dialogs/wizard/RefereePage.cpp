#include "dialogs/wizard/RefereePage.h"

#include "actions/ReadReferee.h"
#include "core/Error.h"
#include "dialogs/practice/PracticeDialog.h"
#include "dialogs/referee/RefereeForm.h"
#include "document/TournamentDraft.h"
#include "views/Messages.h"
#include "views/Theme.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ringside {

RefereePage::RefereePage(TournamentDraft& draft)
    : m_draft(draft), m_form(new RefereeForm(draft.values, true)), m_problem(plainLabel()) {
    setTitle(tr("Referee"));
    setSubTitle(tr("Choose the referee's folder, and enter the command that starts it, such as \"java -jar "
                   "referee.jar -p1 {p1} -p2 {p2}\", or \"python3 referee.py\" with the relay protocol. The "
                   "manual explains how to write a referee."));
    m_problem->setObjectName("refereeProblem");
    auto* trial = new QPushButton(tr("Play a &Test Match…"));
    trial->setObjectName("trialMatch");
    trial->setAutoDefault(false);
    trial->setEnabled(m_form->isValid());
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_problem);
    layout->addWidget(trial, 0, Qt::AlignLeft);

    connect(m_form, &RefereeForm::changed, this, [this, trial] {
        m_reading.cancel();
        m_problem->hide();
        trial->setEnabled(m_form->isValid());
        emit completeChanged();
    });
    connect(trial, &QPushButton::clicked, this, [this] {
        readFiles([this] {
            (new PracticeDialog(m_draft.rules(), m_draft.checked, m_draft.isolation, this))->open();
        });
    });
    connect(&m_reading, &BackgroundJob::failed, this, [this](const JobError& problem) {
        showNote(*m_problem, problem.message, Colours(palette()).bad);
        if (problem.isMissingSandbox)
            Messages::show(this, problem, [this] { m_draft.isolation = Isolation::None; });
    });
}

bool RefereePage::isComplete() const {
    return m_form->isValid();
}

bool RefereePage::validatePage() {
    if (!m_isRead)
        readFiles([this] {
            m_isRead = true;
            wizard()->next();
        });
    return std::exchange(m_isRead, false);
}

void RefereePage::readFiles(const std::function<void()>& onRead) {
    const SettingValues before = m_draft.rules().settings.values();
    for (const auto& [name, value] : m_form->values())
        m_draft.values[name] = value;
    m_reading.start([this, onRead, before, rules = m_draft.rules(),
                     isolation = m_draft.isolation](const BackgroundJob::Context& context) mutable {
        try {
            rules = withRefereeAndProtocol(rules, isolation, context.stop);
        } catch (const Error&) {
            // An earlier tournament's referee may be nowhere but in its file.
            if (!rules.game->program() || before != rules.settings.values())
                throw;
        }
        context.post([this, onRead, rules] {
            m_draft.game = rules.game;
            m_draft.values["referee-protocol"] = rules.settings.text("referee-protocol");
            m_draft.checked.clear();
            onRead();
        });
    });
}

} // namespace ringside
