#include "window/panels/GradesPanel.h"

#include "actions/ExportPages.h"
#include "course/Grades.h"
#include "dialogs/course/GradebookDialog.h"
#include "dialogs/course/RegradeDialog.h"
#include "dialogs/course/RubricDialog.h"
#include "document/Document.h"
#include "export/CourseTables.h"
#include "views/Messages.h"
#include "views/ReportTable.h"
#include "views/Theme.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

#include <ranges>

namespace ringside {

GradesPanel::GradesPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_table(new ReportTable("grades", tr("Grades"))),
      m_reason(plainLabel()) {
    auto* tools = new QToolBar;
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools
        ->addAction(icon("export"), tr("Export to Gradebook…"), this,
                    [this] { (new GradebookDialog(m_document.path(), this))->open(); })
        ->setObjectName("fillGradebook");
    tools->addAction(icon("new"), tr("Export Feedback…"), this, &GradesPanel::writeFeedback)
        ->setObjectName("feedback");
    tools->addSeparator();
    m_rubric =
        tools->addAction(tr("Edit Rubric…"), this, [this] { (new RubricDialog(m_document, this))->open(); });
    m_rubric->setObjectName("rubric");
    m_regrade = tools->addAction(tr("Regrade…"), this, [this] {
        (new RegradeDialog(m_document, gradesOf(m_document.tournament())[m_table->currentReportRow()], this))
            ->open();
    });
    m_regrade->setObjectName("regrade");
    m_regrade->setToolTip(tr("Changes the selected student's grade after an appeal or a late fix. Not "
                             "available while the tournament is running."));
    m_roster = tools->addAction(tr("Import Groups…"), this, &GradesPanel::chooseRoster);
    m_roster->setObjectName("roster");
    m_roster->setToolTip(tr("Gives each group's grade to all its members. Choose a CSV file with a row for "
                            "each student and a \"Group\" column."));
    m_playMore = tools->addAction(tr("Play More for Close Grades…"), this, &GradesPanel::askForMoreMatches);
    m_playMore->setObjectName("playMoreForClose");
    m_table->setEmptyText(tr("The grades appear once the bots have been tested."));
    m_reason->setObjectName("gradeReason");
    m_reason->setMargin(6);
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(tools);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_reason);

    m_table->follow(document.selection());
    connect(&document, &Document::changed, this, &GradesPanel::showGrades);
    connect(&document, &Document::stateChanged, this, &GradesPanel::showReason);
    connect(&document, &Document::stateChanged, this, &GradesPanel::reportExtraMatches);
    connect(&document.selection(), &Selection::changed, this, &GradesPanel::showReason);
    addActions(tools->actions());
    connect(&m_writing, &BackgroundJob::failed, this,
            [this](const JobError& problem) { Messages::show(this, problem); });
    showGrades();
}

void GradesPanel::showGrades() {
    std::unique_ptr<Report> report = gradesReport(m_document.tournament());
    const auto filledCells = [&](const QString& key) {
        const auto column = static_cast<int>(std::ranges::find(report->columns(), key, &Column::key) -
                                             report->columns().begin());
        return std::ranges::count_if(std::views::iota(0, report->rowCount()), [&](int row) {
            return !plainText(report->cell(row, column)).isEmpty();
        });
    };
    QStringList hidden{"group", "close", "days_late", "original_grade"};
    hidden.removeIf([&](const QString& key) { return filledCells(key) > 0; });
    hidden << "name" << "original_reason" << "regrade_reason" << "regraded_at";
    if (std::exchange(m_hiddenColumns, hidden) != hidden)
        m_table->setHiddenColumns(hidden);
    m_closeGrades = static_cast<int>(filledCells("close"));
    m_table->setReport(std::move(report));
    showReason();
}

void GradesPanel::askForMoreMatches() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Close Grades"));
    const auto explain = [this, dialog, pairs = closePairs(m_document.tournament()).size()](int matches) {
        dialog->setLabelText(
            tr("%Ln grade(s) could be due to luck.", nullptr, m_closeGrades) + u'\n' +
            tr("More matches can raise or lower them, and change no rank.") + "\n\n" +
            tr("Extra matches for each of those students (%L1 in all):").arg(pairs * matches));
    };
    connect(dialog, &QInputDialog::intValueChanged, dialog, explain);
    dialog->setIntRange(1, maxLadderRounds);
    dialog->setIntValue(400);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int matches) {
        m_beforeExtraMatches = gradesOf(m_document.tournament());
        m_document.addMatchesForCloseGrades(matches);
    });
    dialog->open();
}

void GradesPanel::reportExtraMatches() {
    if (m_document.state() != Document::State::Idle || m_beforeExtraMatches.empty())
        return;
    const QStringList changes =
        gradeChanges(std::exchange(m_beforeExtraMatches, {}), gradesOf(m_document.tournament()));
    if (m_document.tournament().isFinished())
        Messages::inform(this, tr("Grades that changed: %L1. Grades that are still close: %L2.")
                                       .arg(changes.size())
                                       .arg(m_closeGrades) +
                                   u'\n' + changes.mid(0, 20).join(u'\n'));
}

void GradesPanel::showReason() {
    const int row = m_table->currentReportRow();
    m_rubric->setEnabled(m_document.state() == Document::State::Idle);
    m_roster->setEnabled(m_rubric->isEnabled());
    m_playMore->setVisible(m_closeGrades > 0 && !m_document.tournament().rules().format->takesChanges());
    m_playMore->setEnabled(m_rubric->isEnabled() && m_document.tournament().isFinished());
    m_regrade->setEnabled(m_rubric->isEnabled() && row >= 0);
    if (row < 0 || !m_document.tournament().isChecked()) {
        m_reason->setText(
            areGradesSettled(m_document.tournament())
                ? tr("Select a student to read the whole reason, or to regrade.")
                : tr("These grades are not final until the rounds that affect them have been played."));
        return;
    }
    const Grade grade = gradesOf(m_document.tournament())[row];
    QStringList lines{tr("%1: %2").arg(grade.student.name, grade.mark.reason)};
    if (!grade.regrades.empty())
        lines << tr("Originally %1: %2")
                     .arg(grade.original.isWithheld ? grade.original.text()
                                                    : shownText(grade.original.cell()),
                          grade.original.reason);
    m_reason->setText(lines.join(u'\n'));
}

void GradesPanel::chooseRoster() {
    auto* dialog = new QFileDialog(this, tr("Choose the Group Roster"), {},
                                   tr("Rosters (*.csv *.xlsx *.tsv *.txt);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, &m_document, &Document::addRoster);
    dialog->open();
}

void GradesPanel::writeFeedback() {
    auto* dialog = new QFileDialog(this, tr("Choose a Folder for the Feedback Pages"),
                                   QFileInfo(m_document.path()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        m_writing.start(
            [this, folder, path = m_document.path(),
             aliases = QSettings().value("aliases").toBool()](const BackgroundJob::Context& context) {
                const int pages = exportFeedback(path, folder, {.usesAliases = aliases}, context.stop);
                const QString names = aliases ? tr("Opponents are shown by alias, as set in the View menu.")
                                              : tr("Opponents are shown by their bots' names. You can turn "
                                                   "on aliases in the View menu.");
                context.post([this, pages, folder, names] {
                    Messages::inform(this, tr("%Ln page(s) written to %1.", nullptr, pages).arg(folder) +
                                               u'\n' + names);
                });
            });
    });
    dialog->open();
}

} // namespace ringside
