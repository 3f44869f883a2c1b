#include "dialogs/PracticeDialog.h"

#include "bots/Human.h"
#include "core/Text.h"
#include "dialogs/BotPicker.h"
#include "dialogs/Messages.h"
#include "reports/MatchLog.h"
#include "reports/Practice.h"
#include "views/EntrantReview.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace ringside {

PracticeDialog::PracticeDialog(Rules rules, std::vector<Entrant> known, Isolation isolation, QWidget* parent)
    : QDialog(parent),
      m_rules(std::move(rules)),
      m_known(std::move(known)),
      m_isolation(isolation),
      m_form(new QFormLayout),
      m_count(new QSpinBox),
      m_seed(new QLineEdit),
      m_debug(new QCheckBox(
          tr("&Debug: bots' output between the moves,\nand a line number for a crash in C or C++"))),
      m_log(codeView("practiceLog", tr("Log of the match"))) {
    constexpr int mostSeatsOffered = 8;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("One Match: %1").arg(m_rules.game->title()));
    m_count->setRange(m_rules.tableSize().fewest, std::min(m_rules.tableSize().most, mostSeatsOffered));
    m_seed->setPlaceholderText(tr("A new one each time"));
    m_log->setPlaceholderText(tr("Choose the bots, and press Play. Nothing is stored."));
    m_form->addRow(tr("&Seats:"), m_count);
    m_form->setRowVisible(m_count, m_count->minimum() < m_count->maximum());
    for (int seat = 1; seat <= m_count->maximum(); ++seat) {
        m_pickers << new BotPicker(QString("seat%1").arg(seat), *m_rules.game, m_known);
        m_form->addRow(tr("Seat &%1:").arg(seat), m_pickers.last());
    }
    m_form->addRow(tr("S&eed:"), m_seed);
    m_form->addRow(m_debug);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole)->setObjectName("playPractice");
    auto* layout = new QGridLayout(this);
    layout->addLayout(m_form, 0, 0);
    layout->addWidget(m_log, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resize(1120, 580);
    showSeats();

    connect(m_count, &QSpinBox::valueChanged, this, &PracticeDialog::showSeats);
    connect(buttons, &QDialogButtonBox::accepted, this, &PracticeDialog::play);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_playing, &Job::failed, this, [this](const Problem& problem) {
        m_log->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        m_log->setPlainText(problem.message);
        if (problem.isMissingSandbox)
            Messages::show(this, problem, [this] {
                m_isolation = Isolation::None;
                play();
            });
    });
}

void PracticeDialog::showSeats() {
    for (int seat = 0; seat < m_pickers.size(); ++seat)
        m_form->setRowVisible(m_pickers[seat], seat < m_count->value());
}

void PracticeDialog::play() {
    std::vector<std::function<Entrant(const std::stop_token&)>> readers;
    for (const BotPicker* picker : m_pickers.first(m_count->value()))
        readers.push_back(picker->reader());
    m_log->setPlainText(tr("Playing…"));
    m_playing.start([this, readers, rules = m_rules, seed = m_seed->text().trimmed(),
                     machine = Machine{.isolation = m_isolation, .isDebug = m_debug->isChecked()}](
                        const Job::Context& context) mutable {
        bool isNumber = true;
        rules.seed = seed.isEmpty() ? freshSeed() : seed.toULongLong(&isNumber);
        if (!isNumber)
            throw Error(
                tr("The seed must be a whole number from 0 to %1.").arg(std::numeric_limits<Seed>::max()));
        std::vector<Entrant> entrants;
        entrants.reserve(readers.size());
        for (const auto& read : readers)
            entrants.push_back(read(context.stop));
        if (std::ranges::any_of(entrants, isPlayedByPerson, &Entrant::source))
            throw Error(tr("To play yourself, enter \"human\" in a tournament."));
        const Practice practice = Practice::play(rules, entrants, machine, context.stop);
        constexpr qsizetype mostShown = 500'000;
        QString log = matchOutcome(practice.tournament, practice.record) + u' ' +
                      tr("Seed %1.").arg(rules.seed) + "\n\n";
        const bool showsOutputByTurn = machine.isDebug && !rules.game->isRefereed();
        writeMatchLog(practice.tournament, practice.record,
                      showsOutputByTurn ? LogDetail::Moves : LogDetail::MovesAndOutput,
                      [&](const QString& piece) {
                          log += piece;
                          if (log.size() > mostShown)
                              log.replace(mostShown / 2, log.size() - mostShown, "\n[…]\n");
                      });
        context.post([this, log = printable(log)] {
            m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
            m_log->setPlainText(log);
        });
    });
}

} // namespace ringside
