#include "window/RunStatus.h"

#include "document/Document.h"
#include "run/SlowBots.h"
#include "views/Messages.h"
#include "views/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <cmath>

namespace ringside {

RunStatus::RunStatus(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_text(plainLabel()), m_bar(new QProgressBar) {
    m_text->setObjectName("runStatus");
    m_text->setWordWrap(false);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setFixedHeight(fontMetrics().height() + 2);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addWidget(m_text, 1);
    layout->addWidget(slowBotsButton());
    layout->addWidget(m_bar);

    connect(&document, &Document::changed, this, &RunStatus::showProgress);
    connect(&document, &Document::clusterAdvanced, this, &RunStatus::showProgress);
    connect(&document.selection().replay(), &Replay::transcriptChanged, this, &RunStatus::showProgress);
    connect(&document, &Document::stateChanged, this, [this] {
        m_sinceStart.invalidate();
        showProgress();
    });
    connect(&document, &Document::building, this, [this](int done, int total) {
        m_text->setText(tr("Building and testing bots"));
        m_bar->setRange(0, total);
        m_bar->setValue(done);
        m_bar->setFormat(tr("%v of %m built"));
        if (done == total)
            showProgress();
    });
    showProgress();
}

QWidget* RunStatus::slowBotsButton() {
    auto* button = new QToolButton;
    button->setObjectName("slowBots");
    button->setText(tr("Slow Bots…"));
    button->hide();
    connect(&m_document, &Document::foundSlowBots, button, [this, button](const QStringList& lines) {
        m_slowBots = lines;
        button->show();
    });
    connect(button, &QToolButton::clicked, this, [this] {
        Messages::showLongText(this, tr("Slow Bots"), slowBotsHeading(), m_slowBots.join("\n\n"));
    });
    return button;
}

void RunStatus::showProgress() {
    const Schedule* schedule = m_document.tournament().schedule();
    const qint64 played = playedMatches();
    if (!m_sinceStart.isValid()) {
        m_sinceStart.start();
        m_playedAtStart = played;
    }
    m_bar->setRange(0, schedule ? static_cast<int>(schedule->expectedMatches()) : 1);
    m_bar->setValue(static_cast<int>(played));
    const QString expected = locale().toString(m_bar->maximum());
    m_bar->setFormat(
        schedule ? tr("Matches: %v of %m").replace("%v", locale().toString(played)).replace("%m", expected)
                 : QString());
    const int character = fontMetrics().averageCharWidth();
    m_bar->setFixedWidth(std::max(
        30 * character, fontMetrics().horizontalAdvance(tr("Matches: %v of %m") + expected + expected)));
    m_text->setText(activity());
}

qint64 RunStatus::playedMatches() const {
    const Tournament& tournament = m_document.tournament();
    if (!tournament.schedule())
        return 0;
    // A cluster finishes matches out of order, and they are stored in order.
    const qint64 unstored =
        m_document.clusterStatus().value_or(ClusterStatus()).playedUpTo - std::ssize(tournament.results());
    return std::min(tournament.schedule()->playedMatches() + std::max<qint64>(unstored, 0),
                    tournament.schedule()->expectedMatches());
}

QString RunStatus::activity() const {
    const Tournament& tournament = m_document.tournament();
    const Schedule* schedule = tournament.schedule();
    if (m_document.state() == Document::State::Stopping)
        return tr("Stopping");
    if (m_document.state() == Document::State::Amending)
        return tr("Applying the change");
    if (!tournament.isChecked())
        return m_document.state() == Document::State::Idle ? tr("The bots are not built yet. Press Run.")
                                                           : tr("Building and testing bots");
    if (!schedule)
        return tournament.fieldProblem();
    if (schedule->isFinished())
        return result();
    const Slot& next = schedule->pending().front().slot;
    const Format& format = *tournament.rules().format;
    QString round =
        format.seatsEveryoneTogether() ? tr("match %1").arg(next.number) : tournament.roundName(next);
    if (const int waiting = m_document.waitingLatecomers(); waiting > 0)
        round += u' ' + tr("(joining next: %1)").arg(waiting);
    if (const std::optional<ClusterStatus>& cluster = m_document.clusterStatus()) {
        round +=
            u' ' + tr("on Slurm (tasks: %1 running, %2 waiting)").arg(cluster->running).arg(cluster->waiting);
        if (!cluster->waitReasons.isEmpty())
            round += u' ' + tr("(reason for waiting: %1)").arg(cluster->waitReasons.join(", "));
    }
    if (m_document.state() == Document::State::Running)
        return tr("Playing %1").arg(round) + forecast();
    if (m_document.state() == Document::State::Paused)
        return tr("Paused in %1").arg(round);
    if (!tournament.waitingMatches().empty())
        return tr("The game has failed. See Tournament > Matches Waiting for a Decision.");
    return tournament.results().empty() ? tr("Ready. Press Run.")
                                        : tr("Played up to %1. Press Run to continue.").arg(round);
}

QString RunStatus::result() const {
    const Tournament& tournament = m_document.tournament();
    if (tournament.results().empty())
        return tr("Too few bots can play.");
    const std::vector<Standing> standings = tournament.schedule()->standings();
    if (!tournament.rules().format->crownsWinner())
        return tr("Finished. Random seed: %1.").arg(tournament.rules().seed);
    const QString leader = tournament.nameOf(standings[0].entrant);
    // A ladder's seed decides its coming deals, so it stays off the screen.
    if (tournament.rules().format->takesChanges()) {
        const QString round = tournament.rules().format->roundName(tournament.results().back().slot.round);
        return standings[0].note.key.isEmpty()
                   ? tr("After %1, %2 leads.").arg(round, leader)
                   : tr("After %1, no bot has played enough matches to qualify.").arg(round);
    }
    return standings.size() > 1 && standings[1].rank == 1
               ? tr("Finished, with a tie for first place. Random seed: %1.").arg(tournament.rules().seed)
               : tr("Finished: %1 wins. Random seed: %2.")
                     .arg(leader, QString::number(tournament.rules().seed));
}

QString RunStatus::forecast() const {
    const Schedule& schedule = *m_document.tournament().schedule();
    const qint64 played = playedMatches() - m_playedAtStart;
    if (played == 0 || m_document.tournament().seatsPerson() || m_sinceStart.elapsed() < 500)
        return {};
    const double rate = static_cast<double>(played) * 1000 / static_cast<double>(m_sinceStart.elapsed());
    const double seconds = static_cast<double>(schedule.expectedMatches() - playedMatches()) / rate;
    const QString left =
        seconds < 100 ? tr("%1 s").arg(std::ceil(seconds)) : tr("%1 min").arg(std::round(seconds / 60));
    return tr(", %1 matches per second, about %2 left")
        .arg(locale().toString(rate, 'f', rate < 10 ? 1 : 0), left);
}

} // namespace ringside
