#include "dialogs/ExportDialog.h"

#include "document/Draft.h"
#include "reports/Export.h"
#include "views/Look.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace ringside {

ExportDialog::ExportDialog(QString tournamentPath, QWidget* parent)
    : QDialog(parent),
      m_tournamentPath(std::move(tournamentPath)),
      m_table(new QComboBox),
      m_style(new QComboBox),
      m_path(new QLineEdit),
      m_note(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Export"));
    m_table->setObjectName("table");
    for (const Term& table : exportTables())
        m_table->addItem(table.label, table.key);
    m_style->setObjectName("style");
    m_style->addItems({tr("Commas"), tr("Semicolons, with decimal commas")});
    m_style->setCurrentIndex(QSettings().value("csvSemicolons").toBool() ? 1 : 0);
    m_path->setObjectName("outputPath");
    m_path->setMinimumWidth(64 * fontMetrics().averageCharWidth());
    m_note->setObjectName("exportNote");
    auto* browseButton = new QPushButton(tr("C&hoose…"));
    browseButton->setAutoDefault(false);
    auto* pathLabel = new QLabel(tr("&File:"));
    pathLabel->setBuddy(m_path);
    auto* pathRow = new QHBoxLayout;
    pathRow->addWidget(m_path);
    pathRow->addWidget(browseButton);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Table:"), m_table);
    form->addRow(tr("&Separator:"), m_style);
    form->addRow(pathLabel, pathRow);
    form->addRow(m_note);
    form->addRow(m_buttons);

    connect(m_table, &QComboBox::currentIndexChanged, this, &ExportDialog::suggestPath);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::showOverwriting);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &ExportDialog::write);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_writing, &Job::failed, this, [this](const Problem& problem) {
        showOverwriting();
        showNote(*m_note, problem.message, Colours(palette()).bad);
    });
    suggestPath();
}

QString ExportDialog::outputPath() const {
    return expandedPath(m_path->text());
}

void ExportDialog::suggestPath() {
    if (m_path->isModified())
        return;
    const QFileInfo tournament(m_tournamentPath);
    m_path->setText(tournament.absoluteDir().filePath(
        tournament.completeBaseName() + u'-' + m_table->currentData().toString() +
        (m_table->currentData() == "rules" ? ".json" : ".csv")));
}

void ExportDialog::browse() {
    auto* dialog = new QFileDialog(this, windowTitle(), outputPath(), tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_path->setText(path);
        m_path->setModified(true);
    });
    dialog->open();
}

void ExportDialog::showOverwriting() {
    const bool exists = QFileInfo(outputPath()).isFile();
    showNote(*m_note, exists ? tr("This file exists, and will be replaced.") : QString(),
             Colours(palette()).gold);
    QPushButton* save = m_buttons->button(QDialogButtonBox::Save);
    save->setText(exists ? tr("&Replace") : tr("&Export"));
    save->setEnabled(!outputPath().isEmpty());
}

void ExportDialog::write() {
    const bool semicolons = m_style->currentIndex() == 1;
    QSettings().setValue("csvSemicolons", semicolons);
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(false);
    m_writing.start([this, source = m_tournamentPath, table = m_table->currentData().toString(),
                     output = outputPath(), semicolons](const Job::Context& context) {
        exportCsv(source, table, output, semicolons ? CsvStyle::continental() : CsvStyle(), context.stop);
        context.post([this] { accept(); });
    });
}

} // namespace ringside
