#include "window/RunBar.h"

#include "course/Warnings.h"
#include "dialogs/PlayerDialog.h"
#include "dialogs/course/WarningsDialog.h"
#include "document/Document.h"
#include "views/Messages.h"
#include "views/Theme.h"
#include "window/FormatPictures.h"

#include <QComboBox>

namespace ringside {

using Pace = RunControl::Pace;

RunBar::RunBar(QWidget* parent)
    : QToolBar(tr("Toolbar"), parent),
      m_run(addRunAction("run", tr("&Run"), Qt::Key_F5,
                         [this](Document& /*document*/) { run(Pace::Running); })),
      m_pause(addRunAction("pause", tr("&Pause"), Qt::Key_F6, &Document::pause)),
      m_stepMatch(addRunAction("forward", tr("Run One &Match"), Qt::Key_F7,
                               [this](Document& /*document*/) { run(Pace::OneMatch); })),
      m_stepRound(addRunAction("last", {}, Qt::Key_F8,
                               [this](Document& document) {
                                   run(document.tournament().rules().format->seatsEveryoneTogether()
                                           ? Pace::OneTurn
                                           : Pace::OneRound);
                               })),
      m_stop(addRunAction("stop", tr("&Stop"), Qt::SHIFT | Qt::Key_F5, &Document::stop)),
      m_seat(addRunAction("seat", tr("Add Play&er…"), Qt::Key_F9,
                          [this](Document& document) { seatPlayer(document); })),
      m_present(addRunAction("present", tr("Prese&nt"), Qt::SHIFT | Qt::Key_F11,
                             [this](Document& /*document*/) {
                                 whenSettled([this] {
                                     m_speed->setCurrentIndex(0);
                                     m_document->run();
                                     emit presentationWanted();
                                 });
                             })),
      m_speed(new QComboBox) {
    setObjectName("runBar");
    setMovable(false);
    setIconSize({20, 20});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_speed->setObjectName("runSpeed");
    m_speed->setAccessibleName(tr("Tournament speed"));
    m_speed->setToolTip(tr("Slows the tournament down for an audience. It does not affect the results."));
    m_speed->addItem(tr("Full speed"), 0);
    m_speed->addItem(tr("Medium"), 250);
    m_speed->addItem(tr("Slow"), 1200);
    addWidget(m_speed);
    connect(m_speed, &QComboBox::currentIndexChanged, this, &RunBar::applySpeed);
    setDocument(nullptr);
}

QAction* RunBar::addRunAction(const QString& name, const QString& text, QKeyCombination key,
                              std::function<void(Document&)> run) {
    QAction* action =
        addAction(icon(name), text, key, this, [this, run = std::move(run)] { run(*m_document); });
    action->setObjectName("run-" + name);
    return action;
}

void RunBar::setDocument(Document* document) {
    m_document = document;
    m_afterCheck = {};
    m_isSettled = false;
    showFormat();
    const bool isOneTable = document && document->tournament().rules().format->seatsEveryoneTogether();
    if (document) {
        connect(document, &Document::stateChanged, this, &RunBar::showState);
        connect(document, &Document::changed, this, &RunBar::showState);
        connect(&document->selection().replay(), &Replay::transcriptChanged, this, &RunBar::showState);
    }
    // One match at full speed would be over before anybody could watch it, or join it.
    m_speed->setCurrentIndex(isOneTable || (document && document->tournament().seatsPerson()) ? 1 : 0);
    applySpeed();
    showState();
}

void RunBar::showFormat() {
    const Rules* rules = m_document ? &m_document->tournament().rules() : nullptr;
    const bool isOneTable = rules && rules->format->seatsEveryoneTogether();
    m_stepRound->setText(tr("Run One R&ound"));
    if (rules)
        m_stepRound->setText(isOneTable ? turnStepText(*rules->game)
                                        : formatPicture(*rules->format).stepText);
    m_seat->setVisible(isOneTable && rules->game->takesLatecomers());
    for (QAction* action : runActions())
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
}

void RunBar::run(Pace pace) {
    whenSettled([this, pace] { m_document->run(pace); });
}

void RunBar::whenSettled(std::function<void()> play) {
    const Tournament& tournament = m_document->tournament();
    if (!tournament.isChecked()) {
        m_afterCheck = std::move(play);
        m_document->prepare();
        return;
    }
    const QStringList warnings =
        m_isSettled || tournament.hasBegun() ? QStringList() : warningsToSettle(tournament);
    if (warnings.isEmpty()) {
        play();
        return;
    }
    auto* dialog = new WarningsDialog(warnings, window());
    connect(dialog, &WarningsDialog::reviewWanted, this, &RunBar::reviewWanted);
    connect(dialog, &QDialog::accepted, m_document, [this, play = std::move(play)] {
        m_isSettled = true;
        play();
    });
    dialog->open();
}

void RunBar::slowDownForWatching() {
    m_speed->setCurrentIndex(1);
}

// The table waits, or it might end while the user is choosing.
void RunBar::seatPlayer(Document& document) {
    const bool wasRunning = document.state() == Document::State::Running;
    document.pause();
    auto* dialog = new PlayerDialog(PlayerDialog::Purpose::Latecomer, document.tournament(),
                                    document.isolation(), window());
    connect(dialog, &QDialog::finished, &document, [dialog, wasRunning, &document](int result) {
        if (result == QDialog::Accepted && document.takesLatecomer())
            document.seatLatecomer(dialog->builtEntrant());
        else if (result == QDialog::Accepted)
            Messages::show(
                dialog->parentWidget(),
                {tr("The match ended before %1 could join.").arg(dialog->builtEntrant().entrant.name)});
        if (wasRunning)
            document.run();
    });
    dialog->open();
}

void RunBar::applySpeed() {
    if (m_document)
        m_document->setDelay(std::chrono::milliseconds(m_speed->currentData().toInt()));
}

void RunBar::showState() {
    using enum Document::State;
    const Document::State state = m_document ? m_document->state() : Stopping;
    const bool canPlay = state != Stopping && state != Amending && !m_document->tournament().isFinished();
    for (QAction* action : {m_run, m_stepMatch, m_stepRound})
        action->setEnabled(canPlay && state != Running);
    m_pause->setEnabled(state == Running);
    m_stop->setEnabled(state != Idle && state != Stopping);
    m_seat->setEnabled(m_document && m_document->takesLatecomer());
    m_speed->setEnabled(canPlay);
    // A person's seat needs the window that a presentation covers.
    m_present->setEnabled(state != Stopping && state != Amending && m_document->tournament().schedule() &&
                          !(canPlay && m_document->tournament().seatsPerson()));
    if (state == Idle && m_afterCheck) {
        if (std::function<void()> play = std::exchange(m_afterCheck, {});
            m_document->tournament().isChecked())
            whenSettled(std::move(play));
    }
}

} // namespace ringside
