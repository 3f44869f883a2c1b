#include "window/CorrectionMenus.h"

#include "actions/Undo.h"
#include "dialogs/AdditionsDialog.h"
#include "dialogs/corrections/BotCorrections.h"
#include "dialogs/corrections/RecordDialog.h"
#include "dialogs/corrections/RulesDialog.h"
#include "document/Document.h"
#include "views/Messages.h"
#include "views/Theme.h"

#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>

namespace ringside {

CorrectionMenus::CorrectionMenus(QMainWindow* window)
    : QObject(window),
      m_window(window),
      m_edit(new QMenu(tr("&Edit"), window)),
      m_bots(new QMenu(tr("&Bots"), window)),
      m_playMore(new QAction(tr("Play Another Roun&d"), this)),
      m_cancelRounds(new QAction(tr("&Cancel Unfinished Rounds"), this)),
      m_rules(new QAction(tr("R&ules…"), this)) {
    createEditMenu();
    createBotsMenu();
    m_cancelRounds->setObjectName("cancelRounds");
    m_rules->setObjectName("rules");
    connect(m_playMore, &QAction::triggered, this, [this] { m_document->playMoreRounds(1); });
    connect(m_cancelRounds, &QAction::triggered, this, [this] { m_document->cancelRounds(); });
    connect(m_rules, &QAction::triggered, this, [this] { (new RulesDialog(*m_document, m_window))->open(); });
    showState();
}

void CorrectionMenus::createEditMenu() {
    m_undo = m_edit->addAction(QString(), QKeySequence::Undo, this, [this] {
        m_document->correct({}, [](const auto& file, const auto&...) { return undoLastAction(file); });
    });
    m_undo->setObjectName("undo");
    m_redo = m_edit->addAction(QString(), QKeySequence::Redo, this, [this] {
        m_document->correct({}, [](const auto& file, const auto&...) { return redoAction(file); });
    });
    m_redo->setObjectName("redo");
    m_edit->addSeparator();
    m_edit
        ->addAction(
            tr("&History…"), this,
            [this] { (new RecordDialog(RecordDialog::Table::History, *m_document, m_window))->open(); })
        ->setObjectName("showHistory");
}

void CorrectionMenus::createBotsMenu() {
    const auto add = [this](const QString& name, const QString& text, void (*open)(Document&, QWidget*)) {
        QAction* action = m_changes.emplace_back(
            m_bots->addAction(text, this, [this, open] { open(*m_document, m_window); }));
        action->setObjectName(name);
        return action;
    };
    m_add = m_bots->addMenu(tr("&Add or Update"));
    m_changes << m_add->menuAction();
    m_forClasses << add("addStudent", tr("Add a &Student…"), &BotCorrections::addStudent);
    add("replaceBot", tr("Re&place…"), &BotCorrections::replace);
    m_bots->addSeparator();
    add("renameBot", tr("&Rename…"), &BotCorrections::rename);
    m_forClasses << add("changeRole", tr("&Guest or Student…"), &BotCorrections::changeRole);
    m_withdraw = add("withdrawBot", tr("&Withdraw…"), &BotCorrections::withdraw);
    add("disqualify", tr("&Disqualify…"), &BotCorrections::disqualify);
    m_bots->addSeparator();
    m_studentNames = m_bots->addAction(tr("Show Students' &Names"), this, [this](bool isOn) {
        m_document->changeRules({{{"names", isOn ? "students" : "bots"}}}, {});
    });
    m_studentNames->setObjectName("studentNames");
    m_studentNames->setCheckable(true);
    m_changes << m_studentNames;
    m_forClasses << m_studentNames;
    m_bots
        ->addAction(
            tr("&Versions…"), this,
            [this] { (new RecordDialog(RecordDialog::Table::Versions, *m_document, m_window))->open(); })
        ->setObjectName("showVersions");
}

void CorrectionMenus::setDocument(Document* document) {
    m_document = document;
    m_gradesBeforeReplay.clear();
    m_add->clear();
    showState();
    if (!document)
        return;
    BotCorrections::offerSources(*document, m_add, m_window);
    connect(document, &Document::changed, this, &CorrectionMenus::showState);
    connect(document, &Document::stateChanged, this, &CorrectionMenus::showState);
    connect(document, &Document::stateChanged, this, &CorrectionMenus::reportReplay);
    connect(document, &Document::gradesWouldChange, this, &CorrectionMenus::askAboutGrades);
    connect(document, &Document::resultsWouldBeVoided, this, &CorrectionMenus::askAboutReplay);
    connect(document, &Document::corrected, this,
            [this](const QString& outcome) { m_window->statusBar()->showMessage(outcome, 8000); });
    connect(document, &Document::added, this, [this](const std::vector<Addition>& additions) {
        (new AdditionsDialog(additions,
                             m_document->tournament().hasBegun() && !m_document->tournament().isFinished(),
                             m_window))
            ->open();
    });
}

void CorrectionMenus::showState() {
    const Tournament* tournament = m_document ? &m_document->tournament() : nullptr;
    for (QAction* action : m_edit->actions() + m_bots->actions() + tournamentActions())
        action->setEnabled(tournament != nullptr);
    const std::span<const Action> done =
        tournament ? nextToUndo(tournament->history()) : std::span<const Action>();
    const History undone = tournament ? nextToRedo(tournament->undoneActions()) : History();
    m_undo->setText(done.empty() ? tr("&Undo") : tr("&Undo “%1”").arg(withoutMnemonic(titleOf(done))));
    m_redo->setText(undone.empty() ? tr("&Redo") : tr("&Redo “%1”").arg(withoutMnemonic(titleOf(undone))));
    const bool isLadder = tournament && tournament->rules().format->takesChanges();
    for (QAction* action : {m_playMore, m_cancelRounds, m_withdraw})
        action->setVisible(isLadder);
    if (!tournament)
        return;

    const bool isIdle = m_document->state() == Document::State::Idle;
    for (QAction* action : std::as_const(m_changes))
        action->setEnabled(isIdle);
    for (QAction* action : std::as_const(m_forClasses))
        action->setVisible(!tournament->rules().isContest());
    m_undo->setEnabled(isIdle && !done.empty());
    m_redo->setEnabled(isIdle && !undone.empty());
    m_playMore->setEnabled(isIdle && tournament->isFinished());
    m_cancelRounds->setEnabled(tournament->schedule() && !tournament->isFinished() &&
                               m_document->state() != Document::State::Amending);
    m_studentNames->setChecked(tournament->rules().settings.text("names") == u"students");
}

QMessageBox* CorrectionMenus::ask(const QString& title, const QString& text, const QString& confirmText) {
    auto* box = new QMessageBox(QMessageBox::Question, title, {}, QMessageBox::Cancel, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    QPushButton* confirm = box->addButton(confirmText, QMessageBox::AcceptRole);
    confirm->setObjectName("confirmChange");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, m_document, &Document::confirm);
    return box;
}

void CorrectionMenus::askAboutGrades(const GradesWouldChange& changes) {
    constexpr int linesShown = 12;
    const QStringList parts{
        changes.areFinal
            ? tr("This changes %Ln grade(s):", nullptr, changes.count)
            : tr("%Ln grade(s) will depend on the matches that are then left to play, and may change:",
                 nullptr, changes.count),
        changes.message().section(u'\n', 0, linesShown - 1) + (changes.count > linesShown ? "\n…" : "")};
    QMessageBox* box = ask(tr("Grades"), parts.join("\n\n"), tr("&Apply"));
    if (changes.count > linesShown)
        box->setDetailedText(changes.message());
    box->open();
}

void CorrectionMenus::askAboutReplay(const QString& explanation) {
    QMessageBox* box = ask(tr("Play Again?"),
                           explanation + "\n\n" +
                               tr("They can be played again under the new rules. Your decisions and regrades "
                                  "are kept, and you can undo this."),
                           tr("&Play Again"));
    box->open();
    m_actionBeforeReplay = std::ranges::max(m_document->tournament().history(), {}, &Action::number).number;
    if (showsGrades(m_document->tournament()))
        m_gradesBeforeReplay = gradesOf(m_document->tournament());
}

void CorrectionMenus::reportReplay() {
    const Tournament& tournament = m_document->tournament();
    const std::span<const Action> last = nextToUndo(tournament.history());
    if (m_gradesBeforeReplay.empty() || m_document->state() != Document::State::Idle ||
        !tournament.isFinished() || last.empty() || last.front().kind != ActionKind::Replay ||
        last.front().number <= m_actionBeforeReplay)
        return;
    const QStringList changes = gradeChanges(std::exchange(m_gradesBeforeReplay, {}), gradesOf(tournament));
    Messages::inform(m_window,
                     tr("The matches have been played again. Grades that changed: %L1.").arg(changes.size()) +
                         u'\n' + changes.mid(0, 20).join(u'\n') + (changes.size() > 20 ? "\n…" : ""));
}

} // namespace ringside
