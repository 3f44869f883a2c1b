#include "dialogs/practice/MendedMatchDialog.h"

#include "actions/MendedMatch.h"
#include "dialogs/PathField.h"
#include "dialogs/practice/PracticeStage.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>

namespace ringside {

MendedMatchDialog::MendedMatchDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    const MatchResult result = document.selection().record()->result;
    setWindowTitle(tr("Match %1 with a Mended Bot").arg(result.slot.number));
    auto* entrant = new QComboBox;
    entrant->setObjectName("mendedEntrant");
    for (const EntrantId id : result.entrants())
        entrant->addItem(document.tournament().nameOf(id), id);
    const EntrantId last = std::ranges::max(result.seats, {}, &SeatResult::rank).entrant;
    entrant->setCurrentIndex(entrant->findData(last));
    auto* bot = new PathField("mendedBot", QFileDialog::AcceptOpen, {});
    auto* stage = new PracticeStage(document.tournament().rulesAt(result.slot.number));
    stage->showMessage(tr("The mended bot meets the same opponents with the same deal, and again whenever "
                          "you save it. The tournament does not change."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* start = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    start->setObjectName("playMended");
    start->setEnabled(false);
    auto* form = new QFormLayout;
    form->addRow(tr("&In place of:"), entrant);
    form->addRow(tr("&Mended bot:"), bot);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(stage, 1);
    layout->addWidget(buttons);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.92));

    const auto play = [=, this, path = document.path(), isolation = document.isolation()] {
        m_watcher.watch({bot->path()});
        stage->showBusy();
        m_playing.start(
            [=, substitutes = std::map<EntrantId, QString>{{entrant->currentData().toInt(), bot->path()}}](
                const BackgroundJob::Context& context) {
                const auto match = std::make_shared<MendedMatch>(MendedMatch::play(
                    path, result.slot.number, substitutes, {.isolation = isolation}, context.stop));
                context.post([stage, match] {
                    stage->showMatch(std::move(match->tournament), std::move(match->record),
                                     match->comparison, match->firstDifferentTurn);
                });
            });
    };
    connect(bot, &PathField::changed, start, [bot, start] { start->setEnabled(!bot->path().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, play);
    connect(&m_watcher, &BotFileWatcher::saved, this, play);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_playing, &BackgroundJob::failed, stage,
            [stage](const JobError& problem) { stage->showMessage(problem.message); });
}

} // namespace ringside
