#include "document/Document.h"

#include "actions/AddMatches.h"
#include "actions/AddRoster.h"
#include "actions/ChangeSettings.h"
#include "actions/DecideOnEntrant.h"
#include "actions/FindEntrants.h"
#include "actions/LadderRounds.h"
#include "actions/OpenTournament.h"
#include "actions/RuleForfeit.h"
#include "model/CourseSettings.h"
#include "platform/Priority.h"
#include "run/LoadGame.h"
#include "run/cluster/WorkFolder.h"

#include <QMetaMethod>

namespace ringside {

namespace {

/// Views follow new results, checks and grades, and a ladder's changes of field.
bool hasSameStructure(const Tournament& before, const Tournament& after) {
    SettingValues changed = changeOfRules(before.rules(), after.rules()).settings;
    for (const SettingSpec& spec : rubricSettings())
        changed.erase(spec.name);
    const auto standing = [](const Entrant& entrant) {
        return std::pair(entrant.ownName.isEmpty() ? QString() : entrant.name, entrant.absence);
    };
    const bool hasSameField =
        after.rules().format->takesChanges()
            ? after.entrants().size() >= before.entrants().size() &&
                  after.changes().size() >= before.changes().size()
            : std::ranges::equal(before.entrants(), after.entrants(), {}, standing, standing) &&
                  std::ranges::count_if(before.changes(), &Change::altersSchedule) ==
                      std::ranges::count_if(after.changes(), &Change::altersSchedule);
    return changed.empty() && hasSameField && after.results().size() >= before.results().size();
}

} // namespace

/// Carries a run's news to the GUI thread.
class Document::RunForwarder : public RunListener {
public:
    RunForwarder(Document* document, const BackgroundJob::Context& context, QString path)
        : m_document(document), m_context(context), m_path(std::move(path)) {}

    void entrantsBuilt(int done, int total) override {
        m_context.post([document = m_document, done, total] { emit document->building(done, total); });
    }

    void entrantsChecked(const Tournament& /*tournament*/) override { sendWholeFile(); }

    void resultsStored(const Tournament& tournament, std::span<const MatchRecord> records) override {
        std::vector<NewResult> results;
        for (const MatchRecord& record : records) {
            NewResult& added = results.emplace_back(NewResult{record.result});
            for (const SeatResult& seat : record.result.seats) {
                if (seat.lateAfter)
                    added.latecomers.push_back(tournament.entrants()[seat.entrant]);
            }
        }
        m_context.post(
            [document = m_document, results = std::move(results)] { document->addResults(results); });
    }

    void clusterAdvanced(const ClusterStatus& status) override {
        m_context.post([document = m_document, status] {
            document->m_clusterStatus = status;
            emit document->clusterAdvanced();
        });
    }

    void warned(const QString& warning) override {
        m_context.post([document = m_document, warning] { emit document->noted(warning); });
    }

    void foundSlowBots(const QStringList& lines) override {
        m_context.post([document = m_document, lines] { emit document->foundSlowBots(lines); });
    }

    bool watchesLive() const override { return true; }

    void matchAdvanced(const LiveUpdate& update) override {
        m_context.post([document = m_document, update] { document->m_selection.takeLiveUpdate(update); });
    }

    void stepEnded() override {
        m_context.post([document = m_document] {
            if (document->m_state == State::Running &&
                document->m_control->pace() == RunControl::Pace::Paused)
                document->setState(State::Paused);
        });
    }

    void sendWholeFile() {
        const auto copy = std::make_shared<Tournament>(openTournament(m_path));
        m_context.post([document = m_document, copy] { document->replaceTournament(std::move(*copy)); });
    }

private:
    Document* m_document;
    const BackgroundJob::Context& m_context;
    QString m_path;
};

Document::Document(QString path, Tournament tournament)
    : m_path(std::move(path)), m_tournament(std::move(tournament)), m_selection(m_path, m_tournament) {
    m_changeTimer.setSingleShot(true);
    m_changeTimer.setInterval(100);
    m_runOptions.person = &m_person;
    m_runOptions.cluster = m_path.isEmpty() ? std::nullopt : cluster::WorkFolder::of(m_path).options();
    connect(&m_changeTimer, &QTimer::timeout, this, &Document::announce);
    connect(&m_person, &WindowHumanInput::promptChanged, this, [this] {
        if (const std::optional<Prompt>& prompt = m_person.prompt())
            m_selection.showLive(prompt->seat);
    });
    // Once the views are there to see it.
    QTimer::singleShot(0, this, [this] { m_selection.followResults(m_state != State::Idle); });
    connect(&m_run, &BackgroundJob::ended, this, &Document::takeEnd);
    connect(&m_run, &BackgroundJob::failed, this, &Document::failed);
    connect(&m_selection, &Selection::failed, this, &Document::failed);
}

Document::~Document() = default;

void Document::setDelay(std::chrono::milliseconds delay) {
    m_delay = delay;
    if (m_control)
        m_control->setDelay(delay);
}

void Document::playOn(int jobs, std::optional<ClusterOptions> cluster) {
    m_runOptions.jobs = jobs;
    m_runOptions.cluster = std::move(cluster);
}

void Document::prepare() {
    if (m_state != State::Idle)
        return;
    m_wantedPace.reset();
    start(State::Checking, RunControl::Pace::Running);
}

void Document::run(RunControl::Pace pace) {
    if (m_state == State::Stopping || m_state == State::Amending || m_tournament.isFinished())
        return;
    m_wantedPace = pace;
    // A check in progress is simply done again, from the cache, by the run that takes over when it has
    // stopped.
    if (m_state == State::Checking) {
        m_control->stop();
    } else if (m_state == State::Idle) {
        start(State::Running, pace);
    } else {
        m_control->setPace(pace);
        setState(State::Running);
    }
}

void Document::pause() {
    if (m_state != State::Running)
        return;
    m_control->setPace(RunControl::Pace::Paused);
    setState(State::Paused);
}

void Document::stop() {
    if (m_state == State::Idle)
        return;
    m_control->stop();
    setState(State::Stopping);
}

bool Document::takesLatecomer() const {
    const Game& game = *m_tournament.rules().game;
    const LiveMatch* live = m_selection.live();
    return (m_state == State::Running || m_state == State::Paused) && game.takesLatecomers() &&
           m_tournament.rules().format->seatsEveryoneTogether() && live &&
           std::ssize(live->seats()) < game.seats().max;
}

void Document::seatLatecomer(BuiltEntrant builtEntrant) {
    m_control->addLatecomer(std::move(builtEntrant));
    emit stateChanged();
}

template <typename Outcome>
void Document::amend(const QString& reason, const Amendment<Outcome>& work,
                     void (Document::*signal)(const Outcome&)) {
    const auto outcome = std::make_shared<Outcome>();
    amend(
        reason, [outcome, work](const auto&... arguments) { *outcome = work(arguments...); },
        [this, outcome, signal] { emit(this->*signal)(*outcome); });
}

void Document::correct(const QString& reason, const Amendment<QString>& amendment) {
    amend(reason, amendment, &Document::corrected);
}

void Document::enter(const QString& reason, const Amendment<std::vector<Addition>>& amendment) {
    amend(reason, amendment, &Document::added);
}

void Document::addEntrants(const QStringList& sources) {
    enter({}, [sources, rules = m_tournament.rules()](const auto& file, const auto& runOptions,
                                                      const auto& stop) {
        return ringside::addEntrants(file, importEntrants(sources, rules, stop), runOptions, stop);
    });
}

void Document::changeRules(const RulesRequest& request, const QString& reason) {
    const auto outcome = std::make_shared<QString>();
    const auto isRefused = std::make_shared<bool>();
    amend(
        reason,
        [request, outcome, isRefused](const auto& file, const auto& runOptions, const auto& stop) {
            try {
                *outcome = ringside::changeRules(file, request, runOptions, stop);
            } catch (const ResultsWouldBeVoided& refusal) {
                *outcome = refusal.message();
                *isRefused = true;
            }
        },
        [this, request, reason, outcome, isRefused] {
            if (request.mayVoid)
                m_wantedPace = RunControl::Pace::Running;
            m_heldBack = [this, reason,
                          again = RulesRequest{request.values, request.format, request.seed, true}] {
                changeRules(again, reason);
            };
            if (*isRefused)
                emit resultsWouldBeVoided(*outcome);
            else
                emit corrected(*outcome);
        });
}

void Document::confirm() {
    if (m_state == State::Amending)
        m_afterStop = std::exchange(m_heldBack, {});
    else if (m_heldBack)
        std::exchange(m_heldBack, {})();
}

void Document::playMoreRounds(int rounds) {
    amend(
        {}, [rounds](const auto& file, const auto&...) { addRounds(file, rounds); },
        [this] { m_wantedPace = RunControl::Pace::Running; }, true);
}

void Document::cancelRounds() {
    if (m_state == State::Idle) {
        amend<QString>(
            {}, [](const auto& file, const auto&...) { return ringside::cancelRounds(file); },
            &Document::noted);
        return;
    }
    m_afterStop = [this] { cancelRounds(); };
    stop();
}

void Document::decide(const EntrantDecision& decision) {
    amend({}, [decision](const auto& file, const auto& runOptions, const auto& stop) {
        ringside::decide(file, decision, runOptions, stop);
    });
}

void Document::regrade(const RegradeRequest& request) {
    amend<QString>(
        {},
        [request](const auto& file, const auto& runOptions, const auto& stop) {
            return ringside::regrade(file, request, runOptions, stop);
        },
        &Document::noted);
}

void Document::addRoster(const QString& rosterPath) {
    amend<QString>(
        {}, [rosterPath](const auto& file, const auto&...) { return ringside::addRoster(file, rosterPath); },
        &Document::noted);
}

void Document::changeRubric(const SettingValues& values) {
    amend({}, [values](const auto& file, const auto&...) { ringside::changeRubric(file, values); });
}

void Document::addMatchesForCloseGrades(int matches) {
    amend(
        {},
        [matches](const auto& file, const auto&...) { ringside::addMatchesForCloseGrades(file, matches); },
        [this] { m_wantedPace = RunControl::Pace::Running; });
}

void Document::replaceGame(const SettingValues& values, const QString& gamePath) {
    amend<QString>(
        {},
        [values, gamePath](const auto& file, const auto& runOptions, const auto& stop) {
            return ringside::replaceGame(
                file, values,
                gamePath.isEmpty() ? nullptr : loadGame(gamePath, runOptions.isolation, stop).get());
        },
        &Document::noted);
}

void Document::ruleForfeit(EntrantId entrant, std::optional<int> match) {
    amend({}, [entrant, match](const auto& file, const auto&...) {
        ringside::ruleForfeit(file, entrant, match);
    });
}

void Document::showUnstored(Tournament tournament, MatchRecord record, std::optional<int> turn) {
    m_selection.forget();
    m_tournament = std::move(tournament);
    m_selection.showUnstored(std::move(record), turn);
}

void Document::takeOdds(const Odds& odds) {
    m_tournament.setOdds(odds);
    emit changed();
}

void Document::takeResults(const ResultLog& results, std::size_t end) {
    for (std::size_t next = m_tournament.results().size(); next < end; ++next)
        m_tournament.record(results[next]);
    emit changed();
}

void Document::amend(const QString& reason, const Amendment<void>& work, const std::function<void()>& onDone,
                     bool isConfirmed) {
    if (m_state != State::Idle)
        return;
    m_wantedPace.reset();
    m_control = std::make_shared<RunControl>();
    const FileToChange file(m_path, reason,
                            !isConfirmed &&
                                isSignalConnected(QMetaMethod::fromSignal(&Document::gradesWouldChange)));
    m_heldBack = [=, this] { amend(reason, work, onDone, true); };
    m_run.start(
        [=, this, runOptions = m_runOptions, control = m_control](const BackgroundJob::Context& context) {
            const std::stop_callback forwardStop(context.stop, [&] { control->stop(); });
            RunForwarder forwarder(this, context, file.path);
            try {
                work(file, runOptions, control->stopToken());
            } catch (const GradesWouldChange& changes) {
                context.post([this, changes] { emit gradesWouldChange(changes); });
                return;
            } catch (const Cancelled&) {
                // A regrade may have been stopped while it played.
                forwarder.sendWholeFile();
                throw;
            }
            forwarder.sendWholeFile();
            if (onDone)
                context.post(onDone);
        });
    setState(State::Amending);
}

void Document::retry() {
    if (m_wantedPace)
        run(*m_wantedPace);
    else
        prepare();
}

void Document::start(State state, RunControl::Pace pace) {
    m_control = std::make_shared<RunControl>(pace);
    m_control->setDelay(m_delay);
    m_run.start([this, state, path = m_path, runOptions = m_runOptions, control = m_control,
                 wasChecked = m_tournament.isChecked(), knownChanges = m_tournament.changes().size(),
                 knownRules = m_tournament.rules(), knownEntrants = m_tournament.entrants().size(),
                 knownResults = m_tournament.results().size()](const BackgroundJob::Context& context) {
        const std::stop_callback forwardStop(context.stop, [&] { control->leave(); });
        RunForwarder forwarder(this, context, path);
        TournamentRunner runner(path, runOptions, *control, forwarder);
        // A referee may hold its bots to the clock on the wall.
        if (!runner.tournament().rules().game->program())
            lowerOwnPriority();
        // Another Ringside may have run the file since we read it.
        if (runner.tournament().results().size() != knownResults ||
            runner.tournament().changes().size() != knownChanges ||
            runner.tournament().isChecked() != wasChecked ||
            runner.tournament().entrants().size() != knownEntrants ||
            !changeOfRules(knownRules, runner.tournament().rules()).settings.empty())
            forwarder.sendWholeFile();
        try {
            if (state == State::Checking)
                runner.prepare();
            else
                runner.play();
        } catch (const MatchesWaiting&) {
            forwarder.sendWholeFile();
            context.post([this] { emit matchesWaiting(); });
        }
    });
    setState(state);
}

void Document::takeEnd() {
    m_clusterStatus.reset();
    if ((m_state == State::Checking || m_state == State::Amending) && m_wantedPace)
        start(State::Running, *m_wantedPace);
    else
        setState(State::Idle);
    if (m_afterStop)
        std::exchange(m_afterStop, {})();
}

void Document::setState(State state) {
    m_state = state;
    if (m_changeTimer.isActive() || state == State::Idle)
        announce();
    emit stateChanged();
}

void Document::replaceTournament(Tournament tournament) {
    const std::optional<EntrantId> selected = m_selection.subject().entrant;
    const bool restructures = !hasSameStructure(m_tournament, tournament);
    m_selection.forget();
    if (restructures)
        emit aboutToRestructure();
    m_tournament = std::move(tournament);
    if (restructures)
        emit restructured();
    announce();
    if (selected && *selected < std::ssize(m_tournament.entrants()))
        m_selection.select({selected, {}});
}

void Document::addResults(const std::vector<NewResult>& results) {
    m_tournament.beginRun();
    for (const auto& [result, latecomers] : results)
        m_tournament.record(result, latecomers);
    if (!m_changeTimer.isActive())
        m_changeTimer.start();
}

void Document::announce() {
    m_changeTimer.stop();
    emit changed();
    m_selection.followResults(m_state != State::Idle);
}

} // namespace ringside
