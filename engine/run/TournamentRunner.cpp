#include "run/TournamentRunner.h"

#include "bots/BotInterface.h"
#include "core/Text.h"
#include "course/SetUpFaults.h"
#include "games/python/PythonGame.h"
#include "match/FailureKeeper.h"
#include "run/EnvironmentCheck.h"
#include "run/LiveMatchController.h"
#include "run/RuledResults.h"
#include "run/SlowBots.h"
#include "run/WorkerPool.h"
#include "run/check/EntrantCheck.h"
#include "run/cluster/ClusterQueue.h"

#include <algorithm>

namespace ringside {
namespace {

/// So that the window hears of a large batch in pieces.
constexpr std::size_t maxSavedAtOnce = 8192;

constexpr std::chrono::milliseconds savingInterval{50};

bool keepsFrames(const Tournament& tournament) {
    constexpr qint64 maxMatchesWithFrames = 1000;
    const Settings& settings = tournament.rules().settings;
    const QString wanted = settings.values().contains("frames") ? settings.text("frames") : "all";
    return wanted == u"all" ||
           (wanted == u"auto" && tournament.schedule()->expectedMatches() <= maxMatchesWithFrames);
}

} // namespace

TournamentRunner::TournamentRunner(const QString& path, RunOptions runOptions, RunControl& control,
                                   RunListener& listener)
    : m_path(path),
      m_runOptions(std::move(runOptions)),
      m_control(control),
      m_listener(listener),
      m_file(path, TournamentFile::Access::Write),
      m_tournament(m_file.load(Tournament::Keeps::Standings)),
      m_playedAtLastStep(m_tournament.schedule() ? m_tournament.schedule()->playedMatches() : 0) {}

void TournamentRunner::prepare() {
    std::vector<Entrant> entrants = m_tournament.entrants();
    // Until play starts, installing what was missing is enough to let a bot in.
    const bool hasBegun = m_tournament.hasBegun();
    requireEnvironment(m_tournament.rules());
    const QString difference = environmentDifference(m_tournament.rules());
    if (hasBegun && !difference.isEmpty())
        m_listener.warned(difference);
    const bool needsNewCheck =
        !hasBegun && (!difference.isEmpty() || !setUpFault(entrants, m_tournament.rules()).isEmpty());
    for (Entrant& entrant : entrants)
        entrant.isChecked &= hasBegun || !(needsNewCheck || entrant.hasFinding(missingToolchainCode));
    // One that has withdrawn is not built, so its runtime need not be there.
    for (Entrant& entrant : entrants)
        entrant.isBuilt &=
            !hasBegun || entrant.absence == Absence::None || !m_tournament.rules().format->takesChanges();
    std::atomic<int> done = 0;
    const int total = static_cast<int>(entrants.size());
    std::vector<BotPointer> bots =
        checkEntrants(entrants, m_tournament.rules(), m_runOptions, m_control.stopToken(),
                      [&](EntrantId, const Entrant&) { m_listener.entrantsBuilt(++done, total); });
    if (!hasBegun)
        stopAtSetUpFault(entrants);
    m_bots = std::move(bots);
    if (hasBegun || (entrants == m_tournament.entrants() && difference.isEmpty()))
        return;
    m_file.storeChecks(entrants);
    m_tournament = m_file.load(Tournament::Keeps::Standings);
    m_listener.entrantsChecked(m_tournament);
}

void TournamentRunner::stopAtSetUpFault(const std::vector<Entrant>& checked) {
    const QString fault = setUpFault(checked, m_tournament.rules());
    if (fault.isEmpty())
        return;
    // Unchecked entrants have no grades, and the next run checks them again.
    std::vector<Entrant> unchecked = m_tournament.entrants();
    for (Entrant& entrant : unchecked)
        entrant.isChecked = false;
    m_file.storeChecks(unchecked);
    if (!m_tournament.rules().game->program())
        throw Error(fault);
    if (python::isPythonGame(*m_tournament.rules().game))
        throw Error(
            fault + u'\n' +
            Text::tr(
                "After fixing the game: Tournament > Replace the Game, or ringside-cli resume %1 --game PATH")
                .arg(m_path));
    throw Error(fault + u'\n' +
                Text::tr("To change a referee's setting: Tournament > Replace the Referee, or ringside-cli "
                         "resume %1 --set NAME=VALUE")
                    .arg(m_path));
}

void TournamentRunner::play() {
    if (m_tournament.isFinished())
        return;
    if (m_bots.empty())
        prepare();
    m_tournament.requirePlayableField();
    // So that a round is undone as a whole.
    if (m_tournament.rules().format->takesChanges() && !m_tournament.schedule()->isBetweenRounds() &&
        m_tournament.history().back().kind == ActionKind::Play &&
        nextToRedo(m_tournament.undoneActions()).empty())
        m_file.continueRun();

    LiveMatchController liveMatch(m_tournament, m_control, m_listener);
    m_keepsFrames = keepsFrames(m_tournament);
    try {
        const std::vector<Participant> entrants =
            participantsOf(m_tournament.entrants(), m_bots, m_tournament.rules());
        const MatchRunner matchRunner(m_tournament.rules(), entrants, m_runOptions, &liveMatch);
        const FailureKeeper executor(matchRunner);
        takeHeldMatches(executor, liveMatch);
        if (m_runOptions.cluster) {
            playOnCluster(liveMatch);
            return;
        }
        cluster::ClusterQueue::abandon(m_path);
        WorkerPool pool(executor, m_runOptions.jobs);
        playWith(pool, liveMatch);
        if (const QStringList lines = slowBotLines(matchRunner, entrants, m_tournament.rules(), m_runOptions);
            !lines.isEmpty())
            m_listener.foundSlowBots(lines);
    } catch (...) {
        save();
        throw;
    }
}

void TournamentRunner::playOnCluster(LiveMatchController& liveMatch) {
    cluster::ClusterQueue queue(m_path, m_tournament, m_runOptions, m_listener, m_control.stopToken());
    try {
        playWith(queue, liveMatch);
    } catch (...) {
        if (!m_control.isLeaving())
            queue.cancelJobs();
        throw;
    }
    cluster::ClusterQueue::abandon(m_path);
}

void TournamentRunner::playWith(MatchQueue& queue, LiveMatchController& liveMatch) {
    const std::stop_token stop = m_control.stopToken();
    const std::deque<ScheduledMatch>& pending = m_tournament.schedule()->pending();
    while (!pending.empty() && m_heldCount == 0) {
        liveMatch.moveTo(pending.front().slot.number);
        m_tournament.planAhead(queue.lookAhead());
        queue.offer(pending);
        while (!queue.waitForOldest(savingInterval, stop) || m_control.pace() == RunControl::Pace::Paused) {
            save();
            m_control.waitWhilePaused(stop);
        }
        const bool isSlowed = m_control.isSlowed();
        for (MatchRecord& record : queue.take(isSlowed ? 1 : maxSavedAtOnce - m_unsaved.size()))
            accept(std::move(record), liveMatch);
        // A cluster's queue drops its copies of what has been taken.
        if (isSlowed || pending.empty() || m_runOptions.cluster || m_unsaved.size() == maxSavedAtOnce ||
            std::chrono::steady_clock::now() - m_savedAt > savingInterval)
            save();
        if (pending.empty() || !isSlowed || m_heldCount > 0)
            continue;
        pauseIfStepEnded(m_tournament.results().back().slot);
        if (!pending.front().isBye)
            m_control.waitOutDelay(stop);
    }
    if (m_heldCount > 0)
        playAhead(queue, liveMatch);
}

void TournamentRunner::accept(MatchRecord record, LiveMatchController& liveMatch) {
    record = withDisqualifications(m_tournament, std::move(record));
    if (!m_keepsFrames) {
        for (Playthrough& playthrough : record.playthroughs)
            playthrough.frames = {};
    }
    if (m_heldCount > 0 || !record.gameFailure.isEmpty()) {
        ++m_heldCount;
        m_unsavedHeld.push_back(std::move(record));
        return;
    }
    const bool hasLatecomers = record.result.seats.back().lateAfter.has_value();
    m_tournament.record(record.result, hasLatecomers ? liveMatch.takeAdmitted() : std::vector<Entrant>());
    m_unsaved.push_back(std::move(record));
}

void TournamentRunner::takeHeldMatches(const MatchExecutor& executor, LiveMatchController& liveMatch) {
    const std::deque<ScheduledMatch>& pending = m_tournament.schedule()->pending();
    m_heldCount = 0;
    for (MatchRecord& record : m_file.heldMatches()) {
        const Slot slot = record.result.slot;
        m_tournament.planAhead(m_heldCount + 1);
        if (m_heldCount >= pending.size() || pending[m_heldCount].slot != slot)
            break;
        const auto isThis = [&](const MatchRecord& waiting) { return waiting.result.slot == slot; };
        if (!record.gameFailure.isEmpty() && std::ranges::none_of(m_tournament.waitingMatches(), isThis)) {
            liveMatch.moveTo(slot.number);
            record = executor.play(pending[m_heldCount], m_control.stopToken());
        }
        accept(std::move(record), liveMatch);
    }
    save();
}

void TournamentRunner::playAhead(MatchQueue& queue, LiveMatchController& liveMatch) {
    const std::stop_token stop = m_control.stopToken();
    m_tournament.planAhead(maxMatches);
    const std::deque<ScheduledMatch>& pending = m_tournament.schedule()->pending();
    for (std::deque rest(pending.begin() + static_cast<std::ptrdiff_t>(m_heldCount), pending.end());
         !rest.empty(); save()) {
        liveMatch.moveTo(rest.front().slot.number);
        queue.offer(rest);
        queue.waitForOldest(savingInterval, stop);
        for (MatchRecord& record : queue.take(maxSavedAtOnce)) {
            rest.pop_front();
            accept(std::move(record), liveMatch);
        }
    }
    save();
    const std::vector<MatchRecord> waiting = m_file.load(Tournament::Keeps::Standings).waitingMatches();
    throw MatchesWaiting(waiting.front().gameFailure.text() + u'\n' +
                         Text::tr("%n match(es) cannot be decided until you fix the game or rule a forfeit. "
                                  "Every match that does not depend on that has been played and saved.",
                                  nullptr, static_cast<int>(waiting.size())));
}

void TournamentRunner::save() {
    const std::vector<MatchRecord> records = std::exchange(m_unsaved, {});
    const std::vector<MatchRecord> held = std::exchange(m_unsavedHeld, {});
    if (!records.empty()) {
        m_file.append(records, m_tournament.entrants());
        m_savedAt = std::chrono::steady_clock::now();
        m_listener.resultsStored(m_tournament, records);
    }
    if (!held.empty())
        m_file.hold(held);
}

void TournamentRunner::pauseIfStepEnded(const Slot& last) {
    const Schedule& schedule = *m_tournament.schedule();
    const ScheduledMatch& next = schedule.pending().front();
    // A bye is no step: it goes with a match.
    const bool matchEnded = !next.isBye && schedule.playedMatches() > m_playedAtLastStep;
    const bool roundEnded =
        std::pair(next.slot.stage, next.slot.round) != std::pair(last.stage, last.round) &&
        schedule.playedMatches() > m_playedAtLastStep;
    // A match's last turn ends with its result.
    if ((matchEnded &&
         (m_control.endStep(RunControl::Pace::OneMatch) || m_control.endStep(RunControl::Pace::OneTurn))) ||
        (roundEnded && m_control.endStep(RunControl::Pace::OneRound))) {
        m_playedAtLastStep = schedule.playedMatches();
        m_listener.stepEnded();
    }
}

} // namespace ringside
