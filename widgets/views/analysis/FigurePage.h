#pragma once

#include "views/analysis/IntervalPlot.h"

class QHBoxLayout;
class QLabel;
class QProgressBar;

namespace ringside {

class Report;
class ReportTable;

/// A sentence in plain words, over its figures as a picture or as a table, and the progress of working them
/// out.
class FigurePage : public QWidget {
    Q_OBJECT
public:
    /// `name` starts the names of its parts.
    FigurePage(const QString& name, const QString& title, Selection& selection, QWidget* parent = nullptr);

    void addControl(QWidget* control);
    void showFigures(const QString& sentence, std::vector<IntervalPlot::Row> rows, bool areShares,
                     std::shared_ptr<const Report> report);
    /// In place of any figures.
    void showMessage(const QString& message) { showFigures(message, {}, false, nullptr); }
    /// With a `total` of 0, for work of no known length.
    void showProgress(const QString& format, int done, int total);
    void hideProgress();

    void hideGrades(bool areHidden);

signals:
    void cancelled();

private:
    QLabel* m_sentence;
    QHBoxLayout* m_controls;
    QWidget* m_working;
    QProgressBar* m_progress;
    IntervalPlot* m_plot;
    ReportTable* m_table;
};

} // namespace ringside
