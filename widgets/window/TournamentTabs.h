#pragma once

#include <QTabWidget>

namespace ringside {

class Document;
class ReportTable;

/// The centre of the window: the format's picture, the matches and the entrants.
class TournamentTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit TournamentTabs(Document& document, QWidget* parent = nullptr);
};

/// The standings, kept up to date and in step with the selection.
ReportTable* createStandings(Document& document);

} // namespace ringside
