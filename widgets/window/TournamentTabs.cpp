#include "window/TournamentTabs.h"

#include "document/Document.h"
#include "reports/Tables.h"
#include "views/EntrantReview.h"
#include "views/Pictures.h"
#include "views/ReportTable.h"
#include "views/replay/MatchPanel.h"

namespace ringside {
namespace {

using ReportMaker = std::unique_ptr<Report> (*)(const Tournament&);

ReportTable* liveTable(const QString& name, const QString& title, Document& document,
                       ReportMaker makeReport) {
    auto* table = new ReportTable(name, title);
    Selection& selection = document.selection();
    const auto refresh = [table, makeReport, &document] {
        table->setReport(makeReport(document.tournament()));
    };
    QObject::connect(&document, &Document::changed, table, refresh);
    QObject::connect(table, &ReportTable::picked, &selection, &Selection::select);
    QObject::connect(&selection, &Selection::changed, table,
                     [table, &selection] { table->showSubject(selection.subject()); });
    refresh();
    return table;
}

} // namespace

TournamentTabs::TournamentTabs(Document& document, QWidget* parent) : QTabWidget(parent) {
    setDocumentMode(true);
    const FormatPicture picture = formatPicture(*document.tournament().rules().format);
    if (picture.create)
        addTab(picture.create(document), picture.title);
    ReportTable* matches = liveTable("matches", tr("Matches"), document, matchesReport);
    if (showsMatchOnStage(document.tournament())) {
        const int stage = addTab(new MatchPanel(document, MatchPanel::Shape::Stage), tr("Table"));
        connect(matches, &ReportTable::opened, this, [this, stage] { setCurrentIndex(stage); });
        connect(&document.person(), &PersonSeat::promptChanged, this, [this, stage, &document] {
            if (document.person().prompt())
                setCurrentIndex(stage);
        });
    }
    addTab(matches, tr("Matches"));

    auto* review = new EntrantReview;
    const int reviewTab = addTab(review, {});
    const auto showEntrants = [this, review, reviewTab, &document] {
        const Tournament& tournament = document.tournament();
        review->setEntrants(tournament.entrants());
        const std::size_t leftOut =
            tournament.isChecked()
                ? std::ranges::count_if(tournament.entrants(),
                                        [&](const Entrant& entrant) { return !tournament.plays(entrant); })
                : 0;
        setTabText(reviewTab, leftOut == 0 ? tr("Entrants") : tr("Entrants (%1 left out)").arg(leftOut));
    };
    Selection& selection = document.selection();
    connect(&document, &Document::changed, this, showEntrants);
    connect(review, &EntrantReview::picked, &selection, &Selection::select);
    connect(&selection, &Selection::changed, review,
            [review, &selection] { review->showEntrant(selection.subject().entrant); });
    showEntrants();
}

ReportTable* createStandings(Document& document) {
    ReportTable* table = liveTable("standings", TournamentTabs::tr("Standings"), document, standingsReport);
    table->setHiddenColumns(formatPicture(*document.tournament().rules().format).minorColumns);
    return table;
}

} // namespace ringside
