#include "views/replay/MatchPanel.h"

#include "document/Document.h"
#include "reports/MatchLog.h"
#include "views/EntrantReview.h"
#include "views/Look.h"
#include "views/Pictures.h"
#include "views/ReportTable.h"
#include "views/charts/ScoreChart.h"
#include "views/replay/ReplayBar.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTabWidget>

namespace ringside {

MatchPanel::MatchPanel(Document& document, bool withPicture, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_outcome(headingLabel()),
      m_forfeits(plainLabel()),
      m_attempts(new QComboBox),
      m_log(new ReportTable("log", tr("Log of the match"))),
      m_details(new QTabWidget),
      m_output(codeView("botOutput", tr("What the bots printed"))) {
    Selection& selection = document.selection();
    Replay& replay = selection.replay();
    const Game& game = *document.tournament().rules().game;
    m_outcome->setObjectName("outcome");
    m_forfeits->setObjectName("forfeits");
    m_forfeits->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_attempts->setObjectName("attempts");
    m_attempts->setAccessibleName(tr("Attempt"));
    m_attempts->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_log->tuckFilterAway();
    m_details->setDocumentMode(true);
    m_details->addTab(new ScoreChart(replay), tr("Scores"));
    m_details->addTab(m_output, {});

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_outcome, 1);
    heading->addWidget(m_attempts);
    heading->addWidget(new ReplayBar(replay, game), 1);
    auto* parts = new QSplitter;
    if (withPicture)
        parts->addWidget(gamePicture(game, replay));
    parts->addWidget(m_log);
    parts->addWidget(m_details);
    parts->setSizes(withPicture ? QList<int>{3000, 4200, 2800} : QList<int>{5500, 4500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 2);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(m_forfeits);
    layout->addWidget(parts, 1);

    connect(&selection, &Selection::recordChanged, this, &MatchPanel::showRecord);
    connect(m_attempts, &QComboBox::activated, &selection, &Selection::showAttempt);
    connect(&replay, &Replay::loaded, this, [this, &replay] { m_log->setReport(replay.transcript()); });
    connect(&replay, &Replay::turnChanged, this, &MatchPanel::showTurn);
    connect(m_log, &ReportTable::picked, this, [this, &replay](const Subject& /*subject*/, int row) {
        const QScopedValueRollback picked(m_pickedTurn, replay.transcript()->turnOfRow(row));
        replay.seek(m_pickedTurn);
    });
    showRecord();
}

void MatchPanel::showRecord() {
    const Tournament& tournament = m_document.tournament();
    const Selection& selection = m_document.selection();
    const MatchRecord* record = selection.record();
    m_outcome->setText(record ? matchOutcome(tournament, *record) : tr("Select a match to replay it."));

    const int attempts = record ? record->lastAttempt() + 1 : 0;
    m_attempts->clear();
    for (int attempt = 1; attempt <= attempts; ++attempt)
        m_attempts->addItem(tr("Attempt %1 of %2").arg(attempt).arg(attempts));
    m_attempts->setCurrentIndex(selection.attempt());
    m_attempts->setVisible(attempts > 1);

    const Attempt attempt =
        attempts > 0 ? Attempt{{}, record->attempts[selection.attempt()].notes} : Attempt();
    const QStringList names = record ? tournament.namesIn(record->result) : QStringList();
    const QStringList forfeits = forfeitLines(names, attempt);
    const QString output = botOutputs(names, attempt);
    constexpr int mostForfeitsInHeading = 2;
    showNote(*m_forfeits, forfeits.mid(0, mostForfeitsInHeading).join(u'\n'), Colours(palette()).bad);
    m_output->setPlainText(
        (forfeits + QStringList{output.isEmpty() ? tr("The bots printed nothing.") : output}).join(u'\n'));
    m_details->setTabText(1, output.isEmpty() ? tr("Bots' output (none)") : tr("Bots' output"));
}

void MatchPanel::showTurn() {
    const Replay& replay = m_document.selection().replay();
    if (replay.turn() != m_pickedTurn)
        m_log->showReportRow(replay.transcript()->firstRowOfTurn(replay.turn()));
}

} // namespace ringside
