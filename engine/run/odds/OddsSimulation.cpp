#include "run/odds/OddsSimulation.h"

#include "core/Text.h"
#include "course/Grades.h"
#include "match/MatchRunner.h"
#include "run/check/EntrantCheck.h"
#include "run/odds/MatchCost.h"
#include "run/odds/MatchSample.h"
#include "stats/RunTally.h"

#include <condition_variable>

namespace ringside {
namespace {

/// Runs that draw on a sample are made in this many blocks, whatever the number of workers, so that their
/// sums are always the same.
constexpr int oddsBlocks = 40;
/// Of one processor, to draw a match from the sample and again from its bootstrap.
constexpr std::chrono::microseconds drawnMatchCost{4};

/// A stop that comes with another, or when a time has passed.
class TimedStop {
public:
    TimedStop(const std::stop_token& other, std::optional<std::chrono::milliseconds> time)
        : m_forward(other, [this] { m_source.request_stop(); }) {
        if (!time)
            return;
        m_timer = std::jthread([this, time](const std::stop_token& ended) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, ended, *time, [] { return false; });
            m_source.request_stop();
        });
    }

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_forward;
    std::jthread m_timer;
};

/// Light copies, since every run makes its own.
std::vector<Entrant> standIns(const Tournament& tournament) {
    std::vector<Entrant> entrants = tournament.entrants();
    for (Entrant& entrant : entrants) {
        entrant.source.files.clear();
        for (Version& version : entrant.submission.versions)
            version.source = {};
        entrant.submission.students.resize(std::min<std::size_t>(entrant.submission.students.size(), 1));
    }
    return entrants;
}

/// Extra matches were for the close grades of the real run.
History withoutExtraMatches(History history) {
    for (Action& action : history)
        std::erase_if(action.changes, [](const Change& change) {
            return change.kind == Change::Kind::MoreMatches || change.kind == Change::Kind::LateMatches;
        });
    return history;
}

/// In entry order.
std::vector<RunResult> resultsOfRun(const Tournament& finished, const std::set<EntrantId>& graded) {
    const std::vector<Standing> standings = finished.schedule()->standings();
    const std::vector<double> grades = gradesByPlay(finished, graded);
    const auto champions = static_cast<double>(std::ranges::count(standings, 1, &Standing::rank));
    std::vector<RunResult> results;
    results.reserve(standings.size());
    for (const Standing& place : standings)
        results.push_back(
            {place.entrant, place.rank, place.rank == 1 ? 1 / champions : 0, grades[place.entrant]});
    std::ranges::sort(results, {}, &RunResult::entrant);
    return results;
}

class Simulation {
public:
    Simulation(const Tournament& tournament, const OddsPlan& plan, const RunOptions& runOptions,
               std::stop_token stop, OddsProgress progress)
        : m_tournament(tournament),
          m_plan(plan),
          m_standIns(standIns(tournament)),
          m_history(withoutExtraMatches(tournament.scheduleHistory())),
          m_graded(gradedEntrants(tournament)),
          m_runOptions(runOptions),
          m_stop(std::move(stop)),
          m_progress(progress ? std::move(progress) : OddsProgress([](bool, int, int) {})) {
        std::vector<Entrant> entrants = tournament.entrants();
        m_bots = buildEntrants(entrants, tournament.rules(), runOptions, m_stop);
    }

    /// Each run is made again from a sample of the sample, one for its block, which shows how much the odds
    /// owe to it.
    Odds bySampling() const {
        const MatchSample sampled = sample();
        const int runs = m_plan.runs > 0 ? m_plan.runs : runsInBudget(drawnMatchCost);
        // Few runs make few blocks, each with enough in it to show its own noise.
        const int blocks = std::clamp(runs / 5, 1, oddsBlocks);
        const auto firstRunOf = [&](int block) { return static_cast<int>(qint64{runs} * block / blocks); };
        std::vector<RunTally> tallies(blocks);
        std::atomic<int> done = 0;
        forEachInParallel(blocks, m_runOptions.jobs, m_stop, [&](int block, const std::stop_token& stop) {
            const MatchSample resampled = sampled.resampled(rulesFor(-2 - firstRunOf(block)).seed);
            for (int run = firstRunOf(block); run < firstRunOf(block + 1); ++run) {
                tallies[block].add(play(run, &sampled, stop), play(run, &resampled, stop));
                m_progress(false, ++done, runs);
            }
        });
        return {m_tournament.oddsInputHash(), runs, sampled.minSamples(), RunTally::chancesOver(tallies)};
    }

    Odds byPlaying() const {
        const TimedStop limit(m_stop, m_plan.runs > 0 ? std::nullopt : std::optional(m_plan.timeLimit));
        RunTally tally;
        try {
            playRuns(m_plan.runs > 0 ? m_plan.runs : runsInBudget(playedMatchCost(limit.token())), tally,
                     limit.token());
        } catch (const Cancelled&) {
            if (m_stop.stop_requested())
                throw;
        }
        if (tally.runs() == 0)
            throw Error(Text::tr("One simulation of this tournament takes more than %1 seconds. To wait "
                                 "longer, give the number of simulations, as in: odds FILE --runs 10")
                            .arg(m_plan.timeLimit.count() / 1000));
        return {m_tournament.oddsInputHash(), tally.runs(), 0, RunTally::chancesOver({&tally, 1})};
    }

private:
    /// Unless the plan says how many, it plays as many as half a minute allows.
    MatchSample sample() const {
        const Rules rules = rulesFor(-1);
        std::vector<EntrantId> field;
        for (const Standing& place : m_tournament.schedule()->standings())
            field.push_back(place.entrant);
        for (const Change& change : m_tournament.changes()) {
            if (change.kind == Change::Kind::Replace && change.voidsResults())
                field.push_back(change.entrant);
        }
        std::ranges::sort(field);
        const MatchRunner matchRunner(rules, participantsOf(m_standIns, m_bots, rules), m_runOptions);
        const auto canMeet = [&](EntrantId lower, EntrantId higher) {
            const auto isStudent = [this](EntrantId entrant) {
                return m_standIns[entrant].submission.isStudents();
            };
            if (rules.format->hasBaselines())
                return isStudent(lower) != isStudent(higher);
            return !rules.format->hasChallenger() || lower == field.front();
        };
        qint64 pairs = 0;
        for (auto lower = field.begin(); lower != field.end(); ++lower)
            pairs += std::count_if(lower + 1, field.end(),
                                   [&](EntrantId higher) { return canMeet(*lower, higher); });
        const auto samplesOf = [&](EntrantId lower, EntrantId higher) {
            if (!canMeet(lower, higher))
                return 0;
            const bool isQuick = matchRunner.isQuick(lower) && matchRunner.isQuick(higher);
            // A referee is a third process, and often a slow one.
            const int slowMatches = rules.game->program() ? 200 : 3000;
            return m_plan.samples > 0
                       ? m_plan.samples
                       : 2 * static_cast<int>(std::clamp<qint64>((isQuick ? 250'000 : slowMatches) / pairs, 2,
                                                                 isQuick ? 2000 : 200));
        };
        const auto progress = [this](int done, int total) { m_progress(true, done, total); };
        return {field, samplesOf, matchRunner, m_runOptions.jobs, m_stop, progress};
    }

    std::chrono::microseconds playedMatchCost(const std::stop_token& stop) const {
        const Tournament trial(rulesFor(-1), m_standIns, m_history);
        const MatchRunner matchRunner(trial.rules(), participantsOf(m_standIns, m_bots, trial.rules()),
                                      m_runOptions);
        return estimateMatchCost(trial.schedule()->pending(), matchRunner, m_bots, stop);
    }

    int runsInBudget(std::chrono::microseconds matchCost) const {
        const qint64 runCost =
            std::max<qint64>(matchCost.count() * m_tournament.schedule()->expectedMatches(), 1);
        return static_cast<int>(
            std::clamp<qint64>(std::chrono::microseconds(m_plan.budget).count() / runCost, 2, usualOddsRuns));
    }

    /// They are tallied in order. So after a stop the tally is the same as if fewer had been asked for.
    void playRuns(int runs, RunTally& tally, const std::stop_token& limit) const {
        std::mutex mutex;
        std::map<int, std::vector<RunResult>> waiting;
        forEachInParallel(runs, m_runOptions.jobs, limit, [&](int run, const std::stop_token& stop) {
            std::vector<RunResult> results = play(run, nullptr, stop);
            const std::lock_guard lock(mutex);
            waiting.emplace(run, std::move(results));
            while (const auto next = waiting.extract(tally.runs())) {
                tally.add(next.mapped(), next.mapped());
                m_progress(false, tally.runs(), runs);
            }
        });
    }

    /// With no `sampled` table, every match is played.
    std::vector<RunResult> play(int run, const MatchSample* sampled, const std::stop_token& stop) const {
        Tournament again(rulesFor(run), m_standIns, m_history);
        std::optional<MatchRunner> matchRunner;
        if (!sampled)
            matchRunner.emplace(again.rules(), participantsOf(m_standIns, m_bots, again.rules()),
                                m_runOptions);
        const std::vector<const Format*> stages = again.rules().format->stages();
        while (!again.isFinished()) {
            if (stop.stop_requested())
                throw Cancelled();
            const ScheduledMatch& table = again.schedule()->pending().front();
            // Against baselines all have the same slots, but not the same luck.
            const Seed seed = stages[table.slot.stage]->hasBaselines()
                                  ? deriveSeed(again.rules().seed, SeedPurpose::Odds, {table.slot.number})
                                  : again.rules().seed;
            again.record(sampled ? sampled->draw(table, seed) : matchRunner->play(table, stop).result);
        }
        return resultsOfRun(again, m_graded);
    }

    Rules rulesFor(int run) const {
        Rules rules = m_tournament.rules();
        rules.seed = deriveSeed(rules.seed, SeedPurpose::Odds, {run});
        return rules;
    }

    const Tournament& m_tournament;
    OddsPlan m_plan;
    std::vector<Entrant> m_standIns;
    History m_history;
    std::set<EntrantId> m_graded;
    RunOptions m_runOptions;
    std::stop_token m_stop;
    OddsProgress m_progress;
    std::vector<BotPointer> m_bots;
};

} // namespace

Odds computeOdds(const Tournament& tournament, const OddsPlan& plan, const RunOptions& runOptions,
                 const std::stop_token& stop, const OddsProgress& progress) {
    if (tournament.seatsPerson())
        throw Error(Text::tr("A tournament with a human player cannot be simulated, so it has no odds."));
    if (!tournament.isChecked())
        throw Error(
            Text::tr("There are no odds until the bots have been tested. Resume the tournament first."));
    tournament.requirePlayableField();
    const Simulation simulation(tournament, plan, runOptions, stop, progress);
    return tournament.rules().seats().max == 2 ? simulation.bySampling() : simulation.byPlaying();
}

} // namespace ringside
