#include "window/PictureMenu.h"

#include "document/Document.h"
#include "views/Messages.h"
#include "views/analysis/IntervalPlot.h"
#include "window/PictureFile.h"

#include <QFileDialog>
#include <QSettings>

namespace ringside {

PictureMenu::PictureMenu(QWidget* parent) : QMenu(tr("Save &Image"), parent) {
    setEnabled(false);
    connect(this, &QMenu::aboutToShow, this, [this] {
        clear();
        for (const Keyword& picture : picturesOf(*m_document, QSettings().value("aliases").toBool()))
            addAction(picture.label + u'…', this, [this, picture] { choosePath(picture.key); });
        for (const IntervalPlot* plot : parentWidget()->findChildren<IntervalPlot*>())
            addAction(plot->accessibleName() + u'…', this, [this, name = plot->objectName()] {
                choosePath(name);
            })->setEnabled(!plot->rows().empty());
    });
    connect(&m_saving, &BackgroundJob::failed, this,
            [parent](const JobError& problem) { Messages::show(parent, problem); });
}

void PictureMenu::setDocument(Document* document) {
    m_document = document;
    setEnabled(document != nullptr);
}

void PictureMenu::choosePath(const QString& picture) {
    const QFileInfo tournament(m_document->path());
    auto* dialog =
        new QFileDialog(parentWidget(), tr("Save Image"),
                        tournament.dir().filePath(tournament.completeBaseName() + u'-' + picture + ".png"),
                        "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.left(3).toLower()); });
    connect(dialog, &QFileDialog::fileSelected, m_document, [this, picture](const QString& path) {
        const bool usesAliases = QSettings().value("aliases").toBool();
        const auto* plot = parentWidget()->findChild<IntervalPlot*>(picture);
        m_saving.start([this, path,
                        drawn = plot ? drawPlot(*m_document, *plot, usesAliases)
                                     : drawPicture(*m_document, picture, usesAliases)](
                           const BackgroundJob::Context& context) {
            savePicture(drawn, path);
            context.post([this, path] { emit saved(path); });
        });
    });
    dialog->open();
}

} // namespace ringside
