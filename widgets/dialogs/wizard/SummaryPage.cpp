#include "dialogs/wizard/SummaryPage.h"

#include "actions/CreateTournament.h"
#include "core/Error.h"
#include "course/Warnings.h"
#include "dialogs/PathField.h"
#include "document/TournamentDraft.h"
#include "export/FilesTable.h"
#include "model/Fillers.h"
#include "views/Theme.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace ringside {
namespace {

QString tournamentPath(const QString& typed) {
    const QString path = QFileInfo(expandedPath(typed)).absoluteFilePath();
    return path.endsWith(".ringside") ? path : path + ".ringside";
}

} // namespace

SummaryPage::SummaryPage(TournamentDraft& draft)
    : m_draft(draft),
      m_facts(headingLabel({}, 1.15)),
      m_found(plainLabel()),
      m_luck(plainLabel()),
      m_seed(new QLineEdit),
      m_path(new PathField("filePath", QFileDialog::AcceptSave, tr("Ringside tournaments (*.ringside)"))),
      m_problem(plainLabel()) {
    setTitle(tr("Summary"));
    setSubTitle(tr("The file contains the bots and every move. Results are saved automatically."));
    m_facts->setObjectName("facts");
    m_facts->setWordWrap(false);
    m_found->setObjectName("summaryFound");
    m_luck->setObjectName("luck");
    m_seed->setObjectName("seed");

    m_problem->setObjectName("summaryProblem");

    auto* form = new QFormLayout;
    form->addRow(tr("F&ile:"), m_path);
    form->addRow(tr("Random &seed:"), m_seed);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_facts);
    layout->addWidget(m_found);
    layout->addWidget(m_luck);
    layout->addLayout(form);
    layout->addWidget(
        plainLabel(tr("The seed determines all random choices. The same seed gives the same results.")));
    layout->addWidget(m_problem);
    layout->addStretch();

    connect(m_seed, &QLineEdit::textChanged, this, [this] { showProblem(problem()); });
    connect(m_path, &PathField::changed, this, [this] { showProblem(problem()); });
    connect(&m_creating, &BackgroundJob::failed, this,
            [this](const JobError& failure) { showProblem(failure.message); });
}

void SummaryPage::initializePage() {
    const Tournament preview(m_draft.rules(), withFillers(m_draft.rules(), m_draft.checkedByDeadline()));
    const qint64 matches = preview.schedule() ? preview.schedule()->expectedMatches() : 0;
    const qint64 entrants = std::ssize(preview.field());
    m_facts->setText(tr("Game: %1\nFormat: %2\nBots playing: %3\nMatches: %4")
                         .arg(m_draft.game->title(), m_draft.format->title(), locale().toString(entrants),
                              locale().toString(matches)));
    QStringList found = importSummary(m_draft.imports).mid(0, 5);
    if (const int files = filesReport(preview.entrants(), m_draft.imports, true)->rowCount(); files > 0)
        found << tr("%Ln file(s) ignored. The Bots page shows why.", nullptr, files);
    if (const qsizetype doubts = warningsToSettle(preview).size(); doubts > 0)
        found << tr("%Ln warning(s) to review before the tournament starts.", nullptr,
                    static_cast<int>(doubts));
    m_found->setText(found.join(u'\n'));
    m_found->setVisible(!found.isEmpty());
    const qint64 matchesEach = preview.schedule() ? qRound(preview.schedule()->matchesPerEntrant()) : 0;
    constexpr int enoughMatchesEach = 20;
    m_luck->setText(tr("Average matches per bot: %1. With so few, luck decides much of the ranking, and "
                       "another seed may give a different winner.")
                        .arg(matchesEach));
    m_luck->setVisible(matchesEach < enoughMatchesEach);
    m_seed->setText(QString::number(m_draft.seed));
    if (m_path->path().isEmpty()) {
        const QString remembered = QSettings().value("tournamentFolder").toString();
        m_path->suggest(
            unusedTournamentPath(QFileInfo(remembered).isDir() ? remembered : defaultTournamentFolder(),
                                 m_draft.name.isEmpty() ? tr("Tournament") : m_draft.name));
    }
}

QString SummaryPage::problem() const {
    bool isNumber = false;
    m_seed->text().toULongLong(&isNumber);
    if (!isNumber)
        return tr("The random seed must be a whole number from 0 to %1.")
            .arg(std::numeric_limits<Seed>::max());
    if (m_path->path().trimmed().isEmpty() || m_path->path().endsWith(u'/'))
        return tr("Enter a name for the file.");
    try {
        requireCreatable(tournamentPath(m_path->path()));
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

void SummaryPage::showProblem(const QString& text) {
    showNote(*m_problem, text, Colours(palette()).bad);
    emit completeChanged();
}

bool SummaryPage::isComplete() const {
    return !m_creating.isRunning() && problem().isEmpty();
}

bool SummaryPage::validatePage() {
    if (m_isCreated || !isComplete())
        return m_isCreated;
    m_draft.seed = m_seed->text().toULongLong();
    m_draft.path = tournamentPath(m_path->path());
    m_creating.start([this, draft = m_draft](const BackgroundJob::Context& context) {
        createTournament(draft.path, draft.rules(), draft.entrants, draft.imports);
        context.post([this] {
            m_isCreated = true;
            QSettings().setValue("tournamentFolder", QFileInfo(m_draft.path).absolutePath());
            wizard()->accept();
        });
    });
    emit completeChanged();
    return false;
}

} // namespace ringside
