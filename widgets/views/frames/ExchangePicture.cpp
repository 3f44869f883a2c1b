#include "views/frames/ExchangePicture.h"

#include "document/Document.h"
#include "games/ExchangeTranscript.h"
#include "views/Theme.h"
#include "views/frames/FrameView.h"
#include "views/referee/RefereePicture.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace ringside {

ExchangePicture::ExchangePicture(Document& document, QWidget* parent) : QStackedWidget(parent) {
    Selection& selection = document.selection();
    auto* lines = new RefereePicture(document);
    auto* frames = new FrameView(selection.replay(), &document.person());
    auto* offer = new QWidget;
    QLabel* reason = plainLabel(tr("To save space, this match's pictures were not saved."));
    reason->setAlignment(Qt::AlignCenter);
    auto* make = new QPushButton(tr("Play Again to Show the &Pictures"));
    make->setObjectName("makeFrames");
    auto* layout = new QVBoxLayout(offer);
    layout->addStretch();
    layout->addWidget(reason);
    layout->addWidget(make, 0, Qt::AlignHCenter);
    layout->addStretch();
    for (QWidget* page : QWidgetList{lines, frames, offer})
        addWidget(page);

    const auto showPage = [=, this, &selection] {
        const auto* transcript =
            static_cast<const ExchangeTranscript*>(selection.replay().transcript().get());
        setCurrentWidget(transcript && transcript->hasFrames() ? static_cast<QWidget*>(frames) : lines);
        if (transcript && transcript->lacksFrames())
            setCurrentWidget(offer);
        make->setEnabled(true);
    };
    connect(&selection.replay(), &Replay::transcriptChanged, this, showPage);
    connect(&selection, &Selection::failed, this, showPage);
    connect(make, &QPushButton::clicked, this, [make, &document] {
        make->setEnabled(false);
        document.selection().makeFrames(document.isolation());
    });
    showPage();
}

} // namespace ringside
