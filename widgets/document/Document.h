#pragma once

#include "actions/AddEntrants.h"
#include "actions/ChangeRules.h"
#include "actions/RegradeStudent.h"
#include "course/EntrantDecision.h"
#include "document/Selection.h"
#include "document/WindowHumanInput.h"
#include "run/TournamentRunner.h"

namespace ringside {

/// An open tournament, which views observe. Its run and its file are on other threads.
class Document : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Checking, Amending, Running, Paused, Stopping };

    Document(QString path, Tournament tournament);
    ~Document() override;

    const QString& path() const { return m_path; }
    const Tournament& tournament() const { return m_tournament; }
    Selection& selection() { return m_selection; }
    WindowHumanInput& person() { return m_person; }
    State state() const { return m_state; }

    Isolation isolation() const { return m_runOptions.isolation; }
    void setIsolation(Isolation isolation) { m_runOptions.isolation = isolation; }
    const RunOptions& runOptions() const { return m_runOptions; }
    /// From the next run on.
    void playOn(int jobs, std::optional<ClusterOptions> cluster);
    /// Set while a run waits for a cluster.
    const std::optional<ClusterStatus>& clusterStatus() const { return m_clusterStatus; }
    void setDelay(std::chrono::milliseconds delay);

    /// Checks the entrants without playing.
    void prepare();
    void run(RunControl::Pace pace = RunControl::Pace::Running);
    void pause();
    void stop();
    /// Whether a match is in progress that has room for one more.
    bool takesLatecomer() const;
    void seatLatecomer(BuiltEntrant builtEntrant);
    int waitingLatecomers() const { return m_state == State::Idle ? 0 : m_control->waitingLatecomers(); }
    /// Changes the file, off the GUI thread.
    template <typename Outcome>
    using Amendment = std::function<Outcome(const FileToChange&, const RunOptions&, const std::stop_token&)>;

    // While nothing runs.
    /// What it returns goes to corrected().
    void correct(const QString& reason, const Amendment<QString>& amendment);
    /// What it returns goes to added().
    void enter(const QString& reason, const Amendment<std::vector<Addition>>& amendment);
    void addEntrants(const QStringList& sources);
    /// Any matches that it voids are played again.
    void changeRules(const RulesRequest& request, const QString& reason);
    /// Goes ahead with what gradesWouldChange() or resultsWouldBeVoided() has just held back.
    void confirm();

    // For a ladder.
    void playMoreRounds(int rounds);
    /// It stops any run first.
    void cancelRounds();

    // For a course, while nothing runs.
    void decide(const EntrantDecision& decision);
    void regrade(const RegradeRequest& request);
    void addRoster(const QString& rosterPath);
    void changeRubric(const SettingValues& values);
    /// And plays them.
    void addMatchesForCloseGrades(int matches);

    // For a game that has a program, while nothing runs.
    /// `gamePath` is for a Python game.
    void replaceGame(const SettingValues& values, const QString& gamePath = {});
    void ruleForfeit(EntrantId entrant, std::optional<int> match);

    void takeOdds(const Odds& odds);
    /// For a document that only shows: takes the results that another has played, up to `end`.
    void takeResults(const ResultLog& results, std::size_t end);
    /// For a document with no file: see Selection::showUnstored().
    void showUnstored(Tournament tournament, MatchRecord record, std::optional<int> turn);

    /// Does again what has just failed.
    void retry();

signals:
    void stateChanged();
    /// The entrants or results have changed. While a run goes on it comes a few times a second.
    void changed();
    /// The tournament is about to be replaced by one with other rules or fewer results, which views cannot
    /// follow.
    void aboutToRestructure();
    void restructured();
    /// Unless something is connected, nothing is held back.
    void gradesWouldChange(const ringside::GradesWouldChange& changes);
    void resultsWouldBeVoided(const QString& explanation);
    void corrected(const QString& outcome);
    void building(int done, int total);
    void clusterAdvanced();
    void foundSlowBots(const QStringList& lines);
    /// Something that the user should read, and that is no failure.
    void noted(const QString& text);
    /// The run has ended, and the tournament has waiting matches.
    void matchesWaiting();

    void added(const std::vector<ringside::Addition>& additions);
    void failed(const ringside::JobError& problem);

private:
    class RunForwarder;
    struct NewResult {
        MatchResult result;
        std::vector<Entrant> latecomers;
    };

    void start(State state, RunControl::Pace pace);
    /// Changes the file off the GUI thread, and reads it again. `onDone` follows if all went well.
    void amend(const QString& reason, const Amendment<void>& work, const std::function<void()>& onDone = {},
               bool isConfirmed = false);
    /// The same, with a signal for what it returns.
    template <typename Outcome>
    void amend(const QString& reason, const Amendment<Outcome>& work,
               void (Document::*signal)(const Outcome&));
    void setState(State state);
    void replaceTournament(Tournament tournament);
    void addResults(const std::vector<NewResult>& results);
    void announce();

    void takeEnd();

    QString m_path;
    Tournament m_tournament;
    Selection m_selection;
    WindowHumanInput m_person;
    RunOptions m_runOptions;
    std::optional<ClusterStatus> m_clusterStatus;
    State m_state = State::Idle;
    std::chrono::milliseconds m_delay{};
    /// How the user last asked for play; nothing if only for the check.
    std::optional<RunControl::Pace> m_wantedPace;
    std::shared_ptr<RunControl> m_control;
    std::function<void()> m_heldBack;
    std::function<void()> m_afterStop;
    QTimer m_changeTimer;
    BackgroundJob m_run;
};

} // namespace ringside
