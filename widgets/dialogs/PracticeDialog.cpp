#include "dialogs/PracticeDialog.h"

#include "actions/PracticeMatch.h"
#include "bots/builtin/Human.h"
#include "core/Text.h"
#include "dialogs/BotPicker.h"
#include "document/Preferences.h"
#include "export/MatchLog.h"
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

namespace ringside {

PracticeDialog::PracticeDialog(Rules rules, std::vector<Entrant> known, Isolation isolation, QWidget* parent)
    : QDialog(parent),
      m_rules(std::move(rules)),
      m_known(std::move(known)),
      m_isolation(isolation),

      m_count(new QSpinBox),
      m_seed(new QLineEdit),
      m_debug(new QCheckBox(
          tr("&Debug: show the bots' output between moves, and the line where C or C++ crashes"))),
      m_log(codeView("practiceLog", tr("Match log"))) {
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
    for (QWidget* row : QWidgetList{m_debug, m_log, buttons})
        layout->addWidget(row, layout->rowCount(), 0, 1, -1);
    resize(1060, 620);
    showSeats();

    connect(m_count, &QSpinBox::valueChanged, this, &PracticeDialog::showSeats);
    connect(buttons, &QDialogButtonBox::accepted, this, &PracticeDialog::play);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_playing, &BackgroundJob::failed, this, [this](const JobError& problem) {
        m_log->setPlainText(problem.message);
        if (problem.isMissingSandbox)
            Messages::show(this, problem, [this] {
                m_isolation = Isolation::None;
                play();
            });
    });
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
    QSettings().setValue("debug", m_debug->isChecked());
    rememberOwnBot(*m_rules.game, m_pickers.first()->path());
    m_playing.start([this, readers, rules = m_rules, seed = m_seed->text().trimmed(),
                     runOptions = RunOptions{.isolation = m_isolation, .isDebug = m_debug->isChecked()}](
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
        if (std::ranges::any_of(entrants, &BotSource::isPlayedByPerson, &Entrant::source))
            throw Error(tr("To play yourself, add the built-in bot \"human\" to a tournament."));
        const PracticeMatch practice = PracticeMatch::play(rules, entrants, runOptions, context.stop);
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
        context.post([this, log = printable(log)] { m_log->setPlainText(log); });
    });
}

} // namespace ringside
