#include "window/panels/StandingsPanel.h"

#include "document/Document.h"
#include "export/Tables.h"
#include "views/ReportTable.h"
#include "views/Theme.h"
#include "window/FormatPictures.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace ringside {

StandingsPanel::StandingsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_terms(new QComboBox),
      m_champions(plainLabel()),
      m_table(new ReportTable("standings", tr("Standings"))) {
    m_terms->setObjectName("terms");
    m_terms->setAccessibleName(tr("Semester"));
    m_terms->addItem(tr("All semesters"));
    for (const QString& term : termsOf(document.tournament()))
        m_terms->addItem(term, term);
    m_champions->setObjectName("champions");
    m_table->setEmptyText(tr("The standings appear once the bots have been tested."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_terms);
    layout->addWidget(m_champions);
    layout->addWidget(m_table, 1);
    m_terms->setVisible(m_terms->count() > 1);

    m_table->follow(document.selection());
    connect(&document, &Document::changed, this, &StandingsPanel::showStandings);
    connect(m_terms, &QComboBox::currentIndexChanged, this, &StandingsPanel::showStandings);
    showStandings();
}

void StandingsPanel::showStandings() {
    const QString term = m_terms->currentData().toString();
    m_table->setReport(termStandingsReport(m_document.tournament(), term));
    QStringList hidden = minorStandingColumns(m_document.tournament().rules()) << "term" << "term_rank";
    // It says who has left.
    if (std::ranges::any_of(m_document.tournament().entrants(), [](const Entrant& entrant) {
            return entrant.absence != Absence::None && !entrant.isSuperseded();
        })) {
        hidden.removeAll("note");
        hidden << "expected";
    }
    if (std::exchange(m_hiddenColumns, hidden) != hidden)
        m_table->setHiddenColumns(hidden);
    QStringList champions;
    for (const Entrant& entrant : m_document.tournament().entrants()) {
        if (entrant.termRank == 1 && (term.isEmpty() || entrant.term == term))
            champions << entrant.name;
    }
    showNote(*m_champions,
             champions.isEmpty() ? QString() : tr("Semester champions: %1").arg(champions.join(", ")),
             Colours(palette()).gold);
}

} // namespace ringside
