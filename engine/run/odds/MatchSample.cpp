#include "run/odds/MatchSample.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "match/TieBreak.h"
#include "model/Tournament.h"
#include "run/WorkerPool.h"

namespace ringside {

MatchSample::MatchSample(const std::vector<EntrantId>& field,
                         const std::function<int(EntrantId, EntrantId)>& samples, const MatchExecutor& player,
                         int jobs, const std::stop_token& stop,
                         const std::function<void(int done, int total)>& progress) {
    std::vector<std::pair<EntrantId, EntrantId>> pairs;
    qint64 total = 0;
    for (auto first = field.begin(); first != field.end() && total <= maxMatches; ++first) {
        for (auto second = first + 1; second != field.end(); ++second) {
            if (samples(*first, *second) > 0)
                total += std::apply(samples, pairs.emplace_back(*first, *second));
        }
    }
    if (total > maxMatches)
        throw Error(
            Text::tr("Calculating these odds would exceed the limit of %1 sample matches.").arg(maxMatches));

    // Pair by pair, so that a batch has few bots with many matches each.
    Slot slot{0, Section::Main, 0, 0};
    const auto nextMatch = [&] {
        if (slot.round == std::apply(samples, pairs[slot.table]))
            slot = {slot.number, Section::Main, 0, slot.table + 1};
        ScheduledMatch table{slot = {slot.number + 1, Section::Main, slot.round + 1, slot.table},
                             {pairs[slot.table].first, pairs[slot.table].second}};
        std::swap(table.entrants[0], table.entrants[1 - slot.round % 2]);
        return table;
    };
    const auto keep = [&](MatchRecord& record) {
        const std::vector<SeatResult>& seats = record.result.seats;
        m_outcomes[{seats[0].entrant, seats[1].entrant}].push_back(
            {{static_cast<std::uint8_t>(seats[0].rank), static_cast<std::uint8_t>(seats[1].rank)},
             {seats[0].verdict, seats[1].verdict},
             {seats[0].score, seats[1].score}});
        progress(record.result.slot.number, static_cast<int>(total));
    };
    playMatches(player, jobs, total, nextMatch, keep, stop);
    for (auto& [pair, outcomes] : m_outcomes)
        std::ranges::sort(outcomes);
}

int MatchSample::minSamples() const {
    std::size_t min = maxMatches;
    for (const auto& [seats, outcomes] : m_outcomes)
        min = std::min(min, outcomes.size() + m_outcomes.at({seats.second, seats.first}).size());
    return static_cast<int>(min);
}

MatchSample MatchSample::resampled(Seed seed) const {
    MatchSample other = *this;
    Random random(seed);
    for (auto& [pair, outcomes] : other.m_outcomes) {
        const std::vector<Outcome>& real = m_outcomes.at(pair);
        // With one fewer than the sample, the bootstrap varies as much as a fresh sample would.
        outcomes.resize(std::max<std::size_t>(real.size() - 1, 1));
        std::ranges::generate(outcomes, [&] {
            // A sample that went one way by luck would resample to itself, so one more match might have gone
            // either way.
            const int sample = random.below(static_cast<int>(real.size()) + 1);
            const auto rank = static_cast<std::uint8_t>(1 + random.below(2));
            return sample < std::ssize(real) ? real[sample]
                                             : Outcome{{rank, static_cast<std::uint8_t>(3 - rank)},
                                                       {},
                                                       real[real.size() / 2].scores};
        });
        std::ranges::sort(outcomes);
    }
    return other;
}

MatchResult MatchSample::draw(const ScheduledMatch& table, Seed seed) const {
    if (table.isBye)
        return MatchResult::bye(table);
    Random random(matchSeed(seed, SeedPurpose::Deal, table.slot));
    MatchResult result = MatchResult::unplayed(table);
    const std::vector<Outcome>& outcomes = m_outcomes.at({table.entrants[0], table.entrants[1]});
    const auto drawOnce = [&] {
        // A fraction of the way through, which is the same place in a bootstrap of another size.
        constexpr int whole = 1 << 30;
        const Outcome& outcome = outcomes[outcomes.size() * random.below(whole) / whole];
        for (int index = 0; SeatResult & seat : result.seats) {
            seat.rank = outcome.ranks[index];
            seat.score = outcome.scores[index];
            seat.verdict = outcome.verdicts[index++];
        }
    };
    decideMatch(table, result, drawOnce, [&] { return random.below(2); });
    return result;
}

} // namespace ringside
