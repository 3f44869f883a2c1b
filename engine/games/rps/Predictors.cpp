#include "games/rps/Predictors.h"

#include <algorithm>

namespace ringside::rps {
namespace {

Hand commonest(const HandCounts& counts) {
    return static_cast<Hand>(std::ranges::max_element(counts) - counts.begin());
}

Hand shifted(Hand hand, int shift) {
    return static_cast<Hand>((hand + shift) % handCount);
}

} // namespace

Hand Frequency::choose() const {
    return counterTo(commonest(m_counts));
}

void Markov::observe(Hand /*own*/, Hand other) {
    ++m_followers[m_last][other];
    m_last = other;
}

Hand Markov::choose() const {
    return counterTo(commonest(m_followers[m_last]));
}

std::uint32_t HistoryMatch::latestRun(int length) const {
    return m_rounds & static_cast<std::uint32_t>((std::uint64_t{1} << (4 * length)) - 1);
}

void HistoryMatch::observe(Hand own, Hand other) {
    for (int length = 1; length <= m_length; ++length)
        m_followers[latestRun(length)] = other;
    m_rounds = (m_rounds << 4U) | (1U + own * handCount + other);
    m_length = std::min(m_length + 1, longestRun);
    m_last = other;
}

Hand HistoryMatch::choose() const {
    for (int length = m_length; length > 0; --length) {
        if (const auto seen = m_followers.find(latestRun(length)); seen != m_followers.end())
            return counterTo(seen->second);
    }
    return counterTo(m_last);
}

MetaPredictor::MetaPredictor() {
    for (const bool playsOpponent : {false, true}) {
        m_predictors.push_back({std::make_unique<HistoryMatch>(), playsOpponent});
        m_predictors.push_back({std::make_unique<Markov>(), playsOpponent});
        m_predictors.push_back({std::make_unique<Frequency>(), playsOpponent});
        m_predictors.push_back({std::make_unique<BeatLast>(), playsOpponent});
        m_predictors.push_back({std::make_unique<Cycle>(), playsOpponent});
    }
}

void MetaPredictor::observe(Hand own, Hand other) {
    // Whole numbers, so that no rounding can differ between machines.
    constexpr std::int64_t reward = 1000;
    for (Predictor& predictor : m_predictors) {
        const Hand advice = predictor.strategy->choose();
        for (int shift = 0; shift < handCount; ++shift) {
            std::int64_t& credit = predictor.credit[shift];
            credit = credit * 9 / 10;
            if (const std::optional<int> winner = roundWinner(shifted(advice, shift), other))
                credit += *winner == 0 ? reward : -reward;
        }
        if (predictor.playsOpponent)
            predictor.strategy->observe(other, own); // NOLINT(readability-suspicious-call-argument)
        else
            predictor.strategy->observe(own, other);
    }
}

Hand MetaPredictor::choose() const {
    const auto best = std::ranges::max_element(
        m_predictors, {}, [](const Predictor& predictor) { return std::ranges::max(predictor.credit); });
    return shifted(best->strategy->choose(),
                   static_cast<int>(std::ranges::max_element(best->credit) - best->credit.begin()));
}

} // namespace ringside::rps
