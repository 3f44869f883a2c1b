#include "window/StartPage.h"

#include "document/Examples.h"
#include "models/ReportModel.h"
#include "views/GamePictures.h"
#include "views/Theme.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace ringside {
namespace {

/// A card with an icon, a title and a sentence.
class StartButton : public QPushButton {
public:
    StartButton(const QString& name, const QString& iconName, const QString& title,
                const QString& description)
        : QPushButton(title) {
        // So that Enter presses it.
        setAutoDefault(true);
        setObjectName(name);
        setIcon(ringside::icon(iconName));
        setAccessibleDescription(description);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(4 * fontMetrics().height() + 10);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours(palette());
        const bool isMain = objectName() == u"startNew";
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(mixed(colours.base, colours.accent, isMain || underMouse() ? 0.8 : 0.2));
        painter.setBrush(
            mixed(colours.base, colours.accent, (isMain ? 0.14 : 0.04) + (underMouse() ? 0.08 : 0)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        icon().paint(&painter, {14, (height() - 36) / 2, 36, 36});

        QRect words = rect().adjusted(64, 0, -8, 0);
        const int below =
            std::min(fontMetrics().boundingRect(words, Qt::TextWordWrap, accessibleDescription()).height(),
                     3 * fontMetrics().height());
        const int line = fontMetrics().height() + 3;
        words.setTop((height() - line - below) / 2);
        painter.setPen(colours.quiet);
        painter.drawText(words.adjusted(0, line, 0, 0), Qt::TextWordWrap, accessibleDescription());
        painter.setPen(colours.text);
        painter.setFont(sizedFont(font(), QFontInfo(font()).pixelSize() * 1.15, true));
        drawShrunk(painter, QRect(words.topLeft(), QSize(words.width(), line)), Qt::AlignLeft, text());
    }
};

} // namespace

StartPage::StartPage(QWidget* parent) : QWidget(parent), m_recent(new QListWidget) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(tr("Recent tournaments"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_recent->setSpacing(3);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto open = [this](const QListWidgetItem* item) {
        if (item->flags().testFlag(Qt::ItemIsEnabled))
            emit fileChosen(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, open);
    connect(m_recent, &QListWidget::itemActivated, this, open);

    auto* logo = new QLabel;
    logo->setPixmap(icon("ringside").pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* title = new QGridLayout;
    title->setHorizontalSpacing(16);
    title->addWidget(logo, 0, 0, 2, 1);
    title->addWidget(headingLabel(tr("Ringside"), 2.6), 0, 1);
    title->addWidget(
        plainLabel(tr("Tournaments for game-playing programs. Drop a folder of bots here to start one.")), 1,
        1);
    title->setColumnStretch(1, 1);

    const auto column = [this](const QString& heading, const QList<QWidget*>& parts) {
        auto* layout = new QVBoxLayout;
        layout->setSpacing(10);
        layout->addWidget(headingLabel(heading, 1.2));
        for (QWidget* part : parts)
            layout->addWidget(part, part == m_recent ? 1 : 0);
        layout->addStretch();
        return layout;
    };
    const auto button = [this](const QString& name, const QString& iconName, const QString& text,
                               const QString& description, void (StartPage::*signal)()) {
        QPushButton* made = new StartButton(name, iconName, text, description);
        connect(made, &QPushButton::clicked, this, signal);
        return made;
    };
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(20);
    grid->addLayout(title, 1, 1, 1, 3);
    grid->addLayout(
        column(tr("Start"),
               {button("startNew", "new", tr("New tournament"),
                       tr("From a folder of bots, or a download from Canvas, Moodle or another LMS."),
                       &StartPage::newRequested),
                button("startOpen", "open", tr("Open"), tr("Continue a tournament, or view its results."),
                       &StartPage::openRequested)}),
        2, 1);
    grid->addLayout(
        column(tr("Writing a bot"),
               {button("startBot", "new", tr("New bot"),
                       tr("Create a working starter bot, in any of eight languages."),
                       &StartPage::newBotRequested),
                button("startPractice", "run", tr("Practice match"),
                       tr("See what your bot does, and why it crashes."), &StartPage::practiceRequested)}),
        2, 2);
    grid->addLayout(column(tr("Recent"), {m_recent}), 2, 3);
    grid->addLayout(createExamples(), 3, 1, 1, 3);
    for (int index = 0; const int stretch : {1, 8, 8, 8, 1})
        grid->setColumnStretch(index++, stretch);
    for (int row = 0; const int stretch : {2, 0, 0, 0, 3})
        grid->setRowStretch(row++, stretch);
}

QLayout* StartPage::createExamples() {
    constexpr int inRow = 3;
    auto* examples = new QGridLayout;
    examples->setHorizontalSpacing(20);
    examples->setVerticalSpacing(10);
    examples->addWidget(headingLabel(tr("Examples, and your own game"), 1.2), 0, 0);
    int count = 0;
    const auto add = [&](const QString& name, const QString& iconName, const QString& title,
                         const QString& description) {
        QPushButton* button = new StartButton(name, iconName, title, description);
        examples->addWidget(button, 1 + count / inRow, count % inRow);
        examples->setColumnStretch(count++ % inRow, 1);
        return button;
    };
    for (const Example& example : Example::all())
        connect(add("example-" + example.game, gameIcon(example.game), example.title, example.description),
                &QPushButton::clicked, this, [this, example] { emit exampleChosen(example); });
    connect(add("startGame", "code", tr("New game"),
                tr("Write your own game in Python, starting from tic-tac-toe.")),
            &QPushButton::clicked, this, &StartPage::newGameRequested);
    return examples;
}

void StartPage::setRecentFiles(const QStringList& paths) {
    m_recent->clear();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* item =
            new QListWidgetItem(icon("trophy"), file.completeBaseName() + u'\n' + file.path(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(path));
    }
    if (paths.isEmpty()) {
        m_recent->addItem(tr("Your tournaments will be listed here."));
        m_recent->item(0)->setFlags(Qt::NoItemFlags);
    }
}

} // namespace ringside
