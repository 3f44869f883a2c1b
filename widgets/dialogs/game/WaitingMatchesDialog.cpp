#include "dialogs/game/WaitingMatchesDialog.h"

#include "dialogs/game/ReplaceGameDialog.h"
#include "document/Document.h"
#include "views/EntrantReview.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ringside {

WaitingMatchesDialog::WaitingMatchesDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_matches(new QListWidget),
      m_failure(codeView("gameFailure", tr("Why the game failed"))),
      m_bots(new QComboBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Matches Waiting for a Decision"));
    m_matches->setObjectName("waitingMatches");
    m_matches->setAccessibleName(windowTitle());
    m_failure->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_bots->setObjectName("botAtFault");
    auto* label = new QLabel(tr("&Bot at fault:"));
    label->setBuddy(m_bots);
    auto* decisions = new QWidget;
    auto* row = new QHBoxLayout(decisions);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_bots, 1);
    const auto add = [this, row](const QString& name, const QString& text,
                                 const std::function<void()>& decide) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, decide);
        row->addWidget(button);
    };
    add("forfeitOne", tr("Forfeit &This Match"), [this] {
        m_document.ruleForfeit(m_bots->currentData().toInt(),
                               m_matches->currentItem()->data(Qt::UserRole).toInt());
    });
    add("forfeitAll", tr("Forfeit &All Its Waiting Matches"),
        [this] { m_document.ruleForfeit(m_bots->currentData().toInt(), {}); });
    add("mendGame", tr("&Replace the Game…"), [this] { (new ReplaceGameDialog(m_document, this))->open(); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QGridLayout(this);
    layout->addWidget(
        plainLabel(tr("The game failed in these matches, so nobody has won or lost them. If a bot's answer "
                      "caused it, make that bot forfeit. If the game is at fault, fix and replace it. Then "
                      "press Run: the other matches are already saved.")),
        0, 0, 1, 2);
    layout->addWidget(m_matches, 1, 0);
    layout->addWidget(m_failure, 1, 1);
    layout->addWidget(decisions, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    resize(960, 520);

    const auto enableDecisions = [decisions, &document] {
        decisions->setEnabled(document.state() == Document::State::Idle);
    };
    connect(&document, &Document::stateChanged, this, enableDecisions);
    connect(&document, &Document::changed, this, &WaitingMatchesDialog::showMatches);
    connect(m_matches, &QListWidget::currentRowChanged, this, &WaitingMatchesDialog::showFailure);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    enableDecisions();
    showMatches();
}

void WaitingMatchesDialog::showMatches() {
    const Tournament& tournament = m_document.tournament();
    // Filling the lists again would put another bot under the button.
    if (!m_shown.empty() && m_shown == tournament.waitingMatches())
        return;
    m_shown = tournament.waitingMatches();
    m_matches->clear();
    for (const MatchRecord& match : tournament.waitingMatches()) {
        const int number = match.result.slot.number;
        (new QListWidgetItem(
             tr("Match %1: %2").arg(QString::number(number), tournament.namesIn(match.result).join(", ")),
             m_matches))
            ->setData(Qt::UserRole, number);
    }
    m_matches->setCurrentRow(0);
    if (m_matches->count() == 0)
        accept();
}

void WaitingMatchesDialog::showFailure() {
    const std::vector<MatchRecord>& waiting = m_document.tournament().waitingMatches();
    const int row = m_matches->currentRow();
    if (row < 0 || row >= std::ssize(waiting))
        return;
    m_failure->setPlainText(waiting[row].gameFailure.text());
    m_bots->clear();
    for (const EntrantId entrant : waiting[row].result.entrants())
        m_bots->addItem(m_document.tournament().nameOf(entrant), entrant);
}

} // namespace ringside
