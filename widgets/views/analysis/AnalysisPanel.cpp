#include "views/analysis/AnalysisPanel.h"

#include "actions/ComputeOdds.h"
#include "actions/OpenTournament.h"
#include "core/Text.h"
#include "course/Grades.h"
#include "document/Document.h"
#include "export/Analysis.h"
#include "models/ResultGrid.h"
#include "views/Theme.h"
#include "views/analysis/FigurePage.h"
#include "views/grid/GridPanel.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace ringside {

AnalysisPanel::AnalysisPanel(Document& document, QWidget* parent)
    : QTabWidget(parent),
      m_document(document),
      m_ratings(new FigurePage("ratings", tr("Ratings"), document.selection())),
      m_cycles(plainLabel()),
      m_odds(new FigurePage("odds", tr("Odds of winning"), document.selection())),
      m_runs(new QSpinBox),
      m_startOdds(new QPushButton(tr("Calculate Odds"))) {
    setDocumentMode(true);
    auto* crossTable = new QWidget;
    auto* layout = new QVBoxLayout(crossTable);
    layout->setContentsMargins({});
    layout->addWidget(GridPanel::crossTable(document, ResultGrid::allStages), 1);
    layout->addWidget(m_cycles);
    m_cycles->setObjectName("cycles");
    m_cycles->setMargin(6);
    QLabel* key = plainLabel(tr("Elo ratings with 95% confidence intervals. The average bot is rated 0."));
    key->setWordWrap(false);
    m_ratings->addControl(key);
    m_runs->setObjectName("runs");
    m_runs->setRange(0, maxOddsRuns);
    m_runs->setSpecialValueText(tr("Simulations: automatic"));
    m_runs->setToolTip(
        tr("Automatic runs as many simulations as take about a minute, up to %L1.").arg(usualOddsRuns));
    m_runs->setGroupSeparatorShown(true);
    m_runs->setPrefix(tr("Simulations:") + u' ');
    m_runs->setAccessibleName(tr("Number of simulations"));
    m_startOdds->setObjectName("startOdds");
    m_odds->addControl(m_startOdds);
    m_odds->addControl(m_runs);
    addTab(m_ratings, tr("Ratings"));
    addTab(crossTable, tr("Crosstable"));
    addTab(m_odds, tr("Odds of Winning"));

    connect(&document, &Document::changed, this, [this] {
        m_isStale = true;
        analyseIfStale();
        showOdds();
    });
    connect(&m_analysing, &BackgroundJob::ended, m_ratings, &FigurePage::hideProgress);
    connect(&m_analysing, &BackgroundJob::ended, this, &AnalysisPanel::analyseIfStale);
    connect(&m_analysing, &BackgroundJob::failed, this,
            [this](const JobError& problem) { m_ratings->showMessage(problem.message); });
    connect(m_ratings, &FigurePage::cancelled, this, [this] {
        m_analysing.cancel();
        m_isStale = true;
        m_ratings->showMessage(tr("Cancelled. Open this tab again to calculate the ratings."));
    });
    connect(m_startOdds, &QPushButton::clicked, this, &AnalysisPanel::startOdds);
    connect(&m_simulating, &BackgroundJob::ended, m_odds, &FigurePage::hideProgress);
    connect(&m_simulating, &BackgroundJob::failed, this,
            [this](const JobError& problem) { m_odds->showMessage(problem.message); });
    connect(m_odds, &FigurePage::cancelled, &m_simulating, &BackgroundJob::cancel);
    showOdds();
}

void AnalysisPanel::showEvent(QShowEvent* /*event*/) {
    analyseIfStale();
}

void AnalysisPanel::analyseIfStale() {
    if (!m_isStale || !isVisible() || m_analysing.isRunning())
        return;
    m_isStale = false;
    // While a run goes on, the last figures stay up and the bar would only flicker.
    if (m_document.state() == Document::State::Idle)
        m_ratings->showProgress({}, 0, 0);
    m_analysing.start([this, path = m_document.path()](const BackgroundJob::Context& context) {
        const auto analysis = std::make_shared<const Analysis>(openTournament(path), context.stop);
        context.post([this, analysis] { showRatings(*analysis); });
    });
}

void AnalysisPanel::showRatings(const Analysis& analysis) {
    const Tournament& tournament = m_document.tournament();
    // Another Ringside may have added to the file since it was opened.
    if (std::ranges::any_of(analysis.ratings, [&](const Rating& rating) {
            return rating.entrant >= std::ssize(tournament.entrants());
        })) {
        m_ratings->showMessage(tr("The file has changed. Open it again."));
        return;
    }
    std::vector<IntervalPlot::Row> rows;
    for (auto rating = analysis.ratings.begin();
         rating != analysis.ratings.end() && !tournament.results().empty(); ++rating) {
        QStringList remarks{ratingNote(*rating).label};
        if (remarks.first().isEmpty() && rating + 1 != analysis.ratings.end() &&
            rating[1].group == rating->group)
            remarks << tr("%1 chance of being stronger than the next bot")
                           .arg(capitalised(percentText(std::min(rating->betterThanNext, 0.999))));
        if (analysis.ratings.back().group > 0)
            remarks.prepend(tr("Group %1.").arg(rating->group + 1));
        rows.push_back({rating->entrant, tournament.nameOf(rating->entrant), rating->elo, rating->margin,
                        QString("%L1 ± %L2").arg(qRound(rating->elo)).arg(qCeil(rating->margin)),
                        remarks.join(u' ').simplified()});
    }
    m_ratings->showFigures(ratingsSentence(tournament, analysis), std::move(rows), false,
                           ratingsReport(tournament, analysis));
    m_cycles->setText(cyclesSentence(tournament, analysis));
}

void AnalysisPanel::startOdds() {
    m_odds->showProgress({}, 0, 0);
    m_simulating.start([this, path = m_document.path(), plan = OddsPlan{m_runs->value()},
                        runOptions = RunOptions{defaultJobs(), m_document.isolation()}](
                           const BackgroundJob::Context& context) {
        const Odds odds =
            computeAndStoreOdds(path, plan, runOptions, context.stop,
                                [&](bool isSampling, int done, int total) {
                                    if (done % (total / 200 + 1) == 0)
                                        context.post([=, this] {
                                            m_odds->showProgress(
                                                isSampling ? tr("Playing sample matches for each pair: %p%")
                                                           : tr("Simulating: %p%"),
                                                done, total);
                                        });
                                })
                .odds;
        context.post([this, odds] { m_document.takeOdds(odds); });
    });
}

void AnalysisPanel::showOdds() {
    const Tournament& tournament = m_document.tournament();
    const Odds* odds = tournament.odds();
    m_startOdds->setEnabled(tournament.schedule() && !tournament.seatsPerson());
    if (!odds) {
        m_odds->showMessage(tournament.seatsPerson()
                                ? tr("A tournament with a human player cannot be simulated.")
                                : tr("Ringside can simulate this tournament many times with different random "
                                     "seeds, to estimate each bot's chance of winning."));
        return;
    }
    const std::shared_ptr<const Report> report = oddsReport(tournament, *odds);
    std::vector<IntervalPlot::Row> rows;
    for (int row = 0; row < report->rowCount(); ++row) {
        const EntrantOdds& chances =
            *std::ranges::find(odds->chances, report->subject(row).entrant.value(), &EntrantOdds::entrant);
        QString remark = chances.bestPlace == chances.worstPlace
                             ? tr("Usually rank %1").arg(chances.bestPlace)
                             : tr("Usually rank %1 to %2").arg(chances.bestPlace).arg(chances.worstPlace);
        if (gradesDependOnPlay(tournament) && !tournament.rules().isContest())
            remark += ", " + tr("grade %1").arg(locale().toString(chances.expectedGrade, 'f', 2));
        if (const auto rank = std::ranges::find(report->columns(), QString("real_rank"), &Column::key);
            tournament.isFinished())
            remark +=
                ". " +
                tr("Actual: %1")
                    .arg(plainText(report->cell(row, static_cast<int>(rank - report->columns().begin()))));
        rows.push_back({chances.entrant, tournament.nameOf(chances.entrant), chances.champion,
                        chances.championError,
                        tr("%1 ± %2%")
                            .arg(locale().toString(100 * chances.champion, 'f', 1),
                                 locale().toString(std::max(100 * chances.championError, 0.1), 'f', 1)),
                        remark});
    }
    m_odds->hideGrades(tournament.rules().isContest());
    m_odds->showFigures(oddsSentence(tournament, *odds), std::move(rows), true, report);
}

} // namespace ringside
