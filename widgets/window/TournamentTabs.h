#pragma once

#include <QTabWidget>

namespace ringside {

class Document;
class EntrantReview;

/// The centre of the window: the format's picture, the matches, the entrants and the grades.
class TournamentTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit TournamentTabs(Document& document, QWidget* parent = nullptr);

    void reviewWarnings();

private:
    void addStages(Document& document);
    void addEntrants(Document& document);

    EntrantReview* m_review;
};

} // namespace ringside
