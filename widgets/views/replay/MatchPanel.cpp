#include "views/replay/MatchPanel.h"

#include "document/Document.h"
#include "export/MatchLog.h"
#include "views/EntrantReview.h"
#include "views/GamePictures.h"
#include "views/ReportTable.h"
#include "views/Theme.h"
#include "views/charts/ScoreChart.h"
#include "views/replay/PromptBar.h"
#include "views/replay/ReplayBar.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTabWidget>

namespace ringside {

MatchPanel::MatchPanel(Document& document, Shape shape, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_shape(shape),
      m_outcome(headingLabel()),
      m_forfeits(plainLabel()),
      m_playthroughs(new QComboBox),
      m_toLive(new QPushButton(tr("Back to the &Live Match"))),
      m_log(new ReportTable("log", tr("Match log"))),
      m_details(new QTabWidget),
      m_output(codeView("botOutput", tr("Bot output"))),
      m_turnNotes(codeView("turnNotes", tr("This turn"))),
      m_rules(plainLabel()) {
    Selection& selection = document.selection();
    Replay& replay = selection.replay();

    m_outcome->setObjectName("outcome");
    m_forfeits->setObjectName("forfeits");
    m_forfeits->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_playthroughs->setObjectName("attempts");
    m_playthroughs->setAccessibleName(tr("Attempt"));
    m_playthroughs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_log->hideFilterUntilAsked();
    m_log->setEmptyText(tr("There are no moves to show."));
    // The picture shows it, and names need the room.
    m_log->setHiddenColumns({"change", "playable"});
    m_details->setDocumentMode(true);
    m_details->setUsesScrollButtons(false);
    m_details->setElideMode(Qt::ElideRight);
    m_details->addTab(new ScoreChart(replay), tr("Scores"));
    m_details->addTab(m_turnNotes, tr("This turn"));
    m_turnNotes->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_turnNotes->setPlaceholderText(
        tr("Nothing was printed in this turn, and no move took as long as 1 ms."));
    m_rules->setObjectName("gameRules");
    connect(m_details, &QTabWidget::tabBarClicked, this, [this] { m_hasChosenTab = true; });
    m_details->addTab(m_output, {});

    arrange(shape);

    connect(m_toLive, &QPushButton::clicked, &selection, &Selection::clear);
    connect(&document, &Document::stateChanged, this, [this] { m_outcome->setText(headline()); });

    connect(&selection, &Selection::recordChanged, this, &MatchPanel::showRecord);
    connect(m_playthroughs, &QComboBox::activated, &selection, &Selection::showPlaythrough);
    connect(&replay, &Replay::transcriptChanged, this, [this, &replay] {
        m_log->setReport(replay.transcript());
        const bool hasNotes = replay.transcript() && replay.transcript()->hasNotes();
        m_details->setTabVisible(m_details->indexOf(m_turnNotes), hasNotes);
        if (!m_hasChosenTab && !m_document.selection().showsLive())
            m_details->setCurrentIndex(replay.transcript() && replay.transcript()->hasOutput() ? 1 : 0);
        // A game with its own program may show no scores.
        if (m_document.tournament().rules().game->program())
            m_details->setTabVisible(
                0, replay.turnCount() > 0 &&
                       replay.transcript()->scoreAfter(replay.turnCount() - 1, 0).has_value());
        m_outcome->setText(headline());
    });
    connect(&replay, &Replay::turnChanged, this, &MatchPanel::showTurn);
    connect(m_log, &ReportTable::picked, this, [this, &replay](const RowSubject& /*subject*/, int row) {
        const QScopedValueRollback picked(m_pickedTurn, replay.transcript()->turnOfRow(row));
        replay.seek(m_pickedTurn);
    });
    showRecord();
}

void MatchPanel::arrange(Shape shape) {
    auto* bar = new ReplayBar(m_document.selection().replay(), *m_document.tournament().rules().game);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_outcome, 1);
    heading->addWidget(m_toLive);
    heading->addWidget(m_playthroughs);
    heading->addWidget(bar, 1);

    auto* parts = new QSplitter;
    auto* picture = new QWidget;
    auto* withRules = new QVBoxLayout(picture);
    withRules->setContentsMargins({});
    withRules->setSpacing(2);
    withRules->addWidget(gamePicture(m_document), 1);
    // A dock has no height to spare.
    if (shape == Shape::Stage)
        withRules->addWidget(m_rules);
    parts->addWidget(picture);
    QSplitter* beside = parts;
    if (shape == Shape::Stage) {
        beside = new QSplitter(Qt::Vertical);
        parts->addWidget(beside);
        const int share = qRound(10'000 * pictureShare(*m_document.tournament().rules().game));
        parts->setSizes({share, 10'000 - share});
    }
    beside->addWidget(m_log);
    beside->addWidget(m_details);
    beside->setSizes(shape == Shape::Stage ? QList<int>{5800, 4200} : QList<int>{3000, 4200, 2800});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 2);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(m_forfeits);
    layout->addWidget(parts, 1);
    if (shape == Shape::Strip)
        layout->addWidget(m_rules);
    layout->addWidget(new PromptBar(m_document));
}

QString MatchPanel::headline() const {
    const Selection& selection = m_document.selection();
    if (const MatchRecord* record = selection.record()) {
        const QString outcome = matchOutcome(m_document.tournament(), *record);
        // A dock has the match's number in its title.
        return m_shape == Shape::Stage && !m_document.path().isEmpty()
                   ? tr("Match %1: %2").arg(QString::number(record->result.slot.number), outcome)
                   : outcome;
    }
    if (!selection.showsLive())
        return m_document.tournament().results().empty() ? tr("No match has been played yet.")
                                                         : tr("Select a match to replay it.");
    if (m_document.state() == Document::State::Idle && !m_document.path().isEmpty())
        return tr("Press Run to begin.");
    return selection.live()->transcript()->hidesAnything()
               ? tr("Live. The others' secrets are hidden from you.")
               : tr("Live: match %1").arg(selection.live()->slot().number);
}

void MatchPanel::showRecord() {
    const Tournament& tournament = m_document.tournament();
    const Selection& selection = m_document.selection();
    const MatchRecord* record = selection.record();
    m_outcome->setText(headline());
    m_toLive->setVisible(selection.live() && !selection.showsLive());
    const Rules& rules = record ? tournament.rulesAt(record->result.slot.number) : tournament.rules();
    showNote(*m_rules, rules.game->rulesInBrief(rules.settings).left(400), Colours(palette()).quiet);

    const int playthroughs = record ? record->lastPlaythrough() + 1 : 0;
    m_playthroughs->clear();
    for (int playthrough = 1; playthrough <= playthroughs; ++playthrough)
        m_playthroughs->addItem(tr("Playthrough %1 of %2").arg(playthrough).arg(playthroughs));
    m_playthroughs->setCurrentIndex(selection.playthrough());
    m_playthroughs->setVisible(playthroughs > 1);

    const Playthrough playthrough = playthroughs > 0
                                        ? Playthrough{{}, record->playthroughs[selection.playthrough()].notes}
                                        : Playthrough();
    const QStringList names = record ? tournament.namesIn(record->result) : QStringList();
    const QStringList forfeits = forfeitLines(names, playthrough);
    const QString output = botOutputs(names, playthrough);
    constexpr int maxForfeitsInHeading = 2;
    showNote(*m_forfeits, forfeits.mid(0, maxForfeitsInHeading).join(u'\n'), Colours(palette()).bad);
    const QString nothing =
        record ? tr("The bots printed nothing.") : tr("Bot output is shown when the match ends.");
    m_output->setPlainText((forfeits + QStringList{output.isEmpty() ? nothing : output}).join(u'\n'));
    m_details->setTabText(m_details->indexOf(m_output),
                          record && output.isEmpty() ? tr("All output (none)") : tr("All output"));
}

void MatchPanel::showTurn() {
    const Replay& replay = m_document.selection().replay();
    const MatchRecord* record = m_document.selection().record();
    const Rules& rules = record ? m_document.tournament().rulesAt(record->result.slot.number)
                                : m_document.tournament().rules();
    m_turnNotes->setPlainText(
        replay.turn() < 0 ? QString() : turnNotesText(rules, *replay.transcript(), replay.turn(), true));
    if (replay.turn() < 0 || replay.turn() == m_pickedTurn)
        return;
    const int first = replay.transcript()->firstRowOfTurn(replay.turn());
    m_log->showReportRows(first, replay.transcript()->firstRowOfTurn(replay.turn() + 1) - first);
}

} // namespace ringside
