#include "reports/Odds.h"

#include "core/Text.h"
#include "course/Grades.h"
#include "entrants/Check.h"
#include "play/Driver.h"
#include "reports/SampledTable.h"
#include "stats/Ratings.h"
#include "store/TournamentFile.h"

#include <numeric>

namespace ringside {
namespace {

/// The runs are made in this many blocks, whatever the number of workers, so that their sums are always the
/// same.
constexpr int oddsBlocks = 40;

struct Moments {
    double sum = 0;
    double squares = 0;
    int count = 0;

    void add(double value) { *this += {value, value * value, 1}; }
    void operator+=(const Moments& other) {
        *this = {sum + other.sum, squares + other.squares, count + other.count};
    }
    double mean() const { return sum / count; }
    double variance() const { return count < 2 ? 0 : std::max(squares - sum * mean(), 0.0) / (count - 1); }
};

struct Measure {
    Moments value;
    /// How much it changes when the same run draws on a resampled table.
    Moments shift;

    void add(double real, double resampled) {
        value.add(real);
        shift.add(resampled - real);
    }
};

struct EntrantTally {
    Measure title;
    Measure grade;
    std::map<int, int> ranks;
};

using Block = std::vector<EntrantTally>;

/// Light copies, since every run makes its own.
std::vector<Entrant> standIns(const Tournament& tournament) {
    std::vector<Entrant> entrants = tournament.entrants();
    for (Entrant& entrant : entrants) {
        entrant.source.files.clear();
        entrant.submission = {};
    }
    return entrants;
}

struct RunOutcome {
    explicit RunOutcome(const Tournament& finished)
        : places(finished.schedule()->places()),
          titles(finished.entrants().size()),
          grades(gradesByPlay(finished)) {
        const auto champions = static_cast<double>(std::ranges::count(places, 1, &Place::rank));
        for (const Place& place : places)
            titles[place.entrant] = place.rank == 1 ? 1 / champions : 0;
    }

    std::vector<Place> places;
    std::vector<double> titles;
    std::vector<double> grades;
};

class Simulation {
public:
    Simulation(const Tournament& tournament, const Machine& machine, const std::stop_token& stop)
        : m_tournament(tournament), m_standIns(standIns(tournament)), m_machine(machine) {
        std::vector<Entrant> entrants = tournament.entrants();
        m_bots = buildEntrants(entrants, tournament.rules(), machine, stop);
    }

    /// With 0 `samples` it plays as many as half a minute allows. Returns the fewest that any pair has.
    int sample(int samples, const std::stop_token& stop,
               const std::function<void(int done, int total)>& progress) {
        const Rules rules = rulesFor(-1);
        std::vector<EntrantId> field;
        for (const Place& place : m_tournament.schedule()->places())
            field.push_back(place.entrant);
        std::ranges::sort(field);
        const Driver driver(rules, m_standIns, m_bots, m_machine);
        const qint64 pairs = std::ssize(field) * (std::ssize(field) - 1) / 2;
        const auto samplesOf = [&](EntrantId one, EntrantId other) {
            const bool isQuick = driver.isQuick(one) && driver.isQuick(other);
            // A referee is a third process, and often a slow one.
            const int slowMatches = rules.game->isRefereed() ? 200 : 3000;
            return samples > 0 ? samples
                               : 2 * static_cast<int>(std::clamp<qint64>(
                                         (isQuick ? 250'000 : slowMatches) / pairs, 2, isQuick ? 2000 : 200));
        };
        return m_sampled.emplace(field, samplesOf, driver, m_machine.jobs, stop, progress).fewestSamples();
    }

    /// Each run is made again from a sample of the sample, one for the block, which shows how much the odds
    /// owe to it.
    Block runBlock(int firstRun, int endRun, const std::stop_token& stop,
                   const std::function<void()>& onRun) const {
        Block block(m_standIns.size());
        const std::optional<SampledTable> resampled =
            m_sampled ? std::optional(m_sampled->resampled(rulesFor(-2 - firstRun).seed)) : std::nullopt;
        for (int run = firstRun; run < endRun; ++run) {
            const RunOutcome real = play(run, m_sampled, stop);
            const RunOutcome other = resampled ? play(run, resampled, stop) : real;
            for (const Place& place : real.places) {
                EntrantTally& tally = block[place.entrant];
                tally.title.add(real.titles[place.entrant], other.titles[place.entrant]);
                tally.grade.add(real.grades[place.entrant], other.grades[place.entrant]);
                ++tally.ranks[place.rank];
            }
            onRun();
        }
        return block;
    }

private:
    RunOutcome play(int run, const std::optional<SampledTable>& sampled, const std::stop_token& stop) const {
        Tournament again(rulesFor(run), m_standIns, m_tournament.changes());
        std::optional<Driver> driver;
        if (!sampled)
            driver.emplace(again.rules(), m_standIns, m_bots, m_machine);
        while (!again.isFinished()) {
            if (stop.stop_requested())
                throw Cancelled();
            const Table& table = again.schedule()->pending().front();
            again.record(sampled ? sampled->draw(table, again.rules().seed)
                                 : driver->play(table, stop).result);
        }
        return RunOutcome(again);
    }
    Rules rulesFor(int run) const {
        Rules rules = m_tournament.rules();
        rules.seed = deriveSeed(rules.seed, Chance::Odds, {run});
        return rules;
    }

    const Tournament& m_tournament;
    std::vector<Entrant> m_standIns;
    Machine m_machine;
    std::vector<BotPointer> m_bots;
    std::optional<SampledTable> m_sampled;
};

/// The mean, and its error: that of the runs, and how much more the blocks' shifts vary than their runs
/// explain.
std::pair<double, double> estimate(std::span<const Block> blocks, EntrantId entrant,
                                   Measure EntrantTally::* what) {
    Moments all;
    Moments shifts;
    Moments noise;
    for (const Block& block : blocks) {
        const auto& [value, shift] = block[entrant].*what;
        all += value;
        shifts.add(shift.mean());
        noise.add(shift.variance() / shift.count);
    }
    const double ofSample = std::max(shifts.squares / shifts.count - noise.mean(), 0.0);
    // What was never seen may still happen about 3 times in that many.
    return {all.mean(), std::max(zFor95Percent * std::sqrt(all.variance() / all.count + ofSample),
                                 std::min(3.0 / all.count, 1.0))};
}

Chances chancesOf(EntrantId entrant, std::span<const Block> blocks, int runs) {
    Chances chances{entrant};
    std::tie(chances.champion, chances.championError) = estimate(blocks, entrant, &EntrantTally::title);
    std::tie(chances.expectedGrade, chances.gradeError) = estimate(blocks, entrant, &EntrantTally::grade);
    chances.championError = std::min(chances.championError, 1.0);
    std::map<int, qint64> ranks;
    for (const Block& block : blocks) {
        for (const auto& [rank, count] : block[entrant].ranks)
            ranks[rank] += count;
    }
    qint64 above = 0;
    for (const auto& [rank, count] : ranks) {
        chances.bestPlace = above * 100 < 5 * qint64{runs} ? rank : chances.bestPlace;
        chances.usualPlace = above * 100 < 50 * qint64{runs} ? rank : chances.usualPlace;
        chances.worstPlace = above * 100 < 95 * qint64{runs} ? rank : chances.worstPlace;
        above += count;
    }
    return chances;
}

} // namespace

Odds workOutOdds(const Tournament& tournament, const OddsPlan& plan, const Machine& machine,
                 const std::stop_token& stop, const OddsProgress& progress) {
    if (tournament.seatsPerson())
        throw Error(Text::tr("A tournament with a person in it has no odds, since it cannot be run again."));
    if (!tournament.isChecked())
        throw Error(
            Text::tr("There are no odds until the entrants have been checked. Resume the tournament first."));
    tournament.requirePlayableField();
    const auto report = [&](bool isSampling, int done, int total) {
        if (progress)
            progress(isSampling, done, total);
    };
    Odds odds{tournament.oddsBasis(), plan.runs};
    Simulation simulation(tournament, machine, stop);
    if (tournament.rules().seats().most == 2)
        odds.samples =
            simulation.sample(plan.samples, stop, [&](int done, int total) { report(true, done, total); });
    // Few runs make few blocks, each with enough in it to show its own noise.
    const int count = std::clamp(plan.runs / 5, 1, oddsBlocks);
    std::vector<Block> blocks(count);
    std::atomic<int> done = 0;
    forEachInParallel(count, machine.jobs, stop, [&](int index, const std::stop_token& abort) {
        const auto runAt = [&](int block) { return static_cast<int>(qint64{plan.runs} * block / count); };
        blocks[index] = simulation.runBlock(runAt(index), runAt(index + 1), abort,
                                            [&] { report(false, ++done, plan.runs); });
    });
    for (EntrantId entrant = 0; entrant < std::ssize(tournament.entrants()); ++entrant) {
        if (blocks.front()[entrant].title.value.count > 0)
            odds.chances.push_back(chancesOf(entrant, blocks, plan.runs));
    }
    return odds;
}

bool keepOdds(const QString& path, const Odds& odds) {
    try {
        TournamentFile(path, TournamentFile::Access::Write).storeOdds(odds);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace ringside
