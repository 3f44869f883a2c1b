#pragma once

#include <QWidget>

class QChart;
class QChartView;
class QValueAxis;

namespace ringside {

class Replay;

/// Every seat's score over a match. Clicking it moves the replay.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    explicit ScoreChart(Replay& replay, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {360, 190}; }
    QSize minimumSizeHint() const override { return {200, 110}; }
    /// Where a turn is, in the chart's viewport.
    QPoint positionOf(int turn) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void plot();
    void placeMarker();

    Replay& m_replay;
    QChart* m_chart;
    QChartView* m_view;
    QValueAxis* m_turns;
    QValueAxis* m_scores;
    QWidget* m_marker;
    bool m_isStale = true;
};

} // namespace ringside
