#include "dialogs/wizard/PythonGamePage.h"

#include "actions/FindEntrants.h"
#include "actions/PracticeMatch.h"
#include "dialogs/PathField.h"
#include "document/TournamentDraft.h"
#include "export/MatchLog.h"
#include "games/python/PythonGame.h"
#include "games/python/ShippedGames.h"
#include "run/LoadGame.h"
#include "views/Messages.h"
#include "views/Theme.h"
#include "views/frames/FrameView.h"
#include "views/replay/ReplayBar.h"

#include <QDropEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace ringside {

PythonGamePage::PythonGamePage(TournamentDraft& draft)
    : m_draft(draft),
      m_source(new QWidget),
      m_path(new PathField("gamePath", QFileDialog::AcceptOpen, tr("Python files (*.py)"))),
      m_title(headingLabel({}, 1.3)),
      m_report(new QPlainTextEdit),
      m_outcome(plainLabel()),
      m_stage(new QVBoxLayout) {
    setTitle(tr("Python game"));
    setAcceptDrops(true);
    m_report->setObjectName("gameReport");
    m_report->setAccessibleName(tr("The game's rules, or why it does not work"));
    m_report->setReadOnly(true);
    m_report->setTabChangesFocus(true);
    m_report->setPlaceholderText(tr("To start from a working game, use File > New Game."));
    m_outcome->setObjectName("testOutcome");
    auto* reload = new QPushButton(tr("&Reload"));
    reload->setObjectName("reloadGame");
    reload->setAutoDefault(false);
    auto* label = new QLabel(tr("Game &file:"));
    label->setBuddy(m_path);
    auto* source = new QHBoxLayout(m_source);
    source->setContentsMargins({});
    source->addWidget(label);
    source->addWidget(m_path, 1);
    source->addWidget(reload);

    m_stage->addWidget(new FrameView(m_replay, nullptr), 1);
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_source, 0, 0, 1, 2);
    layout->addWidget(m_title, 1, 0);
    layout->addWidget(m_outcome, 1, 1);
    layout->addWidget(m_report, 2, 0);
    layout->addLayout(m_stage, 2, 1);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(2, 1);

    m_typing.setSingleShot(true);
    m_typing.setInterval(400);
    connect(&m_typing, &QTimer::timeout, this, &PythonGamePage::load);
    connect(reload, &QPushButton::clicked, this, &PythonGamePage::load);
    connect(m_path, &PathField::changed, this, [this] {
        m_draft.gamePath = m_path->path();
        forgetGame();
        m_typing.start();
    });
    connect(&m_loading, &BackgroundJob::failed, this, [this](const JobError& problem) {
        m_report->setPlainText(problem.message);
        showNote(*m_outcome, m_isLoaded ? tr("The test match failed.") : tr("The game could not be loaded."),
                 Colours(palette()).bad);
        if (problem.isMissingSandbox)
            Messages::show(this, problem, [this] {
                m_draft.isolation = Isolation::None;
                load();
            });
    });
}

void PythonGamePage::initializePage() {
    const QString path = m_draft.gamePath.value_or(QString());
    const bool isShipped = python::findShippedGame(path) != nullptr;
    setSubTitle(
        isShipped
            ? tr("This game comes with Ringside. It is written in Python, as your own can be.")
            : tr("Choose or drop your game's .py file, or its folder. Ringside tries it in a sandbox."));
    m_source->setVisible(!isShipped);
    if (const QSignalBlocker blocker(m_path); !isShipped)
        m_path->setPath(path);
    // An earlier tournament's game may be nowhere but in its file.
    if (python::isPythonGame(*m_draft.game) && python::originOf(*m_draft.game) == path)
        takeGame(*m_draft.game);
    else
        load();
}

void PythonGamePage::forgetGame() {
    m_loading.cancel();
    m_typing.stop();
    m_isLoaded = false;
    m_title->clear();
    m_report->clear();
    m_outcome->clear();
    m_replay.load(nullptr, Replay::At::Start);
    emit completeChanged();
}

void PythonGamePage::load() {
    forgetGame();
    if (m_draft.gamePath.value_or(QString()).isEmpty())
        return;
    m_loading.start([this, path = *m_draft.gamePath,
                     isolation = m_draft.isolation](const BackgroundJob::Context& context) {
        // A folder may be called as a compiled game is.
        const std::shared_ptr<const Game> game =
            loadGame(python::findShippedGame(path) ? path : QFileInfo(path).absoluteFilePath(), isolation,
                     context.stop);
        context.post([this, game] {
            m_draft.forgetChecks();
            takeGame(*game);
        });
    });
}

void PythonGamePage::takeGame(const Game& game) {
    const bool keepsFormat = game.name() == m_draft.game->name() && m_draft.format->canSeat(game);
    m_draft.choose(game, keepsFormat ? *m_draft.format : *formatsFor(game).front());
    m_isLoaded = true;
    m_title->setText(game.title());
    // A docstring's lines are broken for an editor.
    static const QRegularExpression lineBreak(R"((?<=\S)\n(?=[\w("]))");
    const auto [min, max] = game.seats();
    QStringList builtins;
    for (const Builtin& builtin : game.builtins())
        builtins << builtin.name;
    m_report->setPlainText((game.description().replace(lineBreak, " ") + "\n\n" +
                            tr("Bots per match: %1\nBuilt-in bots: %2")
                                .arg(min == max ? QString::number(min) : QString("%1–%2").arg(min).arg(max),
                                     builtins.isEmpty() ? "–" : builtins.join(", ")))
                               .trimmed());
    delete m_replayBar;
    m_stage->addWidget(m_replayBar = new ReplayBar(m_replay, game));
    emit completeChanged();
    playTestMatch();
}

void PythonGamePage::playTestMatch() {
    const std::vector<Builtin> builtins = m_draft.game->builtins();
    showNote(*m_outcome,
             builtins.empty()
                 ? tr("With no built-in bots, there is no test match. Add bots on the next page.")
                 : tr("Playing a test match…"),
             Colours(palette()).quiet);
    if (builtins.empty())
        return;
    QStringList bots;
    while (bots.size() < m_draft.game->seats().min)
        bots << "builtin:" + builtins[bots.size() % builtins.size()].name;
    m_loading.start([this, bots, draft = m_draft](const BackgroundJob::Context& context) {
        const Rules rules = draft.rules();
        const auto [tournament, record] = PracticeMatch::play(rules, findEntrants(bots, *rules.game),
                                                              {.isolation = draft.isolation}, context.stop);
        const QStringList names = tournament.namesIn(record.result);
        const QStringList lines = QStringList{tr("Test match: %1").arg(matchOutcome(tournament, record))} +
                                  forfeitLines(names, record.playthroughs.back());
        context.post([this, lines,
                      transcript = std::shared_ptr<const Transcript>(transcriptOf(rules, names, record, 0))] {
            showNote(*m_outcome, lines.join(u'\n'),
                     lines.size() == 1 ? Colours(palette()).good : Colours(palette()).bad);
            m_replay.load(transcript, Replay::At::End);
        });
    });
}

void PythonGamePage::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(m_source->isVisible() && droppedPaths(*event->mimeData()).size() == 1);
}

void PythonGamePage::dropEvent(QDropEvent* event) {
    m_path->setPath(droppedPaths(*event->mimeData()).value(0));
}

} // namespace ringside
