#include "window/StartPage.h"

#include "document/Examples.h"
#include "models/ReportModel.h"
#include "views/GamePictures.h"
#include "views/Theme.h"

#include <QCommandLinkButton>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>

namespace ringside {
namespace {

/// Qt's own shows no sign of the keyboard's focus.
class StartButton : public QCommandLinkButton {
public:
    using QCommandLinkButton::QCommandLinkButton;

protected:
    void paintEvent(QPaintEvent* event) override {
        QCommandLinkButton::paintEvent(event);
        if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Colours(palette()).accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
    }
};

QCommandLinkButton* startButton(const QString& name, const QString& iconName, const QString& title,
                                const QString& description) {
    auto* button = new StartButton(title, description);
    // So that Enter presses it.
    button->setAutoDefault(true);
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setIconSize({32, 32});
    button->setCursor(Qt::PointingHandCursor);
    button->setFixedHeight(4 * button->fontMetrics().height() + 6);
    return button;
}

} // namespace

StartPage::StartPage(QWidget* parent) : QWidget(parent), m_recent(new QListWidget) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(tr("Recent tournaments"));
    m_recent->setFrameShape(QFrame::NoFrame);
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

    auto* recent = new QVBoxLayout;
    recent->addWidget(headingLabel(tr("Recent"), 1.2));
    recent->addWidget(m_recent);
    recent->addWidget(headingLabel(tr("Writing a bot"), 1.2));
    auto* newBot = startButton("startBot", "new", tr("New bot"),
                               tr("Create a working starter bot, in any of six languages."));
    auto* practice = startButton("startPractice", "run", tr("Practice match"),
                                 tr("See what your bot does, and why it crashes."));
    connect(newBot, &QPushButton::clicked, this, &StartPage::newBotRequested);
    connect(practice, &QPushButton::clicked, this, &StartPage::practiceRequested);
    recent->addWidget(newBot);
    recent->addWidget(practice);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(36);
    grid->setVerticalSpacing(24);
    grid->addLayout(title, 1, 1, 1, 2);
    grid->addLayout(createChoices(), 2, 1);
    grid->addLayout(recent, 2, 2);
    for (int column = 0; const int stretch : {2, 6, 5, 2})
        grid->setColumnStretch(column++, stretch);
    for (int row = 0; const int stretch : {1, 0, 5, 1})
        grid->setRowStretch(row++, stretch);
}

QLayout* StartPage::createChoices() {
    auto* choices = new QVBoxLayout;
    choices->setSpacing(4);
    choices->addWidget(headingLabel(tr("Start"), 1.2));
    auto* create = startButton(
        "startNew", "new", tr("New tournament"),
        tr("From a folder of bots, or a download from Canvas, Moodle, Blackboard or Gradescope."));
    auto* open =
        startButton("startOpen", "open", tr("Open"), tr("Continue a tournament, or view its results."));
    connect(create, &QPushButton::clicked, this, &StartPage::newRequested);
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    choices->addWidget(create);
    choices->addWidget(open);
    choices->addSpacing(16);
    choices->addWidget(headingLabel(tr("Examples"), 1.2));
    for (const Example& example : Example::all()) {
        auto* button = startButton("example-" + example.game, gameIcon(findGame(example.game)), example.title,
                                   example.description);
        connect(button, &QPushButton::clicked, this, [this, example] { emit exampleChosen(example); });
        choices->addWidget(button);
    }
    choices->addStretch();
    return choices;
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
