#include "document/Document.h"

#include "actions/AddMatches.h"
#include "actions/AddRoster.h"
#include "actions/AddRounds.h"
#include "actions/ChangeSettings.h"
#include "actions/DecideOnEntrant.h"
#include "actions/FindEntrants.h"
#include "actions/OpenTournament.h"
#include "actions/RuleForfeit.h"
#include "actions/WithdrawEntrant.h"
#include "platform/Priority.h"
#include "run/LoadGame.h"
#include "run/cluster/WorkFolder.h"

namespace ringside {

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
    m_runOptions.cluster = cluster::WorkFolder::of(m_path).options();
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

void Document::playMoreRounds(int rounds) {
    amend([path = m_path, rounds](const std::stop_token& /*stop*/) { addRounds(path, rounds); },
          [this] { m_wantedPace = RunControl::Pace::Running; });
}

void Document::addEntrants(const QStringList& sources) {
    const auto additions = std::make_shared<std::vector<Addition>>();
    amend(
        [additions, sources, path = m_path, runOptions = m_runOptions,
         rules = m_tournament.rules()](const std::stop_token& stop) {
            *additions = ringside::addEntrants(path, importEntrants(sources, rules, stop), runOptions, stop);
        },
        [this, additions] { emit added(*additions); });
}

void Document::withdraw(const QString& name) {
    amend([path = m_path, name](const std::stop_token& /*stop*/) { withdrawEntrant(path, name); });
}

void Document::decide(const EntrantDecision& decision) {
    amend([path = m_path, decision, runOptions = m_runOptions](const std::stop_token& stop) {
        ringside::decide(path, decision, runOptions, stop);
    });
}

void Document::regrade(const RegradeRequest& request) {
    const auto outcome = std::make_shared<QString>();
    amend([outcome, request, path = m_path, runOptions = m_runOptions](
              const std::stop_token& stop) { *outcome = ringside::regrade(path, request, runOptions, stop); },
          [this, outcome] { emit gradesAmended(*outcome); });
}

void Document::addRoster(const QString& rosterPath) {
    const auto outcome = std::make_shared<QString>();
    amend([outcome, rosterPath, path = m_path](
              const std::stop_token& /*stop*/) { *outcome = ringside::addRoster(path, rosterPath); },
          [this, outcome] { emit gradesAmended(*outcome); });
}

void Document::changeRubric(const SettingValues& values) {
    amend([path = m_path, values](const std::stop_token& /*stop*/) { ringside::changeRubric(path, values); });
}

void Document::addMatchesForCloseGrades(int matches) {
    amend([path = m_path,
           matches](const std::stop_token& /*stop*/) { ringside::addMatchesForCloseGrades(path, matches); },
          [this] { m_wantedPace = RunControl::Pace::Running; });
}

void Document::replaceGame(const SettingValues& values, const QString& gamePath) {
    const auto outcome = std::make_shared<QString>();
    amend(
        [outcome, values, gamePath, path = m_path, isolation = isolation()](const std::stop_token& stop) {
            *outcome = ringside::replaceGame(
                path, values, gamePath.isEmpty() ? nullptr : loadGame(gamePath, isolation, stop).get());
        },
        [this, outcome] { emit noted(*outcome); });
}

void Document::ruleForfeit(EntrantId entrant, std::optional<int> match) {
    amend([path = m_path, entrant, match](const std::stop_token& /*stop*/) {
        ringside::ruleForfeit(path, entrant, match);
    });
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

void Document::amend(std::function<void(const std::stop_token&)> work, std::function<void()> onDone) {
    if (m_state != State::Idle)
        return;
    m_wantedPace.reset();
    m_control = std::make_shared<RunControl>();
    m_run.start([this, work = std::move(work), onDone = std::move(onDone), path = m_path,
                 control = m_control](const BackgroundJob::Context& context) {
        const std::stop_callback forwardStop(context.stop, [&] { control->stop(); });
        work(control->stopToken());
        RunForwarder(this, context, path).sendWholeFile();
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
            runner.tournament().isChecked() != wasChecked)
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
}

void Document::setState(State state) {
    m_state = state;
    if (m_changeTimer.isActive() || state == State::Idle)
        announce();
    emit stateChanged();
}

void Document::replaceTournament(Tournament tournament) {
    const std::optional<EntrantId> selected = m_selection.subject().entrant;
    m_selection.forget();
    m_tournament = std::move(tournament);
    announce();
    if (selected && *selected < std::ssize(m_tournament.entrants()))
        m_selection.select({selected, {}});
}

void Document::addResults(const std::vector<NewResult>& results) {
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
