#include "dialogs/practice/CompareDialog.h"

#include "actions/CompareVersions.h"
#include "dialogs/BotPicker.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace ringside {

CompareDialog::CompareDialog(const Rules& rules, const QString& path, const std::vector<Entrant>& earlier,
                             Isolation isolation, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Is My New Version Better?"));
    auto* newer = new BotPicker("newVersion", rules, {});
    auto* older = new BotPicker("oldVersion", rules, earlier);
    if (!path.isEmpty())
        newer->choosePath(path);
    if (!earlier.empty())
        older->chooseKnown(std::max(static_cast<int>(earlier.size()) - 2, 0));
    QLabel* answer = headingLabel({}, 1.3);
    answer->setObjectName("comparison");
    QLabel* figures = plainLabel(tr("Each version that you play in the first seat is remembered until you "
                                    "close the practice window. You can also choose an older file."));
    figures->setObjectName("comparisonFigures");
    figures->setAlignment(Qt::AlignTop);
    figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    figures->setMinimumHeight(5 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("C&ompare"), QDialogButtonBox::AcceptRole)->setObjectName("startComparison");
    auto* form = new QFormLayout(this);
    form->addRow(tr("&New version:"), newer);
    form->addRow(tr("O&ld version:"), older);
    form->addRow(answer);
    form->addRow(figures);
    form->addRow(buttons);
    resize(720, 0);

    const auto show = [answer, figures](const QString& heading, const QString& text) {
        answer->setText(heading);
        figures->setText(text.left(1200));
    };
    const auto compare = [=, this] {
        show(tr("Playing…"), tr("This takes 20 seconds at most."));
        m_playing.start([show, isolation, rules = rules, readNew = newer->reader(),
                         readOld = older->reader()](const BackgroundJob::Context& context) mutable {
            rules.seed = freshSeed();
            const auto progress = [&](int played) {
                context.post([show, played] {
                    show(tr("%Ln match(es) played…", nullptr, played), tr("This takes 20 seconds at most."));
                });
            };
            const QString verdict = compareVersions(rules, readNew(context.stop), readOld(context.stop),
                                                    {.isolation = isolation}, context.stop, progress);
            context.post([show, verdict] { show(verdict.section(u'\n', 0, 0), verdict.section(u'\n', 1)); });
        });
    };
    connect(&m_playing, &BackgroundJob::failed, this,
            [show](const JobError& problem) { show({}, problem.message); });
    connect(buttons, &QDialogButtonBox::accepted, this, compare);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (earlier.size() > 1)
        compare();
}

} // namespace ringside
