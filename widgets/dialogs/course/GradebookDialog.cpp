#include "dialogs/course/GradebookDialog.h"

#include "actions/ExportFiles.h"
#include "actions/ExportGradebook.h"
#include "course/Gradebook.h"
#include "dialogs/PathField.h"
#include "model/CourseSettings.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ringside {

GradebookDialog::GradebookDialog(QString tournamentPath, QWidget* parent)
    : QDialog(parent),
      m_tournamentPath(std::move(tournamentPath)),
      m_theirs(new PathField("theirs", QFileDialog::AcceptOpen,
                             tr("Gradebooks (*.csv *.xlsx *.xls *.tsv *.txt);;All files (*)"))),
      m_column(new QComboBox),
      m_output(new PathField("filled", QFileDialog::AcceptSave, QString())),
      m_fullMarks(new QLineEdit),
      m_report(new QPlainTextEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export to Gradebook"));
    m_column->setObjectName("column");
    m_column->setPlaceholderText(tr("Choose the assignment's column"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_report->setObjectName("gradebookReport");
    m_report->setAccessibleName(tr("Matching report"));
    m_report->setReadOnly(true);
    m_report->setPlaceholderText(tr("Download the gradebook from your LMS (such as Canvas or Moodle), and "
                                    "choose it above. Ringside saves a copy with one column filled in."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_write = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_write->setObjectName("writeGradebook");
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Gradebook:"), m_theirs);
    form->addRow(tr("C&olumn:"), m_column);
    m_fullMarks->setObjectName("fullMarks");
    m_fullMarks->setPlaceholderText(
        tr("The grade that earns all the column's points. If empty, the rubric decides."));
    form->addRow(tr("&Full marks:"), m_fullMarks);
    connect(m_fullMarks, &QLineEdit::textChanged, this, &GradebookDialog::showPreview);
    form->addRow(tr("&Save as:"), m_output);
    form->addRow(m_report);
    form->addRow(buttons);
    resize(720, 480);

    connect(m_theirs, &PathField::changed, this, &GradebookDialog::readGradebook);
    connect(m_output, &PathField::changed, this, &GradebookDialog::showState);
    connect(m_column, &QComboBox::currentIndexChanged, this, &GradebookDialog::showPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &GradebookDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_work, &BackgroundJob::failed, this,
            [this](const JobError& problem) { m_report->setPlainText(problem.message); });
    showState();
}

void GradebookDialog::readGradebook() {
    m_gradebook.reset();
    m_column->clear();
    showPreview();
    const QFileInfo theirs(m_theirs->path());
    if (!theirs.isFile())
        return;
    m_output->suggest(theirs.dir().filePath(theirs.completeBaseName() + "-filled." + theirs.suffix()));
    m_work.start(
        [this, path = m_tournamentPath, theirs = m_theirs->path()](const BackgroundJob::Context& context) {
            const auto gradebook =
                std::make_shared<const Gradebook>(Gradebook::read(theirs, openForExport(path).tournament));
            context.post([this, gradebook] {
                m_gradebook = gradebook;
                m_column->addItems(gradebook->columns());
            });
        });
}

void GradebookDialog::showPreview() {
    m_work.cancel();
    m_fits = false;
    m_report->clear();
    showState();
    if (!m_gradebook || m_column->currentIndex() < 0)
        return;
    m_work.start([this, gradebook = m_gradebook, fullMarks = m_fullMarks->text().trimmed(),
                  column = m_column->currentText()](const BackgroundJob::Context& context) {
        const std::optional<double> full =
            fullMarks.isEmpty() ? std::nullopt : std::optional(gradeOf(fullMarks, tr("Full marks")));
        context.post([this, report = gradebook->fill(column, full).report] {
            m_report->setPlainText(report);
            m_fits = true;
            showState();
        });
    });
}

void GradebookDialog::showState() {
    m_write->setEnabled(m_fits && !m_output->path().isEmpty());
    m_write->setText(QFileInfo::exists(m_output->path()) ? tr("&Replace Copy") : tr("Sa&ve Copy"));
}

void GradebookDialog::write() {
    m_work.start([this, path = m_tournamentPath, theirs = m_theirs->path(), column = m_column->currentText(),
                  output = m_output->path(),
                  fullMarks = m_fullMarks->text().trimmed()](const BackgroundJob::Context& context) {
        const ExportOptions options{.rubric = fullMarks.isEmpty() ? SettingValues()
                                                                  : SettingValues{{"full-marks", fullMarks}}};
        context.post([this, output, report = exportGradebook(path, theirs, column, output, options)] {
            m_report->setPlainText(tr("Saved, and ready to upload: %1").arg(output) + "\n\n" + report);
            showState();
        });
    });
}

} // namespace ringside
