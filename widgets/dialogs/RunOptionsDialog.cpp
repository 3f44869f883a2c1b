#include "dialogs/RunOptionsDialog.h"

#include "core/Text.h"
#include "document/Document.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QSpinBox>

namespace ringside {

RunOptionsDialog::RunOptionsDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Run Options"));
    const RunOptions& runOptions = document.runOptions();
    const ClusterOptions options =
        runOptions.cluster.value_or(ClusterOptions{QSettings().value("sbatch").toString()});
    auto* here = new QRadioButton(tr("On &this computer"));
    auto* jobs = new QSpinBox;
    jobs->setRange(1, maxJobs);
    jobs->setValue(runOptions.jobs);
    auto* slurm = new QRadioButton(tr("On a &Slurm cluster"));
    slurm->setObjectName("onSlurm");
    auto* sbatch = new QLineEdit(options.sbatch);
    sbatch->setObjectName("sbatch");
    sbatch->setPlaceholderText("--partition=short --time=30 --mem=2G");
    sbatch->setMinimumWidth(56 * fontMetrics().averageCharWidth());
    auto* tasks = new QSpinBox;
    tasks->setObjectName("tasks");
    tasks->setRange(1, maxClusterTasks);
    tasks->setValue(options.tasks);
    QLabel* note = plainLabel(tr("The nodes must be able to reach Ringside and the tournament's folder at "
                                 "the same paths as this computer. Stop cancels the jobs. If you close "
                                 "Ringside they keep running, and the next Run collects their results."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("confirmMachine");

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(here);
    form->addRow(tr("&Matches in parallel:"), jobs);
    form->addRow(slurm);
    form->addRow(tr("Options for s&batch:"), sbatch);
    form->addRow(tr("T&asks per job array:"), tasks);
    form->addRow(note);
    form->addRow(buttons);
    const auto showChoice = [=] {
        jobs->setEnabled(here->isChecked());
        sbatch->setEnabled(slurm->isChecked());
        tasks->setEnabled(slurm->isChecked());
    };
    (runOptions.cluster ? slurm : here)->setChecked(true);
    showChoice();

    connect(slurm, &QRadioButton::toggled, this, showChoice);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, &document, [=, this, &document] {
        try {
            splitWords(sbatch->text());
            QSettings().setValue("sbatch", sbatch->text());
            document.playOn(jobs->value(), slurm->isChecked()
                                               ? std::optional(ClusterOptions{sbatch->text(), tasks->value()})
                                               : std::nullopt);
            accept();
        } catch (const Error& error) {
            showNote(*note, error.message(), Colours(palette()).bad);
        }
    });
}

} // namespace ringside
