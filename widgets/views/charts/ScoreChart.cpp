#include "views/charts/ScoreChart.h"

#include "document/Replay.h"
#include "views/Theme.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <QValueAxis>

#include <cmath>

namespace ringside {
namespace {

/// A seat's scores, thinned to about `maxPoints`.
QList<QPointF> scorePoints(const Transcript& transcript, int seat, int maxPoints) {
    QList<QPointF> points;
    const int last = transcript.turnCount() - 1;
    const int stride = last / maxPoints + 1;
    for (int turn = 0; turn < last + stride; turn += stride) {
        if (const std::optional<Score> score = transcript.scoreAfter(std::min(turn, last), seat))
            points.emplace_back(transcript.turnNumber(std::min(turn, last)),
                                static_cast<double>(*score) / transcript.scoreScale());
    }
    return points;
}

/// Labels `axis` at round whole numbers, about `ticks` of them.
void setRoundRange(QValueAxis& axis, double lowest, double highest, int ticks) {
    highest = std::max(highest, lowest + 1);
    const double rough = std::max((highest - lowest) / ticks, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const std::array steps{1.0, 2.0, 5.0, 10.0};
    const double interval = power * *std::ranges::lower_bound(steps, rough / power);
    // Fixed ticks while the range changes: the old interval could make billions of them.
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(lowest, highest);
    axis.setTickInterval(interval);
    axis.setTickType(QValueAxis::TicksDynamic);
    axis.setLabelFormat(highest < 1e7 ? "%.0f" : "%.1e");
}

} // namespace

ScoreChart::ScoreChart(Replay& replay, QWidget* parent)
    : QWidget(parent),
      m_replay(replay),
      m_chart(new QChart),
      m_view(new QChartView(m_chart)),
      m_turns(new QValueAxis),
      m_scores(new QValueAxis),
      m_marker(new QWidget(m_view)) {
    setObjectName("scoreChart");
    m_view->setAccessibleName(tr("Scores over the match"));
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->installEventFilter(this);
    m_chart->addAxis(m_turns, Qt::AlignBottom);
    m_chart->addAxis(m_scores, Qt::AlignLeft);
    m_chart->setMargins({0, 2, 8, 0});
    m_chart->setBackgroundRoundness(0);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->legend()->setContentsMargins(0, 0, 0, 0);
    m_chart->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    m_marker->setAutoFillBackground(true);
    m_marker->setBackgroundRole(QPalette::Text);
    m_marker->setAttribute(Qt::WA_TransparentForMouseEvents);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    connect(&replay, &Replay::transcriptChanged, this, &ScoreChart::plot);
    connect(&replay, &Replay::turnChanged, this, &ScoreChart::placeMarker);
    connect(m_chart, &QChart::plotAreaChanged, this, &ScoreChart::placeMarker);
}

void ScoreChart::showEvent(QShowEvent* /*event*/) {
    if (m_isStale)
        plot();
}

void ScoreChart::plot() {
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    const Colours colours(palette());
    m_chart->removeAllSeries();
    m_chart->setBackgroundBrush(colours.base);
    m_chart->legend()->setLabelColor(colours.text);
    for (QValueAxis* axis : {m_turns, m_scores}) {
        axis->setLabelsColor(colours.quiet);
        axis->setLinePenColor(colours.line);
        axis->setGridLineColor(mixed(colours.base, colours.text, 0.1));
        axis->setTruncateLabels(false);
    }
    if (m_replay.turnCount() == 0)
        return;

    const Transcript& transcript = *m_replay.transcript();
    const int seats = static_cast<int>(transcript.names().size());
    double lowest = std::numeric_limits<double>::max();
    double highest = 0;
    for (int seat = 0; seat < seats; ++seat) {
        auto* series = new QLineSeries;
        series->setName(transcript.names()[seat].toHtmlEscaped());
        series->setPen(QPen(colours.seat(seat), 2, static_cast<Qt::PenStyle>(Qt::SolidLine + seat % 3)));
        series->replace(scorePoints(transcript, seat, std::clamp(4000 / seats, 50, 400)));
        for (const QPointF& point : series->points()) {
            lowest = std::min(lowest, point.y());
            highest = std::max(highest, point.y());
        }
        m_chart->addSeries(series);
        series->attachAxis(m_turns);
        series->attachAxis(m_scores);
    }
    m_chart->legend()->setVisible(seats <= 2);
    setRoundRange(*m_turns, transcript.turnNumber(0), transcript.turnNumber(transcript.turnCount() - 1), 5);
    lowest = lowest > highest * 0.8 && lowest <= highest ? lowest : std::min(lowest, 0.0);
    setRoundRange(*m_scores, lowest, highest + (highest - lowest) * 0.05, 4);
    placeMarker();
}

QPoint ScoreChart::positionOf(int turn) const {
    const QRectF area = m_chart->plotArea();
    const double share = static_cast<double>(turn) / std::max(m_replay.turnCount() - 1, 1);
    return m_view->mapFromScene(area.left() + share * area.width(), area.top());
}

void ScoreChart::placeMarker() {
    m_marker->setVisible(m_replay.turn() >= 0);
    m_marker->setGeometry({positionOf(m_replay.turn()), QSize(1, qRound(m_chart->plotArea().height()))});
}

bool ScoreChart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        plot();
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->buttons().testFlag(Qt::LeftButton)) {
        const QRectF area = m_chart->plotArea();
        const double share =
            (m_view->mapToScene(mouse->pos()).x() - area.left()) / std::max(area.width(), 1.0);
        m_replay.seek(qRound(share * (m_replay.turnCount() - 1)));
    }
    return true;
}

} // namespace ringside
