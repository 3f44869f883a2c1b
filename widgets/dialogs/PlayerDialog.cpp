#include "dialogs/PlayerDialog.h"

#include "actions/FindEntrants.h"
#include "bots/voter/Voter.h"
#include "dialogs/BotPicker.h"
#include "model/Tournament.h"
#include "run/check/EntrantCheck.h"
#include "views/EntrantReview.h"
#include "views/Theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ringside {

PlayerDialog::PlayerDialog(Purpose purpose, const Tournament& tournament, Isolation isolation,
                           QWidget* parent)
    : QDialog(parent),
      m_rules(tournament.rules()),
      m_isolation(isolation),
      m_form(new QFormLayout(this)),
      m_isVoter(new QCheckBox(tr("A &voting bot made of three bots"))),
      m_problem(codeView("playerProblem", tr("Why it cannot play"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    const bool forVoter = purpose == Purpose::Voter;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(forVoter ? tr("Add a Voting Bot") : tr("Add a Player"));
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->addRow(plainLabel(forVoter ? tr("All three bots are asked for every move, and the majority "
                                            "choice is played. If all three disagree, the first one decides.")
                                       : tr("The player joins at the next game, for the rest of this match. "
                                            "Choose \"human\" to play yourself.")));
    for (const QString& label : {forVoter ? tr("F&irst:") : tr("&Player:"), tr("&Second:"), tr("&Third:")}) {
        m_pickers << new BotPicker(QString("player%1").arg(m_pickers.size() + 1), m_rules,
                                   tournament.entrants());
        m_form->addRow(label, m_pickers.last());
    }
    m_form->addRow(m_isVoter);
    m_form->addRow(m_problem);
    m_form->addRow(m_buttons);
    m_isVoter->setObjectName("isVoter");
    m_isVoter->setChecked(forVoter);
    m_isVoter->setHidden(forVoter);
    m_problem->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_problem->hide();
    QPushButton* confirm = m_buttons->button(QDialogButtonBox::Ok);
    confirm->setObjectName("confirmPlayer");
    confirm->setText(tr("&Add"));
    showPickers();

    connect(m_isVoter, &QCheckBox::toggled, this, &PlayerDialog::showPickers);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &PlayerDialog::check);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &m_checking, &BackgroundJob::cancel);
    connect(&m_checking, &BackgroundJob::failed, this, [this, confirm](const JobError& problem) {
        m_problem->setPlainText(problem.message);
        m_problem->show();
        confirm->setEnabled(true);
    });
}

void PlayerDialog::showPickers() {
    for (BotPicker* picker : m_pickers.sliced(1))
        m_form->setRowVisible(picker, m_isVoter->isChecked());
}

void PlayerDialog::check() {
    std::vector<std::function<Entrant(const std::stop_token&)>> readers;
    for (const BotPicker* picker : m_pickers.first(m_isVoter->isChecked() ? voterMembers : 1))
        readers.push_back(picker->reader());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_checking.start(
        [this, readers, rules = m_rules, isolation = m_isolation](const BackgroundJob::Context& context) {
            std::vector<Entrant> entrants;
            entrants.reserve(readers.size());
            for (const auto& read : readers)
                entrants.push_back(read(context.stop));
            if (entrants.size() == voterMembers)
                entrants = {voterOf(entrants)};
            const BotPointer bot = checkEntrants(entrants, rules, {1, isolation}, context.stop).front();
            if (!Tournament(rules, {}).plays(entrants.front()))
                throw Error(entrants.front().findings.front().detail);
            context.post([this, builtEntrant = BuiltEntrant{entrants.front(), bot}] {
                m_builtEntrant = builtEntrant;
                accept();
            });
        });
}

} // namespace ringside
