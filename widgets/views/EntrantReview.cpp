#include "views/EntrantReview.h"

#include "actions/ExportFiles.h"
#include "core/Encoding.h"
#include "core/Error.h"
#include "core/Text.h"
#include "course/Doubts.h"
#include "document/BackgroundJob.h"
#include "export/FilesTable.h"
#include "export/Tables.h"
#include "views/Messages.h"
#include "views/ReportTable.h"
#include "views/Theme.h"
#include "views/course/RulingBar.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QVBoxLayout>

namespace ringside {
namespace {

QString numberedLines(const QByteArray& content) {
    constexpr qsizetype maxShown = qsizetype{256} * 1024;
    QStringList lines = printable(decodeText(content).left(maxShown)).split(u'\n');
    const qsizetype digits = QString::number(lines.size()).size();
    for (qsizetype index = 0; index < lines.size(); ++index)
        lines[index] =
            QString::number(index + 1).rightJustified(digits) + "  " + lines[index].replace(u'\t', "    ");
    return lines.join(u'\n');
}

} // namespace

QPlainTextEdit* codeView(const QString& name, const QString& title) {
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

EntrantReview::EntrantReview(QWidget* parent)
    : QSplitter(parent),
      m_found(plainLabel()),
      m_lists(new QTabWidget),
      m_table(new ReportTable("entrants", tr("Bots"))),
      m_setAside(new ReportTable("setAside", tr("Ignored files"))),
      m_heading(headingLabel()),
      m_savePosition(new QPushButton(tr("Save Failing Position…"))),
      m_rulings(new RulingBar),
      m_findings(codeView("findings", tr("Problems"))),
      m_source(codeView("source", tr("Source code"))),
      m_files(new QComboBox) {

    m_findings->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_table->setEmptyText(tr("Drop a folder of bots here, or use the buttons above."));

    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(4, 4, 0, 0);
    m_savePosition->setObjectName("savePosition");
    m_savePosition->setAutoDefault(false);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_heading, 1);
    heading->addWidget(m_savePosition);
    layout->addLayout(heading);
    layout->addWidget(m_rulings);
    connect(m_rulings, &RulingBar::decided, this, &EntrantReview::decided);
    connect(m_savePosition, &QPushButton::clicked, this, &EntrantReview::saveFailedPosition);
    layout->addWidget(m_findings, 2);
    m_files->setObjectName("sourceFile");
    m_files->setAccessibleName(tr("The file to show"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_files, &QComboBox::activated, this, &EntrantReview::showSource);
    layout->addWidget(m_files);
    layout->addWidget(m_source, 3);
    m_found->setObjectName("studentsFound");
    m_found->setMargin(4);
    m_lists->setObjectName("entrantLists");
    m_lists->setDocumentMode(true);
    m_lists->addTab(m_table, tr("Bots"));
    m_setAside->setHiddenColumns({"name"});
    m_lists->addTab(m_setAside, {});
    auto* lists = new QWidget;
    auto* listLayout = new QVBoxLayout(lists);
    listLayout->setContentsMargins({});
    listLayout->setSpacing(0);
    listLayout->addWidget(m_found);
    listLayout->addWidget(m_lists, 1);
    addWidget(lists);
    addWidget(details);
    setChildrenCollapsible(false);
    setSizes({1000, 1000});

    // Paths are long.
    connect(m_lists, &QTabWidget::currentChanged, details,
            [details](int tab) { details->setVisible(tab == 0); });
    connect(m_table, &ReportTable::picked, this, [this](const RowSubject& subject) {
        m_current = subject.entrant;
        showDetails();
        emit picked(subject);
    });
    showImports();
    showDetails();
}

void EntrantReview::setEntrants(std::vector<Entrant> entrants, std::vector<Import> imports) {
    if (entrants == m_entrants && imports == m_imports && !entrants.empty())
        return;
    const auto isDownload = [](const std::vector<Entrant>& field) {
        return std::ranges::any_of(
            field, [](const Entrant& entrant) { return !entrant.submission.system.isEmpty(); });
    };
    const auto hiddenFor = [&](const std::vector<Entrant>& field) {
        const bool hasLeft = std::ranges::count(field, Absence::None, &Entrant::absence) < std::ssize(field);
        return QStringList{"detail", "origin", "author", "student_id", "submitted", "ruling"} +
               (isDownload(field) ? QStringList{"language", "interface"} : QStringList{"student"}) +
               (hasLeft ? QStringList{"language", "interface", "main_file"} : QStringList{"left"});
    };
    if (m_entrants.empty() || hiddenFor(entrants) != hiddenFor(m_entrants))
        m_table->setHiddenColumns(hiddenFor(entrants));
    m_entrants = std::move(entrants);
    m_imports = std::move(imports);
    m_table->setReport(entrantsReport(m_entrants, m_admitsAll));
    showImports();
    showDetails();
}

void EntrantReview::showImports() {
    std::map<EntrantId, QString> doubts;
    for (const GradedStudent& graded : gradedStudents(m_entrants)) {
        if (!graded.doubt.isEmpty() && m_entrants[graded.entrant].isChecked)
            doubts[graded.entrant] = graded.doubt;
    }
    if (std::exchange(m_doubts, doubts) != doubts)
        m_shown.reset();
    // A ladder has one for every week.
    constexpr qsizetype importsShown = 3;
    const QStringList all = importSummary(m_imports);
    QStringList lines = all.last(std::min(all.size(), importsShown));
    QStringList doubted;
    for (const auto& [entrant, doubt] : m_doubts)
        doubted << m_entrants[entrant].submission.joined(&Student::name);
    if (!doubted.isEmpty())
        lines << tr("Review the submissions of %Ln student(s), whose grade may be wrong: %1.", nullptr,
                    static_cast<int>(doubted.size()))
                     .arg(shortList(doubted, 6));
    m_found->setText(lines.join(u'\n'));
    m_found->setVisible(!lines.isEmpty());

    std::shared_ptr<const Report> files = filesReport(m_entrants, m_imports, true);
    m_lists->setTabText(1, tr("Ignored Files (%L1)").arg(files->rowCount()));
    m_lists->tabBar()->setVisible(files->rowCount() > 0);
    if (files->rowCount() == 0)
        m_lists->setCurrentIndex(0);
    m_setAside->setReport(std::move(files));
}

void EntrantReview::showEntrant(std::optional<EntrantId> entrant) {
    m_current = entrant;
    m_table->showSubject({entrant, {}});
    showDetails();
}

void EntrantReview::showFirst(Status status) {
    const auto first = std::ranges::find_if(m_entrants, [status](const Entrant& entrant) {
        return entrant.status() == status && entrant.ruling == Ruling::None;
    });
    if (first == m_entrants.end() && m_doubts.empty())
        return;
    showEntrant(m_doubts.empty() ? static_cast<EntrantId>(first - m_entrants.begin())
                                 : m_doubts.begin()->first);
    emit picked({m_current, {}});
}

void EntrantReview::setDecidable(bool isDecidable) {
    m_isDecidable = isDecidable;
    m_rulings->setVisible(isDecidable && m_shown);
}

std::vector<EntrantId> EntrantReview::selectedEntrants() const {
    std::vector<EntrantId> entrants;
    for (const RowSubject& subject : m_table->selectedSubjects())
        entrants.push_back(subject.entrant.value());
    return entrants;
}

void EntrantReview::showDetails() {
    if (m_entrants.empty()) {
        m_shown.reset();
        m_heading->setText(tr("No bots yet"));
        m_files->hide();
        m_findings->hide();
        m_savePosition->hide();
        m_rulings->hide();
        m_source->clear();
        return;
    }
    // Until one is selected: the first that has a problem, or else the first.
    if (!m_current || *m_current >= std::ssize(m_entrants))
        m_current.reset();
    const auto worst = std::ranges::max_element(m_entrants, {}, [](const Entrant& one) {
        return std::pair(one.status() == Status::Rejected, !one.source.files.empty());
    });
    const EntrantId current = m_current.value_or(static_cast<EntrantId>(worst - m_entrants.begin()));
    const Entrant& entrant = m_entrants[current];
    if (m_shown == entrant)
        return;
    m_shown = entrant;
    const QString whose =
        entrant.submission.system.isEmpty()
            ? entrant.origin
            : entrant.submission.joined(&Student::name) + ", " + entrant.submission.joined(&Student::id);
    QString status = entrant.ruling == Ruling::None
                         ? statusOf(entrant, m_admitsAll).label
                         : tr("%1 (your decision)").arg(keywordOf(entrant.ruling).label);
    if (entrant.absence != Absence::None)
        status = keywordOf(entrant.absence).label;
    m_heading->setText(whose == entrant.name ? tr("%1: %2").arg(entrant.name, status)
                                             : tr("%1 (%2): %3").arg(entrant.name, whose, status));
    m_rulings->showFor(m_entrants, current);
    m_rulings->setVisible(m_isDecidable);
    QStringList findings;
    if (entrant.absence == Absence::Disqualified)
        findings << tr("Reason: %1").arg(entrant.reasonForAbsence);
    if (m_doubts.contains(current))
        findings << m_doubts[current];
    for (const Finding& finding : entrant.findings)
        findings << finding.detail.text();
    if (entrant.ruling == Ruling::Admitted && !entrant.passes())
        findings << (m_isDecidable ? tr("It plays, but is graded as rejected. For a passing grade, press "
                                        "Undo Decision and then Mark as Passed.")
                                   : tr("It plays, but is graded as rejected. To change its grade, use "
                                        "Regrade on the Grades tab."));
    m_findings->setPlainText(findings.join("\n\n"));
    m_findings->setVisible(!findings.isEmpty());
    m_savePosition->setVisible(!entrant.failedPosition().isEmpty());
    listFiles(entrant);
}

void EntrantReview::listFiles(const Entrant& entrant) {
    m_files->clear();
    for (const BotFile& file : entrant.source.files)
        m_files->addItem(file.path);
    const int named = m_files->findText(entrant.findings.empty() ? QString() : entrant.findings.front().file);
    m_files->setCurrentIndex(named >= 0 ? named : std::max(m_files->findText(entrant.source.entry), 0));
    m_files->setVisible(m_files->count() > 1);
    showSource();
}

void EntrantReview::showSource() {
    const Entrant& entrant = m_shown.value();
    const BotFile* file =
        m_files->currentIndex() < 0 ? nullptr : &entrant.source.files[m_files->currentIndex()];
    Finding place = entrant.findings.empty() ? Finding() : entrant.findings.front();
    const bool namesOwnFile = m_files->findText(place.file) >= 0;
    if (!file || file->path != (namesOwnFile ? place.file : entrant.source.entry))
        place.line = 0;
    const bool isText = file && !decodeText(file->content.left(1000)).contains(QChar::Null);
    m_source->setPlainText(isText ? numberedLines(file->content) : tr("There is no source code to show."));

    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock line = m_source->document()->findBlockByNumber(place.line - 1); line.isValid()) {
        const Colours colours(palette());
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(line);
        mark.format.setBackground(mixed(colours.base, colours.bad, 0.22));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        m_source->setTextCursor(mark.cursor);
        m_source->centerCursor();
    }
    m_source->setExtraSelections(marks);
}

void EntrantReview::saveFailedPosition() {
    auto* dialog = new QFileDialog(this, tr("Save Failing Position"), "input.txt");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, position = m_shown->failedPosition()](const QString& path) {
                try {
                    writeWholeFile(path, position.toUtf8());
                } catch (const Error& error) {
                    Messages::show(this, {error.message()});
                }
            });
    dialog->open();
}

} // namespace ringside
