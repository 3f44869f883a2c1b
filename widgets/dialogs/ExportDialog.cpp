#include "dialogs/ExportDialog.h"

#include "dialogs/PathField.h"
#include "document/Draft.h"
#include "reports/Export.h"
#include "views/Look.h"

#include <QCheckBox>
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
      m_aliases(new QCheckBox(tr("&Aliases in place of students' names"))),
      m_path(new PathField("outputPath", QFileDialog::AcceptSave, tr("CSV files (*.csv);;All files (*)"))),
      m_note(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Export"));
    m_table->setObjectName("table");
    for (const Term& table : exportTables())
        m_table->addItem(table.label, table.key);
    m_style->setObjectName("style");
    m_style->addItems({tr("Commas"), tr("Semicolons, with decimal commas")});
    m_style->setCurrentIndex(QSettings().value("csvSemicolons").toBool() ? 1 : 0);
    m_aliases->setChecked(QSettings().value("aliases").toBool());
    m_note->setObjectName("exportNote");

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Table:"), m_table);
    form->addRow(tr("&Separator:"), m_style);
    form->addRow(QString(), m_aliases);
    form->addRow(tr("&File:"), m_path);
    form->addRow(m_note);
    form->addRow(m_buttons);

    connect(m_table, &QComboBox::currentIndexChanged, this, &ExportDialog::suggestPath);
    connect(m_path, &PathField::changed, this, &ExportDialog::showOverwriting);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &ExportDialog::write);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_writing, &Job::failed, this, [this](const Problem& problem) {
        showOverwriting();
        showNote(*m_note, problem.message, Colours(palette()).bad);
    });
    suggestPath();
}

QString ExportDialog::outputPath() const {
    return m_path->path();
}

void ExportDialog::suggestPath() {

    const QFileInfo tournament(m_tournamentPath);
    m_path->suggest(tournament.absoluteDir().filePath(
        tournament.completeBaseName() + u'-' + m_table->currentData().toString() +
        (m_table->currentData() == "rules" ? ".json" : ".csv")));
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
                     output = outputPath(),
                     options = ExportOptions{semicolons ? CsvStyle::continental() : CsvStyle(),
                                             m_aliases->isChecked()}](const Job::Context& context) {
        exportCsv(source, table, output, options, context.stop);
        context.post([this] { accept(); });
    });
}

} // namespace ringside
