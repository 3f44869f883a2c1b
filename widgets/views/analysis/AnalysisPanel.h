#pragma once

#include "document/BackgroundJob.h"

#include <QTabWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace ringside {

struct Analysis;
class Document;
class FigurePage;

/// Who is really best: ratings, the cross table with its cycles, and the odds. All are worked out off the GUI
/// thread.
class AnalysisPanel : public QTabWidget {
    Q_OBJECT
public:
    explicit AnalysisPanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void analyseIfStale();
    void showRatings(const Analysis& analysis);
    void startOdds();
    void showOdds();

    Document& m_document;
    FigurePage* m_ratings;
    QLabel* m_cycles;
    FigurePage* m_odds;
    QSpinBox* m_runs;
    QPushButton* m_startOdds;
    bool m_isStale = true;
    BackgroundJob m_analysing;
    BackgroundJob m_simulating;
};

} // namespace ringside
