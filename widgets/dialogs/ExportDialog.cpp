#include "dialogs/ExportDialog.h"

#include "actions/ExportPages.h"
#include "actions/ExportSources.h"
#include "actions/ExportTable.h"
#include "dialogs/PathField.h"
#include "views/EntrantReview.h"
#include "views/Theme.h"

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace ringside {

ExportDialog::ExportDialog(QString tournamentPath, bool offersGrades, QWidget* parent)
    : QDialog(parent),
      m_tournamentPath(std::move(tournamentPath)),
      m_table(new QComboBox),
      m_style(new QComboBox),
      m_aliases(new QCheckBox(tr("Use &aliases instead of students' names"))),
      m_preview(codeView("exportPreview", tr("Preview"))),
      m_path(new PathField("outputPath", QFileDialog::AcceptSave, QString())),
      m_note(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Export"));
    m_table->setObjectName("table");
    for (const Keyword& table : exportTables()) {
        if (offersGrades || !table.key.endsWith("grades"))
            m_table->addItem(table.label, table.key);
    }
    m_table->addItem(tr("Results website (HTML)"), "site");
    m_table->addItem(tr("Source code, for a plagiarism checker"), "sources");
    m_table->setMaxVisibleItems(m_table->count());
    m_style->setObjectName("style");
    m_style->addItems(
        {tr("CSV with commas"), tr("CSV with semicolons and decimal commas"), "JSON", tr("Excel workbook")});
    const int usual = locale().decimalPoint() == u"," ? Semicolons : Commas;
    m_style->setCurrentIndex(std::clamp<int>(QSettings().value("exportStyle", usual).toInt(), Commas, Excel));
    m_aliases->setChecked(QSettings().value("aliases").toBool());
    m_note->setObjectName("exportNote");

    auto* form = new QFormLayout(this);
    form->addRow(tr("Con&tent:"), m_table);
    form->addRow(tr("&Format:"), m_style);
    form->addRow(QString(), m_aliases);
    form->addRow(m_preview);
    form->addRow(tr("&Save as:"), m_path);
    form->addRow(m_note);
    form->addRow(m_buttons);
    resize(780, 520);

    for (const QComboBox* box : {m_table, m_style})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::showChoice);
    connect(m_aliases, &QCheckBox::toggled, this, &ExportDialog::showChoice);
    connect(m_path, &PathField::changed, this, &ExportDialog::showOverwriting);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &ExportDialog::write);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_previewing, &BackgroundJob::failed, this,
            [this](const JobError& problem) { showPreview(problem.message, true); });
    connect(&m_writing, &BackgroundJob::failed, this, [this](const JobError& problem) {
        showOverwriting();
        showNote(*m_note, problem.message, Colours(palette()).bad);
    });
    showChoice();
}

QString ExportDialog::outputPath() const {
    return m_path->path();
}

QString ExportDialog::table() const {
    return m_table->currentData().toString();
}

bool ExportDialog::isFolder() const {
    return table() == u"site" || table() == u"sources";
}

ExportOptions ExportDialog::options() const {
    return {.style = m_style->currentIndex() == Semicolons ? CsvStyle::continental() : CsvStyle(),
            .usesAliases = m_aliases->isChecked(),
            .isJson = m_style->currentIndex() == Json || table() == u"rules"};
}

void ExportDialog::showChoice() {
    const QFileInfo tournament(m_tournamentPath);
    const QString suffix =
        options().isJson ? ".json" : QStringList{".csv", ".csv", {}, ".xlsx"}[m_style->currentIndex()];
    m_path->setForFolder(isFolder());
    m_path->suggest(tournament.absoluteDir().filePath(tournament.completeBaseName() + u'-' + table() +
                                                      (isFolder() ? QString() : suffix)));
    m_style->setEnabled(!isFolder() && table() != u"rules");
    showOverwriting();
    m_previewing.cancel();
    m_aliases->setEnabled(table() != u"sources");
    const QMap<QString, QString> descriptions{
        {"site", tr("A folder of web pages with the standings, the bracket or ladder, the crosstable and the "
                    "match logs. It contains no source code, bot output, student IDs or grades. Copy it to "
                    "any web server.")},
        {"sources", tr("A folder for each student or group, with the files of the bot that is graded.")}};
    showPreview(descriptions.value(table()), true);
    if (isFolder())
        return;
    m_previewing.start([this, source = m_tournamentPath, table = table(),
                        options = options()](const BackgroundJob::Context& context) mutable {
        options.maxRows = 30;
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        exportTable(source, table, buffer, options, context.stop);
        context.post([this, text = QString::fromUtf8(buffer.data())] { showPreview(text, false); });
    });
}

void ExportDialog::showPreview(const QString& text, bool isProse) {
    m_preview->setLineWrapMode(isProse ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    m_preview->setPlainText(text);
}

void ExportDialog::showOverwriting() {
    const bool exists = !outputPath().endsWith(".ringside") &&
                        QFileInfo(outputPath() + (isFolder() ? "/index.html" : "")).isFile();
    showNote(*m_note, exists ? tr("This already exists, and will be replaced.") : QString(),
             Colours(palette()).gold);
    QPushButton* save = m_buttons->button(QDialogButtonBox::Save);
    save->setText(exists ? tr("&Replace") : tr("&Export"));
    save->setEnabled(!outputPath().isEmpty());
}

void ExportDialog::write() {
    QSettings().setValue("exportStyle", m_style->currentIndex());
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(false);
    m_writing.start([this, source = m_tournamentPath, table = table(), output = outputPath(),
                     options = options()](const BackgroundJob::Context& context) {
        if (table == u"site")
            exportSite(source, output, options, context.stop);
        else if (table == u"sources")
            exportSources(source, output, false, context.stop);
        else
            exportTable(source, table, output, options, context.stop);
        context.post([this] { accept(); });
    });
}

} // namespace ringside
