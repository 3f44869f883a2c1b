#include "window/presentation/PointsBoard.h"

#include "document/Document.h"
#include "formats/Points.h"
#include "models/ReportModel.h"
#include "views/Theme.h"

#include <QPainter>

namespace ringside {

PointsBoard::PointsBoard(Document& document, int stage, QWidget* parent)
    : QWidget(parent), m_document(document), m_stage(stage) {
    setObjectName("pointsBoard");
    setAccessibleName(tr("Standings"));
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

bool PointsBoard::suits(const Document& document, int stage) {
    const Format& format = *document.tournament().rules().stage(stage).format;
    return !format.seatsEveryoneTogether() && !format.figures().empty() &&
           format.figures().front().key == Points::column().key;
}

void PointsBoard::paintEvent(QPaintEvent* /*event*/) {
    constexpr int maxRows = 20;
    const Tournament& tournament = m_document.tournament();
    std::vector<Standing> standings =
        tournament.stage(m_stage) ? tournament.stage(m_stage)->standings() : std::vector<Standing>();
    std::erase_if(standings, [](const Standing& place) { return !place.isContender; });
    std::ranges::stable_sort(standings, {}, &Standing::rank);
    standings.resize(std::min<std::size_t>(standings.size(), maxRows));
    const bool isByScore = ranksByScore(tournament.rules().stage(m_stage).settings);
    const Colours colours(palette());
    const double line = std::min(height() / (static_cast<double>(standings.size()) + 1), width() / 6.5);
    const double pixels = std::min(line * 0.55, width() / 15.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(font(), pixels * 0.8));
    painter.setPen(colours.quiet);
    QRectF row(0, 0, width() - 8, line);
    drawElided(painter, row, Qt::AlignRight, isByScore ? tr("Score") : Points::column().title);
    for (const Standing& place : standings) {
        row.translate(0, line);
        painter.fillRect(row.adjusted(0, 1, 8, -1),
                         mixed(colours.base, colours.accent,
                               place.rank == 1 && !tournament.results().empty() ? 0.22 : 0.06));
        painter.setFont(sizedFont(font(), pixels));
        painter.setPen(colours.quiet);
        drawShrunk(painter, {0, row.top(), 1.7 * pixels, line}, Qt::AlignRight,
                   locale().toString(place.rank));
        painter.setPen(colours.text);
        drawElided(painter, row.adjusted(2.3 * pixels, 0, -3.6 * pixels, 0), Qt::AlignLeft,
                   tournament.nameOf(place.entrant));
        painter.setFont(sizedFont(font(), pixels, true));
        const Cell figure = isByScore ? tournament.rules().scoreCell(tournament.tallyOf(place.entrant).score)
                                      : place.figures.front();
        drawShrunk(painter, row.adjusted(row.width() - 3.4 * pixels, 0, 0, 0), Qt::AlignRight,
                   shownText(figure));
    }
}

} // namespace ringside
