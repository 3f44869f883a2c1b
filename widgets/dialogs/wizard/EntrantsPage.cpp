#include "dialogs/wizard/EntrantsPage.h"

#include "actions/FindEntrants.h"
#include "dialogs/BotPicker.h"
#include "dialogs/PlayerDialog.h"
#include "dialogs/wizard/EntryField.h"
#include "dialogs/wizard/FunctionsDialog.h"
#include "dialogs/wizard/SupportButton.h"
#include "intake/files/Archive.h"
#include "model/RulesFile.h"
#include "model/Tournament.h"
#include "run/check/Duplicates.h"
#include "views/EntrantReview.h"
#include "views/Messages.h"
#include "views/Theme.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace ringside {

EntrantsPage::EntrantsPage(TournamentDraft& draft)
    : m_draft(draft),
      m_listedGame(draft.game->name()),
      m_earlierImports(draft.imports),
      m_path(new QLineEdit),
      m_entry(new EntryField(draft.rules().settings.text("entry"))),
      m_builtins(new QMenu(this)),
      m_review(new EntrantReview),
      m_summary(plainLabel()),
      m_problem(plainLabel()),
      m_progress(new QProgressBar) {
    setTitle(tr("Bots"));
    setSubTitle(tr("Add or drop a folder of bots, the submissions downloaded from your LMS (such as Canvas "
                   "or Moodle), or earlier tournaments. Each bot is built and tested in a sandbox."));
    setAcceptDrops(true);
    m_summary->setObjectName("entrantSummary");
    m_problem->setObjectName("entrantProblem");
    m_problem->hide();
    m_progress->setFormat(tr("Tested %v of %m"));

    auto* status = new QHBoxLayout;
    status->addWidget(m_summary, 2);
    status->addWidget(m_progress, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createButtons());
    auto* support = new SupportButton(draft);
    auto* whichFiles = new QHBoxLayout;
    whichFiles->addWidget(m_entry, 1);
    whichFiles->addWidget(support);
    layout->addLayout(whichFiles);
    connect(support, &SupportButton::changed, this, [this] {
        m_draft.forgetChecks();
        searchAgain(m_draft.rules().settings.text("entry"));
    });
    layout->addWidget(m_problem);
    layout->addWidget(m_review, 1);
    layout->addLayout(status);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, &EntrantsPage::showEntrants);
    connect(m_review, &EntrantReview::picked, this, [this] { m_remove->setEnabled(true); });
    connect(m_entry, &EntryField::edited, this, &EntrantsPage::completeChanged);
    connect(m_entry, &EntryField::changed, this, &EntrantsPage::searchAgain);
    connect(&m_search, &BackgroundJob::ended, this, &EntrantsPage::searchNext);
    connect(&m_search, &BackgroundJob::failed, this, [this](const JobError& problem) {
        showNote(*m_problem, problem.message, Colours(palette()).bad);
    });
    connect(&m_check, &BackgroundJob::ended, this, [this] {
        showEntrants();
        if (m_review->selectedEntrants().empty())
            m_review->showFirst(Status::Rejected);
    });
    m_review->setDecidable(true);
    connect(m_review, &EntrantReview::decided, this, &EntrantsPage::decide);
    connect(&m_check, &BackgroundJob::failed, this, [this](const JobError& problem) {
        Messages::show(this, problem, [this] {
            m_draft.isolation = Isolation::None;
            check();
        });
    });
}

QLayout* EntrantsPage::createButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& name, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        row->addWidget(button);
        return button;
    };
    QPushButton* folder = add("addFolder", tr("Add F&older…"));
    folder->setIcon(icon("open"));
    connect(folder, &QPushButton::clicked, this, [this] { browse(true); });
    connect(add("addFiles", tr("Add F&iles or Archive…")), &QPushButton::clicked, this,
            [this] { browse(false); });
    m_addBuiltin = add("addBuiltin", tr("Add B&uilt-in"));
    m_addBuiltin->setMenu(m_builtins);
    m_addVoter = add("addVoter", tr("Add &Voting Bot…"));
    connect(m_addVoter, &QPushButton::clicked, this, &EntrantsPage::addVoter);
    m_path->setObjectName("botPath");
    m_path->setPlaceholderText(tr("Or type a path, and press Enter"));
    m_path->setAccessibleName(tr("Path of a bot or a folder of bots"));
    row->addWidget(m_path, 1);
    m_remove = add("removeEntrants", tr("&Remove"));
    m_remove->setEnabled(false);
    connect(m_remove, &QPushButton::clicked, this, &EntrantsPage::removeSelected);
    return row;
}

void EntrantsPage::initializePage() {
    // What is a bot depends on the game, so the same places are searched again.
    if (std::exchange(m_listedGame, m_draft.game->name()) != m_draft.game->name()) {
        m_search.cancel();
        m_addedSources.removeIf(
            [](const QString& source) { return !QFileInfo::exists(source) && !source.startsWith("guest:"); });
        m_draft.sources = std::exchange(m_addedSources, {}) + m_draft.sources;
        m_draft.entrants.clear();
        m_draft.checked.clear();
        m_draft.imports.clear();
        m_earlierImports.clear();
        m_decisions = {};
        m_entry->setPattern(m_draft.rules().settings.text("entry"));
        m_problem->hide();
    }
    m_addBuiltin->setHidden(m_draft.game->builtins().empty());
    m_addVoter->setVisible(m_draft.game->takesVoters());
    m_builtins->clear();
    for (const Keyword& builtin : builtinNames(*m_draft.game))
        m_builtins->addAction(withoutMnemonic(tr("%1: %2").arg(builtin.key, builtin.label)), this,
                              [this, builtin] { addSources({"builtin:" + builtin.key}); });
    addSources({});
}

bool EntrantsPage::isComplete() const {
    return !m_search.isRunning() && !m_check.isRunning() && !m_entry->isPending() &&
           hasEnough(Tournament(m_draft.rules(), m_draft.checked));
}

// Whether the rules suit the field is for the next page, where they can be changed: copies or fillers may
// make up the numbers.
bool EntrantsPage::hasEnough(const Tournament& preview) const {
    const int min = m_draft.game->takesLatecomers() ? 1 : 2;
    return preview.isChecked() && std::ssize(preview.field()) >= min;
}

void EntrantsPage::addVoter() {
    auto* dialog = new PlayerDialog(PlayerDialog::Purpose::Voter,
                                    Tournament(m_draft.rules(), m_draft.checked), m_draft.isolation, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Entrant& voter = dialog->builtEntrant().entrant;
        m_draft.entrants.push_back({voter.name, voter.origin, voter.source});
        addSources({});
    });
    dialog->open();
}

void EntrantsPage::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event->mimeData()).isEmpty());
}

void EntrantsPage::dropEvent(QDropEvent* event) {
    addChosen(droppedPaths(*event->mimeData()));
}

// Taken here, or the wizard would press Next as well.
void EntrantsPage::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        !m_path->text().trimmed().isEmpty())
        addTypedPath();
    else if (event->matches(QKeySequence::Delete))
        removeSelected();
    else
        QWizardPage::keyPressEvent(event);
}

void EntrantsPage::browse(bool forFolder) {
    browseForBots(this, forFolder, [this](const QStringList& paths) { addChosen(paths); });
}

void EntrantsPage::addChosen(const QStringList& paths) {
    m_decisions.forgetRemoved();
    const auto isTournament = [](const QString& path) { return path.endsWith(".ringside"); };
    if (std::ranges::none_of(paths, isTournament)) {
        addSources(paths);
        return;
    }
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Earlier Tournaments"));
    dialog->setLabelText(tr("Top bots to import from each tournament (0 = all)"));
    dialog->setIntRange(0, maxEntrants);
    dialog->setIntValue(0);
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this, sources = paths, isTournament](int best) mutable {
                for (QString& source : sources)
                    source.prepend(best > 0 && isTournament(source) ? QString("top:%1:").arg(best)
                                                                    : QString());
                addSources(sources);
            });
    dialog->open();
}

void EntrantsPage::decide(const EntrantDecision& decision) {
    decision.applyTo(m_draft.checked);
    decision.applyTo(m_draft.entrants);
    m_decisions.keep(m_draft.entrants[decision.entrant]);
    check();
}

void EntrantsPage::addTypedPath() {
    addChosen({expandedPath(m_path->text())});
    m_path->clear();
}

void EntrantsPage::addSources(const QStringList& sources) {
    m_problem->hide();
    m_draft.sources += sources;
    if (!m_search.isRunning())
        searchNext();
}

void EntrantsPage::searchNext() {
    if (m_draft.sources.isEmpty()) {
        check();
        return;
    }
    const QString source = m_draft.sources.takeFirst();
    const bool isClass =
        QFileInfo(source).isDir() || (QFileInfo(source).isFile() && withoutArchiveSuffix(source) != source);
    if (isClass && !m_classSources.contains(source))
        m_classSources << source;
    m_searching = source;
    m_search.start([this, source, rules = m_draft.rules()](const BackgroundJob::Context& context) {
        context.post([this, source, intake = importEntrants({source}, rules, context.stop)] {
            takeIntake(source, intake);
        });
    });
    showEntrants();
}

void EntrantsPage::searchAgain(const QString& entry) {
    m_draft.values["entry"] = entry;
    if (m_search.isRunning())
        m_draft.sources.prepend(m_searching);
    m_search.cancel();
    m_check.cancel();
    for (std::vector<Entrant>* entrants : {&m_draft.entrants, &m_draft.checked}) {
        std::erase_if(*entrants, [this](const Entrant& entrant) {
            return !entrant.submission.students.empty() &&
                   m_classStudents.contains(entrant.submission.students.front().key);
        });
    }
    m_draft.imports = m_earlierImports;
    m_draft.sources = m_classSources + m_draft.sources;
    m_draft.sources.removeDuplicates();
    m_review->showEntrant(std::nullopt);
    addSources({});
}

void EntrantsPage::takeIntake(const QString& source, const Intake& intake) {
    const bool isNew = !m_addedSources.contains(source);
    if (isNew)
        m_addedSources << source;
    for (const Entrant& entrant :
         m_classSources.contains(source) ? intake.entrants : std::vector<Entrant>()) {
        for (const Student& student : entrant.submission.students)
            m_classStudents << student.key;
    }
    std::ranges::copy(intake.imports, std::back_inserter(m_draft.imports));
    std::vector<Entrant> found = intake.entrants;
    m_decisions.applyTo(found);
    takeFound(found);
    if (isNew && intake.imports.size() == 1)
        m_unaskedSources[intake.imports.front().name] = source;
    offerAsGuests();
    if (m_draft.name.isEmpty() && intake.entrants.size() > 1)
        m_draft.name = QFileInfo(source).isDir() ? QDir(source).dirName() : QFileInfo(source).baseName();
}

void EntrantsPage::offerAsGuests() {
    for (const Import& import : m_draft.imports) {
        if (m_draft.rules().isContest() || !m_unaskedSources.contains(import.name) ||
            !mayBeBaselines(import, m_draft.imports))
            continue;
        const QString source = m_unaskedSources.extract(import.name).mapped();
        auto* question = new QMessageBox(
            QMessageBox::Question, tr("Baselines or Students?"),
            tr("Are the bots in %1 your own baselines? As guests, they play but are not graded.")
                .arg(import.name),
            QMessageBox::NoButton, this);
        question->setAttribute(Qt::WA_DeleteOnClose);
        question->setTextFormat(Qt::PlainText);
        QPushButton* guests = question->addButton(tr("Add as &Guests"), QMessageBox::AcceptRole);
        guests->setObjectName("asGuests");
        question->addButton(tr("Keep as &Students"), QMessageBox::RejectRole);
        connect(guests, &QPushButton::clicked, this, [this, source] {
            for (QStringList* sources : {&m_classSources, &m_addedSources})
                std::ranges::replace(*sources, source, "guest:" + source);
            searchAgain(m_draft.rules().settings.text("entry"));
        });
        question->open();
    }
}

void EntrantsPage::takeFound(const std::vector<Entrant>& found) {
    const bool isOneFileOfMany = found.size() > 1 && std::ranges::all_of(found, [&](const Entrant& entrant) {
                                     return !entrant.source.function.isEmpty() && entrant.term.isEmpty() &&
                                            entrant.source.files == found.front().source.files;
                                 });
    if (!isOneFileOfMany) {
        m_draft.entrants.insert(m_draft.entrants.end(), found.begin(), found.end());
        return;
    }
    auto* dialog = new FunctionsDialog(found.front(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        std::ranges::copy(dialog->chosen(), std::back_inserter(m_draft.entrants));
        if (dialog->wantsPreset())
            m_draft.choose(*m_draft.game, findFormat("round-robin", *m_draft.game));
        for (const auto& [name, value] :
             dialog->wantsPreset() ? RulesFile::read("roshambo").values : SettingValues())
            m_draft.values[name] = value;
        addSources({});
    });
    dialog->open();
}

void EntrantsPage::removeSelected() {
    std::vector<EntrantId> selected = m_review->selectedEntrants();
    std::ranges::sort(selected, std::greater{});
    for (const EntrantId entrant : selected) {
        m_decisions.keepRemoved(m_draft.entrants[entrant]);
        m_draft.entrants.erase(m_draft.entrants.begin() + entrant);
        m_draft.checked.erase(m_draft.checked.begin() + entrant);
    }
    m_review->showEntrant(std::nullopt);
    m_remove->setEnabled(false);
    check();
}

void EntrantsPage::check() {
    std::vector<Entrant>& checked = m_draft.checked;
    checked.insert(checked.end(), m_draft.entrants.begin() + std::ssize(checked), m_draft.entrants.end());
    settleGuests(checked);
    settleGuests(m_draft.entrants);
    m_check.start([this, entrants = checked, rules = m_draft.rules(),
                   isolation = m_draft.isolation](const BackgroundJob::Context& context) mutable {
        checkEntrants(entrants, rules, {defaultJobs(), isolation}, context.stop,
                      [&](EntrantId id, const Entrant& entrant) {
                          context.post([this, id, entrant] {
                              m_draft.checked[id] = entrant;
                              if (!m_refresh.isActive())
                                  m_refresh.start();
                          });
                      });
        // Also when one of a pair has been removed.
        markDuplicates(entrants);
        context.post([this, entrants] { m_draft.checked = entrants; });
    });
    showEntrants();
}

void EntrantsPage::showEntrants() {
    std::vector<Entrant> entrants = m_draft.checked;
    numberNamesakes(entrants);
    const Tournament preview(m_draft.rules(), entrants);
    const auto total = static_cast<int>(entrants.size());
    const auto done = static_cast<int>(std::ranges::count(entrants, true, &Entrant::isChecked));
    const auto playing = static_cast<int>(preview.field().size());
    m_entry->showMatches(entrants);
    m_review->setEntrants(std::move(entrants), m_draft.imports);
    m_progress->setRange(0, m_search.isRunning() ? 0 : total);
    m_progress->setValue(done);
    m_progress->setVisible(m_search.isRunning() || (m_check.isRunning() && done < total));

    QStringList summary{tr("%Ln bot(s) ready to play.", nullptr, playing)};
    if (done > playing)
        summary << tr("%Ln rejected. Select a rejected bot to see why.", nullptr, done - playing);
    if (const auto warnings = std::ranges::count(preview.entrants(), Status::Warning, &Entrant::status);
        warnings > 0)
        summary << tr("%Ln with warnings.", nullptr, static_cast<int>(warnings));
    if (done == total && !hasEnough(preview))
        summary << preview.fieldProblem();
    m_summary->setText(total == 0 ? QString() : summary.join(u' '));
    emit completeChanged();
}

} // namespace ringside
