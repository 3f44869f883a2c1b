#include "dialogs/corrections/RecordDialog.h"

#include "actions/ExportFiles.h"
#include "document/Document.h"
#include "export/HistoryTable.h"
#include "export/VersionsTable.h"
#include "views/EntrantReview.h"
#include "views/ReportTable.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace ringside {

RecordDialog::RecordDialog(Table table, Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    const bool isHistory = table == Table::History;
    setWindowTitle(isHistory ? tr("History") : tr("Versions"));
    auto* view = new ReportTable(isHistory ? "history" : "botVersions", windowTitle());
    view->setHiddenColumns({"bot_hash", "undone_by"});
    QPlainTextEdit* detail = codeView("recordDetail", tr("Detail"));
    detail->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    detail->setPlaceholderText(tr("Select a row to read all of it."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(view, 4);
    layout->addWidget(detail, 1);
    layout->addWidget(buttons);
    resize(1120, 600);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_reading, &BackgroundJob::failed, detail,
            [detail](const JobError& problem) { detail->setPlainText(problem.message); });

    m_reading.start([=, path = document.path(), entrant = document.selection().subject().entrant](
                        const BackgroundJob::Context& context) {
        ExportSource source = openForExport(path);
        const auto tournament = std::make_shared<Tournament>(std::move(source.tournament));
        // It refers to the tournament, and so keeps it.
        const std::shared_ptr<const Report> report(
            (isHistory ? historyReport(*tournament) : versionsReport(*tournament, source.uploads()))
                .release(),
            [tournament](const Report* old) { delete old; });
        context.post([=] {
            view->setReport(report);
            if (!isHistory)
                view->showSubject({entrant, {}});
            connect(view, &ReportTable::picked, detail,
                    [report, detail](const RowSubject& /*subject*/, int row) {
                        QStringList texts;
                        for (int index = 0; const Column& column : report->columns()) {
                            if (const QString text = shownText(report->cell(row, index++));
                                !text.isEmpty() && (column.key == u"detail" || column.key == u"reason"))
                                texts << tr("%1: %2").arg(column.title, text);
                        }
                        detail->setPlainText(texts.join(u'\n'));
                    });
        });
    });
}

} // namespace ringside
