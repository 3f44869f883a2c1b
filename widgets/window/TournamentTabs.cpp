#include "window/TournamentTabs.h"

#include "course/Grades.h"
#include "document/Document.h"
#include "export/MatchesTable.h"
#include "export/Tables.h"
#include "views/EntrantReview.h"
#include "views/ReportTable.h"
#include "views/analysis/AnalysisPanel.h"
#include "views/replay/MatchPanel.h"
#include "window/FormatPictures.h"
#include "window/panels/GradesPanel.h"

namespace ringside {
TournamentTabs::TournamentTabs(Document& document, QWidget* parent)
    : QTabWidget(parent), m_review(new EntrantReview) {
    setDocumentMode(true);
    addStages(document);

    auto* matches = new ReportTable("matches", tr("Matches"));
    const auto showMatches = [matches, &document] {
        matches->setReport(matchesReport(document.tournament()));
    };
    matches->setEmptyText(tr("No match has been played yet. Press Run."));
    matches->follow(document.selection());
    connect(&document, &Document::changed, matches, showMatches);
    showMatches();
    if (showsMatchOnStage(document.tournament())) {
        const int stage = addTab(new MatchPanel(document, MatchPanel::Shape::Stage), tr("Table"));
        connect(matches, &ReportTable::opened, &document.selection(), &Selection::opened);
        connect(&document.selection(), &Selection::opened, this, [this, stage] { setCurrentIndex(stage); });
        connect(&document.person(), &WindowHumanInput::promptChanged, this, [this, stage, &document] {
            if (document.person().prompt())
                setCurrentIndex(stage);
        });
    }
    addTab(matches, tr("Matches"));

    addEntrants(document);
    addTab(new AnalysisPanel(document), tr("Analysis"));
    const int grades = addTab(new GradesPanel(document), tr("Grades"));
    const auto offerGrades = [this, grades, &document] {
        setTabVisible(grades, showsGrades(document.tournament()));
    };
    connect(&document, &Document::changed, this, offerGrades);
    offerGrades();
}

void TournamentTabs::addStages(Document& document) {
    const Rules& rules = document.tournament().rules();
    for (int stage = 0; stage < rules.stageCount(); ++stage) {
        if (const FormatPicture picture = formatPicture(*rules.format, stage); picture.create)
            addTab(picture.create(document, stage), picture.title);
    }
    // Whoever is watching the latest stage goes on to the next.
    setCurrentIndex(latestStage(document.tournament()));
    connect(&document, &Document::changed, this,
            [this, &document, watched = latestStage(document.tournament())]() mutable {
                if (currentIndex() == std::exchange(watched, latestStage(document.tournament())))
                    setCurrentIndex(watched);
            });
}

void TournamentTabs::addEntrants(Document& document) {
    const int tab = addTab(m_review, {});
    const auto showEntrants = [this, tab, &document] {
        const Tournament& tournament = document.tournament();
        m_review->setAdmitsAll(tournament.rules().settings.text("admit") == u"all");
        m_review->setEntrants(tournament.entrants(), tournament.imports());
        m_review->setDecidable(!tournament.hasBegun() && tournament.isChecked() &&
                               document.state() == Document::State::Idle);
        const auto isLeftOut = [&](const Entrant& entrant) {
            return entrant.isChecked && !entrant.isSuperseded() &&
                   (!tournament.plays(entrant) || entrant.absence != Absence::None);
        };
        const auto leftOut = std::ranges::count_if(tournament.entrants(), isLeftOut);
        setTabText(tab, leftOut == 0 ? tr("Bots")
                                     : tr("Bots (%Ln not playing)", nullptr, static_cast<int>(leftOut)));
    };
    Selection& selection = document.selection();
    connect(&document, &Document::changed, this, showEntrants);
    connect(&document, &Document::stateChanged, this, showEntrants);
    connect(m_review, &EntrantReview::decided, &document, &Document::decide);
    connect(m_review, &EntrantReview::picked, &selection, &Selection::select);
    connect(&selection, &Selection::changed, this,
            [this, &selection] { m_review->showEntrant(selection.subject().entrant); });
    showEntrants();
}

void TournamentTabs::reviewWarnings() {
    setCurrentWidget(m_review);
    m_review->showFirst(Status::Warning);
}

} // namespace ringside
