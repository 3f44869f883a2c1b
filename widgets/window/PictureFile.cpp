#include "window/PictureFile.h"

#include "actions/ExportFiles.h"
#include "course/Aliases.h"
#include "document/Document.h"
#include "export/MatchLog.h"
#include "views/Theme.h"
#include "views/analysis/IntervalPlot.h"
#include "views/bracket/BracketScene.h"
#include "views/grid/GridPanel.h"
#include "views/ladder/LadderView.h"
#include "window/FormatPictures.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ringside {
namespace {

class PictureFile {
    Q_DECLARE_TR_FUNCTIONS(ringside::PictureFile)
};

QPicture recorded(const QSize& size, const std::function<void(QPainter&)>& paint) {
    QPicture picture;
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(QRect(QPoint(), size), lightPalette().base());
    paint(painter);
    painter.end();
    picture.setBoundingRect({QPoint(), size});
    return picture;
}

QPicture pictureOfBracket(const Tournament& tournament, int stage) {
    BracketScene scene(tournament, stage, nullptr);
    scene.reload(QApplication::font(), lightPalette());
    scene.show({1, std::max(scene.lastTier(), 1)}, 1.5);
    const QSize size = scene.sceneRect().size().toSize();
    return recorded(size, [&](QPainter& painter) { scene.render(&painter, QRectF(QPointF(), size)); });
}

QPicture pictureOfWidget(std::unique_ptr<QWidget> widget) {
    widget->setAttribute(Qt::WA_DontShowOnScreen);
    widget->setPalette(lightPalette());
    widget->resize(1100, widget->minimumHeight() > 0 ? widget->minimumHeight() * 3 / 2 : 700);
    widget->show();
    if (auto* grid = qobject_cast<GridPanel*>(widget.get()))
        grid->showWhole();
    return recorded(widget->size(),
                    [&](QPainter& painter) { widget->render(&painter, {}, {}, QWidget::DrawChildren); });
}

void playOn(QPaintDevice& device, const QPicture& picture, double scale = 1) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, picture);
}

} // namespace

std::vector<Keyword> picturesOf(Document& document, bool usesAliases) {
    std::vector<Keyword> pictures;
    const Format& format = *document.tournament().rules().format;
    if (!document.tournament().schedule())
        return pictures;
    const int stages = document.tournament().rules().stageCount();
    for (int stage = 0; stage < stages && document.tournament().stage(stage); ++stage) {
        if (const FormatPicture picture = formatPicture(format, stage); picture.createBare)
            pictures.push_back(
                {stages == 1 ? format.name() : QString("stage-%1").arg(stage + 1), picture.title});
    }
    if (stages == 1 && !format.hasBaselines() && format.name() != u"round-robin" &&
        !document.tournament().results().empty())
        pictures.push_back({"cross-table", GridPanel::tr("Crosstable")});
    // A live match has only the real names.
    if ((document.selection().record() || !usesAliases) && document.selection().replay().turn() >= 0)
        pictures.push_back({"turn", PictureFile::tr("Current Replay Position")});
    return pictures;
}

QPicture drawPicture(Document& document, const QString& key, bool usesAliases) {
    std::optional<Document> aliased;
    Document& shown =
        usesAliases ? aliased.emplace(document.path(), withAliases(document.tournament())) : document;
    if (key == u"cross-table")
        return pictureOfWidget(std::unique_ptr<QWidget>(GridPanel::crossTable(shown, 0)));
    if (key != u"turn") {
        const int stage = key.startsWith("stage-") ? key.section(u'-', 1).toInt() - 1 : 0;
        std::unique_ptr<QWidget> widget(pictureForAudience(shown, stage));
        if (widget->findChild<BracketScene*>())
            return pictureOfBracket(shown.tournament(), stage);
        return pictureOfWidget(widget->findChild<LadderView*>() ? std::make_unique<LadderView>(shown, stage)
                                                                : std::move(widget));
    }
    if (const MatchRecord* record = document.selection().record(); aliased && record) {
        Replay& replay = aliased->selection().replay();
        replay.load(transcriptOf(shown.tournament().rulesAt(record->result.slot.number),
                                 shown.tournament().namesIn(record->result), withoutBotText(*record),
                                 document.selection().playthrough()),
                    Replay::At::Start);
        replay.seek(document.selection().replay().turn());
    }
    return pictureOfWidget(std::unique_ptr<QWidget>(gamePicture(shown)));
}

QPicture drawPlot(Document& document, const IntervalPlot& plot, bool usesAliases) {
    std::vector<IntervalPlot::Row> rows = plot.rows();
    const QStringList aliases = aliasesOf(document.tournament());
    for (IntervalPlot::Row& row : rows)
        row.name = usesAliases ? aliases[row.entrant] : row.name;
    Selection nothing({}, document.tournament());
    auto copy = std::make_unique<IntervalPlot>(nothing);
    copy->setRows(std::move(rows), plot.areShares());
    return pictureOfWidget(std::move(copy));
}

void savePicture(const QPicture& picture, const QString& path) {
    const QSize size = picture.boundingRect().size();
    const QString suffix = QFileInfo(path).suffix().toLower();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle(QFileInfo(path).completeBaseName().toHtmlEscaped());
        svg.setDescription("Ringside");
        svg.setResolution(picture.logicalDpiX());
        svg.setViewBox(QRect(QPoint(), size));
        svg.setSize(size);
        playOn(svg, picture);
    } else if (suffix == u"pdf") {
        // A page may be 200 inches long at most.
        const double inches =
            std::min(1.0 / picture.logicalDpiX(), 199.0 / std::max(size.width(), size.height()));
        QPdfWriter pdf(&buffer);
        pdf.setTitle(QFileInfo(path).completeBaseName());
        pdf.setResolution(picture.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(size) * inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        playOn(pdf, picture, inches * picture.logicalDpiX());
    } else if (suffix == u"png") {
        // Twice as sharp as the screen, as far as Qt can paint it.
        const double scale = std::min({2.0, 32'000.0 / std::max(size.width(), size.height()),
                                       std::sqrt(1e8 / size.width() / size.height())});
        QImage image(size * scale, QImage::Format_RGB32);
        image.fill(Qt::white);
        playOn(image, picture, scale);
        if (!image.save(&buffer, "png"))
            throw Error(
                PictureFile::tr("There is not enough memory for a PNG. Save the image as SVG or PDF."));
    } else {
        throw Error(PictureFile::tr("The file name must end with .svg, .png or .pdf."));
    }
    writeWholeFile(path, buffer.data());
}

} // namespace ringside
