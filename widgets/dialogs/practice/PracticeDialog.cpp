#include "dialogs/practice/PracticeDialog.h"

#include "actions/PracticeMatch.h"
#include "bots/builtin/Human.h"
#include "dialogs/BotPicker.h"
#include "dialogs/practice/CompareDialog.h"
#include "dialogs/practice/PracticeMenu.h"
#include "dialogs/practice/PracticeStage.h"
#include "document/Preferences.h"
#include "export/MatchLog.h"
#include "run/LiveUpdater.h"
#include "views/Messages.h"
#include "views/Theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSpinBox>
#include <QTime>

namespace ringside {
namespace {

/// Passes on a match in which a person plays, turn by turn.
class PersonsWatcher : public MatchWatcher {
public:
    explicit PersonsWatcher(std::function<void(const LiveUpdate&)> show) : m_show(std::move(show)) {}

    std::vector<Latecomer> turnStarting(const MatchProgress& progress,
                                        const std::stop_token& /*stop*/) override {
        if (!progress.personSeats.empty())
            m_show(m_updater.update(progress));
        return {};
    }

private:
    std::function<void(const LiveUpdate&)> m_show;
    LiveUpdater m_updater;
};

} // namespace

PracticeDialog::PracticeDialog(Rules rules, std::vector<Entrant> known, Isolation isolation, QWidget* parent)
    : QDialog(parent),
      m_rules(std::move(rules)),
      m_known(std::move(known)),
      m_isolation(isolation),
      m_count(new QSpinBox),
      m_seed(new QLineEdit),
      m_debug(new QCheckBox(tr("Find the line where C or C++ &crashes"))),
      m_playsOnSave(new QCheckBox(tr("Play &again when a bot is saved"))),
      m_stage(new PracticeStage(m_rules)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Practice Match: %1").arg(m_rules.game->title()));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createSeats());
    layout->addLayout(createOptions());
    layout->addWidget(m_stage, 1);
    layout->addLayout(createButtons());
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.92));
    showSeats();

    connect(m_count, &QSpinBox::valueChanged, this, &PracticeDialog::showSeats);
    connect(&m_watcher, &BotFileWatcher::saved, this, [this] {
        // A person's match is not taken from them.
        if (m_playsOnSave->isChecked() && !m_stage->person().prompt())
            play(true);
    });
    connect(&m_playing, &BackgroundJob::failed, this, [this](const JobError& problem) {
        m_stage->showMessage(problem.message);
        if (problem.isMissingSandbox)
            Messages::show(this, problem, [this] {
                m_isolation = Isolation::None;
                play(false);
            });
    });
}

QLayout* PracticeDialog::createSeats() {
    constexpr int maxSeatsOffered = 8;
    m_count->setRange(m_rules.tableSize().min, std::min(m_rules.tableSize().max, maxSeatsOffered));
    auto* seats = new QGridLayout;
    for (int seat = 0; seat < m_count->maximum(); ++seat) {
        BotPicker* picker =
            m_pickers.emplace_back(new BotPicker(QString("seat%1").arg(seat + 1), m_rules, m_known));
        picker->chooseBuiltin("random");
        m_labels.emplace_back(new QLabel(tr("Seat &%1:").arg(seat + 1)))->setBuddy(picker);
        seats->addWidget(m_labels.last(), seat / 2, seat % 2 * 2);
        seats->addWidget(picker, seat / 2, seat % 2 * 2 + 1);
    }
    if (const QString own = ownBot(*m_rules.game); !own.isEmpty())
        m_pickers.first()->choosePath(own);
    return seats;
}

QLayout* PracticeDialog::createOptions() {
    m_seed->setObjectName("practiceSeed");
    m_seed->setPlaceholderText(tr("New each time"));
    m_debug->setChecked(QSettings().value("debug").toBool());
    m_debug->setToolTip(tr("Builds with sanitizers, which makes the bot slower."));
    m_playsOnSave->setChecked(true);
    m_playsOnSave->setToolTip(tr("With the same deal, so that you see what your change has done."));
    auto* options = new QHBoxLayout;
    const auto add = [options](const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        options->addWidget(label);
        options->addWidget(field);
    };
    add(tr("Player&s:"), m_count);
    m_count->setEnabled(m_count->minimum() < m_count->maximum());
    add(tr("Random s&eed:"), m_seed);
    options->addWidget(m_playsOnSave);
    options->addWidget(m_debug);
    return options;
}

QLayout* PracticeDialog::createButtons() {
    auto* buttons = new QHBoxLayout;
    const auto add = [buttons](const QString& name, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        buttons->addWidget(button);
        return button;
    };
    auto* games = new PracticeMenu(this);
    add("otherGame", tr("Other &Game"))->setMenu(games);
    connect(games, &PracticeMenu::loaded, this, [this](const Rules& rules) {
        (new PracticeDialog(rules, {}, m_isolation, parentWidget()))->open();
        close();
    });
    connect(add("compareVersions", tr("Is My &New Version Better?")), &QPushButton::clicked, this,
            &PracticeDialog::compareVersions);
    buttons->addStretch();
    QPushButton* play = add("playPractice", tr("&Play"));
    play->setIcon(icon("run"));
    play->setDefault(true);
    connect(play, &QPushButton::clicked, this, [this] { this->play(false); });
    connect(add("closePractice", tr("Close")), &QPushButton::clicked, this, &QDialog::reject);
    return buttons;
}

void PracticeDialog::playAgainst(EntrantId opponent) {
    m_pickers[0]->chooseBuiltin(humanName);
    m_pickers[1]->chooseKnown(opponent);
    play(false);
}

void PracticeDialog::showSeats() {
    for (int seat = 0; seat < m_pickers.size(); ++seat) {
        m_labels[seat]->setVisible(seat < m_count->value());
        m_pickers[seat]->setVisible(seat < m_count->value());
    }
}

void PracticeDialog::rememberVersion(const QString& path, const Entrant& entrant) {
    if (std::exchange(m_versionsPath, path) != path)
        m_versions.clear();
    if (path.isEmpty() || (!m_versions.empty() && m_versions.back().source.isSameBotAs(entrant.source)))
        return;
    m_versions.push_back(entrant);
    m_versions.back().name =
        tr("%1, as played at %2").arg(entrant.name, QTime::currentTime().toString(Qt::ISODate));
}

void PracticeDialog::compareVersions() {
    (new CompareDialog(m_rules, m_pickers.first()->path(), m_versions, m_isolation, this))->open();
}

void PracticeDialog::play(bool isAfterSave) {
    Rules rules = m_rules;
    bool isNumber = true;
    rules.seed = isAfterSave && m_last.transcript ? m_last.seed : freshSeed();
    if (const QString typed = m_seed->text().trimmed(); !typed.isEmpty())
        rules.seed = typed.toULongLong(&isNumber);
    if (!isNumber) {
        m_stage->showMessage(
            tr("The random seed must be a whole number from 0 to %1.").arg(std::numeric_limits<Seed>::max()));
        return;
    }
    std::vector<std::function<Entrant(const std::stop_token&)>> readers;
    QStringList paths;
    for (const BotPicker* picker : m_pickers.first(m_count->value())) {
        readers.push_back(picker->reader());
        paths << picker->path();
    }
    m_watcher.watch(paths);
    m_stage->showBusy();
    QSettings().setValue("debug", m_debug->isChecked());
    if (!paths.first().isEmpty())
        rememberOwnBot(*m_rules.game, paths.first());

    m_playing.start([this, readers, rules, paths, before = isAfterSave ? m_last : Played(),
                     runOptions = RunOptions{.isolation = m_isolation,
                                             .person = &m_stage->person(),
                                             .isDebug = m_debug->isChecked()}](
                        const BackgroundJob::Context& context) mutable {
        std::vector<Entrant> entrants;
        entrants.reserve(readers.size());
        for (const auto& read : readers)
            entrants.push_back(read(context.stop));
        PersonsWatcher watcher(
            [&](const LiveUpdate& update) { context.post([this, update] { m_stage->showLive(update); }); });
        BotUsage usage;
        runOptions.usage = &usage;
        const auto match = std::make_shared<PracticeMatch>(
            PracticeMatch::play(rules, entrants, runOptions, context.stop, {}, &watcher));
        const QStringList names = match->tournament.namesIn(match->record.result);
        const Played played{rules.seed, transcriptOf(rules, names, match->record, 0)};

        QStringList lines{tr("Random seed: %1.").arg(rules.seed)};
        if (const QString used = usage.against(BotLimits(rules.settings)); !used.isEmpty())
            lines.last() += u' ' + tr("%1: %2").arg(names.first(), used);
        std::optional<int> turn;
        if (before.transcript && before.seed == rules.seed) {
            const std::optional<Divergence> divergence =
                firstDivergence(*rules.game, *before.transcript, *played.transcript);
            lines << tr("Played again with the same deal.") + u' ' +
                         (divergence ? divergence->text : tr("Every move is the same as before."));
            turn = divergence ? std::optional(divergence->turn) : std::nullopt;
        }
        context.post([=, this] {
            m_last = played;
            rememberVersion(paths.first(), match->tournament.entrants().front());
            m_stage->showMatch(std::move(match->tournament), std::move(match->record), lines.join(u'\n'),
                               turn);
        });
    });
}

} // namespace ringside
