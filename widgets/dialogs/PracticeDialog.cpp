#include "dialogs/PracticeDialog.h"

#include "actions/PracticeMatch.h"
#include "bots/builtin/Human.h"
#include "core/Text.h"
#include "dialogs/BotPicker.h"
#include "dialogs/PracticeStage.h"
#include "document/Preferences.h"
#include "export/MatchLog.h"
#include "run/LiveUpdater.h"
#include "views/EntrantReview.h"
#include "views/Messages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QSplitter>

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
      m_debug(new QCheckBox(
          tr("&Debug: show the bots' output between moves, and the line where C or C++ crashes"))),
      m_log(codeView("practiceLog", tr("Match log"))),
      m_stage(new PracticeStage(m_rules)) {
    constexpr int maxSeatsOffered = 8;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Practice Match: %1").arg(m_rules.game->title()));
    m_count->setRange(m_rules.tableSize().min, std::min(m_rules.tableSize().max, maxSeatsOffered));
    m_seed->setPlaceholderText(tr("New each time"));
    m_log->setPlaceholderText(tr("Choose the bots and press Play. The match is not saved."));
    m_log->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_debug->setChecked(QSettings().value("debug").toBool());
    auto* layout = new QGridLayout(this);
    const auto add = [layout](const QString& text, QWidget* field, int place) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        layout->addWidget(label, place / 2, place % 2 * 2);
        layout->addWidget(field, place / 2, place % 2 * 2 + 1);
        return label;
    };
    for (int seat = 0; seat < m_count->maximum(); ++seat) {
        m_pickers << new BotPicker(QString("seat%1").arg(seat + 1), *m_rules.game, m_known);
        m_pickers.last()->chooseBuiltin("random");
        m_labels << add(tr("Seat &%1:").arg(seat + 1), m_pickers.last(), seat);
    }
    if (const QString own = ownBot(*m_rules.game); !own.isEmpty())
        m_pickers.first()->choosePath(own);
    add(tr("Player&s:"), m_count, maxSeatsOffered);
    m_count->setEnabled(m_count->minimum() < m_count->maximum());
    add(tr("Random s&eed:"), m_seed, maxSeatsOffered + 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole)->setObjectName("playPractice");
    auto* match = new QSplitter;
    match->addWidget(m_stage);
    match->addWidget(m_log);
    match->setSizes({6000, 4000});
    for (QWidget* row : QWidgetList{m_debug, match, buttons})
        layout->addWidget(row, layout->rowCount(), 0, 1, -1);
    layout->setRowStretch(layout->rowCount() - 2, 1);
    resize(1060, 620);
    showSeats();

    connect(m_count, &QSpinBox::valueChanged, this, &PracticeDialog::showSeats);
    connect(buttons, &QDialogButtonBox::accepted, this, &PracticeDialog::play);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_playing, &BackgroundJob::failed, this, [this](const JobError& problem) {
        m_stage->clear();
        m_log->setPlainText(problem.message);
        if (problem.isMissingSandbox)
            Messages::show(this, problem, [this] {
                m_isolation = Isolation::None;
                play();
            });
    });
}

void PracticeDialog::playAgainst(EntrantId opponent) {
    m_pickers[0]->chooseBuiltin(humanName);
    m_pickers[1]->chooseKnown(opponent);
    play();
}

void PracticeDialog::showSeats() {
    for (int seat = 0; seat < m_pickers.size(); ++seat) {
        m_labels[seat]->setVisible(seat < m_count->value());
        m_pickers[seat]->setVisible(seat < m_count->value());
    }
}

void PracticeDialog::play() {
    std::vector<std::function<Entrant(const std::stop_token&)>> readers;
    for (const BotPicker* picker : m_pickers.first(m_count->value()))
        readers.push_back(picker->reader());
    m_log->setPlainText(tr("Playing…"));
    m_stage->clear();
    QSettings().setValue("debug", m_debug->isChecked());
    if (!m_pickers.first()->path().isEmpty())
        rememberOwnBot(*m_rules.game, m_pickers.first()->path());
    m_playing.start([this, readers, rules = m_rules, seed = m_seed->text().trimmed(),
                     runOptions = RunOptions{.isolation = m_isolation,
                                             .person = &m_stage->person(),
                                             .isDebug = m_debug->isChecked()}](
                        const BackgroundJob::Context& context) mutable {
        bool isNumber = true;
        rules.seed = seed.isEmpty() ? freshSeed() : seed.toULongLong(&isNumber);
        if (!isNumber)
            throw Error(tr("The random seed must be a whole number from 0 to %1.")
                            .arg(std::numeric_limits<Seed>::max()));
        std::vector<Entrant> entrants;
        entrants.reserve(readers.size());
        for (const auto& read : readers)
            entrants.push_back(read(context.stop));
        PersonsWatcher watcher(
            [&](const LiveUpdate& update) { context.post([this, update] { m_stage->showLive(update); }); });
        const PracticeMatch practice =
            PracticeMatch::play(rules, entrants, runOptions, context.stop, {}, &watcher);
        constexpr qsizetype maxShown = 500'000;
        QString log = matchOutcome(practice.tournament, practice.record) + u' ' +
                      tr("Random seed: %1.").arg(rules.seed) + u'\n';
        for (const QString& line : forfeitLines(practice.tournament.namesIn(practice.record.result),
                                                practice.record.playthroughs.back()))
            log += line + u'\n';
        log += u'\n';
        const bool showsOutputByTurn = !practice.record.playthroughs.back().printed.empty();
        writeMatchLog(practice.tournament, practice.record,
                      showsOutputByTurn ? LogDetail::Moves : LogDetail::MovesAndOutput,
                      [&](const QString& piece) {
                          log += piece;
                          if (log.size() > maxShown)
                              log.replace(maxShown / 2, log.size() - maxShown, "\n[…]\n");
                      });
        const std::shared_ptr<const Transcript> transcript =
            transcriptOf(rules, practice.tournament.namesIn(practice.record.result), practice.record, 0);
        context.post([this, log = printable(log), transcript,
                      hasFrames = !practice.record.playthroughs.back().frames.empty()] {
            m_log->setPlainText(log);
            m_stage->showFinished(transcript, hasFrames);
        });
    });
}

} // namespace ringside
