#include "reports/SampledTable.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "store/Tournament.h"

namespace ringside {

SampledTable::SampledTable(const std::vector<EntrantId>& field, int samples, const TablePlayer& player,
                           int jobs, const std::stop_token& stop,
                           const std::function<void(int done, int total)>& progress)
    : m_samples(samples) {
    const qint64 total = std::ssize(field) * (std::ssize(field) - 1) / 2 * samples;
    if (total > mostMatches)
        throw Error(Text::tr("These odds need a sample of %1 matches, and the limit is %2.")
                        .arg(total)
                        .arg(mostMatches));
    std::vector<std::pair<EntrantId, EntrantId>> pairs;
    for (auto first = field.begin(); first != field.end(); ++first) {
        for (auto second = first + 1; second != field.end(); ++second)
            m_outcomes[pairs.emplace_back(*first, *second)].resize(samples);
    }
    std::atomic<int> done = 0;
    forEachInParallel(static_cast<int>(total), jobs, stop, [&](int match, const std::stop_token& abort) {
        const auto [pair, sample] = std::div(match, samples);
        Table table{{match + 1, Stage::Main, sample + 1, pair}, {pairs[pair].first, pairs[pair].second}};
        std::swap(table.entrants[0], table.entrants[sample % 2]);
        std::vector<SeatResult> seats = player.play({&table, 1}, abort).front().result.seats;
        std::swap(seats[0], seats[sample % 2]);
        m_outcomes.at(pairs[pair])[sample] = {
            {static_cast<std::uint8_t>(seats[0].rank), static_cast<std::uint8_t>(seats[1].rank)},
            {seats[0].verdict, seats[1].verdict},
            seats[0].score - seats[1].score};
        progress(++done, static_cast<int>(total));
    });
    for (auto& [pair, outcomes] : m_outcomes)
        std::ranges::sort(outcomes);
}

SampledTable SampledTable::resampled(Seed seed) const {
    SampledTable other = *this;
    Random random(seed);
    for (auto& [pair, outcomes] : other.m_outcomes) {
        const std::vector<Outcome>& real = m_outcomes.at(pair);
        // A sample that went one way by luck would resample to itself. So wherever the scores vary at all,
        // one more match might have gone either way.
        const int unseen = real.front() == real.back() ? 0 : 1;
        std::ranges::generate(outcomes, [&] {
            const int sample = random.below(m_samples + unseen);
            const auto rank = static_cast<std::uint8_t>(1 + random.below(2));
            return sample < m_samples ? real[sample] : Outcome{{rank, static_cast<std::uint8_t>(3 - rank)}};
        });
        std::ranges::sort(outcomes);
    }
    return other;
}

MatchResult SampledTable::draw(const Table& table, Seed seed) const {
    if (table.isBye)
        return MatchResult::bye(table);
    Random random(tableSeed(seed, Chance::Deal, table.slot));
    MatchResult result = MatchResult::unplayed(table);
    const auto [lower, higher] = std::minmax(table.entrants[0], table.entrants[1]);
    const std::vector<Outcome>& outcomes = m_outcomes.at({lower, higher});
    for (int attempt = 0; attempt <= table.replays.value_or(0) && !result.winner(); ++attempt) {
        const Outcome& outcome = outcomes[random.below(m_samples)];
        for (SeatResult& seat : result.seats) {
            seat.rank = outcome.ranks[seat.entrant == lower ? 0 : 1];
            seat.verdict = outcome.verdicts[seat.entrant == lower ? 0 : 1];
        }
    }
    if (table.replays && !result.winner()) {
        result.decidedBy = DecidedBy::Coin;
        result.seats[random.below(2)].rank = 2;
    }
    return result;
}

} // namespace ringside
