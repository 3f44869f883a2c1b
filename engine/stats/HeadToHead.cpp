#include "stats/HeadToHead.h"

#include "stats/Ratings.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <boost/math/tools/roots.hpp>

namespace ringside {
namespace {

/// Of a win, a draw and a loss.
using Outcomes = std::array<double, 3>;
constexpr Outcomes outcomeScores{1, 0.5, 0};

double eloFor(double score) {
    return eloPerLogStrength * std::log(score / (1 - score));
}

/// The highest log-likelihood of `counts` among the distributions whose mean score is that of `elo`, but for
/// a constant.
double bestFit(const Outcomes& counts, double elo) {
    const double mean = 1 / (1 + std::exp(-elo / eloPerLogStrength));
    const auto sumOver = [&](double multiplier, const auto& term) {
        double sum = 0;
        for (std::size_t outcome = 0; outcome < counts.size(); ++outcome)
            sum += counts[outcome] *
                   term(outcomeScores[outcome] - mean, 1 + multiplier * (outcomeScores[outcome] - mean));
        return sum;
    };
    const auto excess = [&](double multiplier) {
        return sumOver(multiplier, [](double gap, double scale) { return gap / scale; });
    };
    constexpr double inside = 1 - 1e-13;
    const auto [low, high] =
        boost::math::tools::bisect(excess, -inside / (1 - mean), inside / mean,
                                   [](double from, double to) { return to - from < 1e-12; });
    return -sumOver((low + high) / 2, [](double /*gap*/, double scale) { return std::log(scale); });
}

} // namespace

void HeadToHead::add(int ownRank, int otherRank) {
    won += ownRank < otherRank ? 1 : 0;
    drawn += ownRank == otherRank ? 1 : 0;
    lost += ownRank > otherRank ? 1 : 0;
}

HeadToHead::Lead HeadToHead::lead() const {
    // Results that are all alike count half a win and half a loss more, which keeps every figure finite.
    const double extra = std::max({won, drawn, lost}) == played() ? 0.5 : 0;
    const Outcomes counts{won + extra, static_cast<double>(drawn), lost + extra};
    const double total = played() + 2 * extra;
    const double mean = (counts[0] + counts[1] / 2) / total;
    const double error = std::sqrt(((counts[0] + counts[1] / 4) / total - mean * mean) / total);
    const double low = mean - zFor95Percent * error;
    const double high = mean + zFor95Percent * error;
    // Near a perfect score the interval leaves 0 to 1, and the curve's slope stands in for the curve.
    const double margin = low > 0 && high < 1
                              ? (eloFor(high) - eloFor(low)) / 2
                              : zFor95Percent * error * eloPerLogStrength / (mean * (1 - mean));
    return {eloFor(mean), margin, normalDistribution((mean - 0.5) / error)};
}

double StoppingRule::bound() {
    return std::log(0.95 / 0.05);
}

double StoppingRule::logLikelihoodRatio(const HeadToHead& record) const {
    // An outcome that has not been seen must still be possible.
    constexpr double least = 1e-3;
    const Outcomes counts{std::max<double>(record.won, least), std::max<double>(record.drawn, least),
                          std::max<double>(record.lost, least)};
    return bestFit(counts, higherElo) - bestFit(counts, lowerElo);
}

StoppingRule::Evidence StoppingRule::evidence(const HeadToHead& record) const {
    const double ratio = logLikelihoodRatio(record);
    if (std::abs(ratio) < bound())
        return Evidence::Undecided;
    return ratio > 0 ? Evidence::ForHigher : Evidence::ForLower;
}

int StoppingRule::safeMatches(const HeadToHead& record) const {
    const auto staysOpenAfter = [&](int more) {
        const std::array extremes{HeadToHead{record.won + more, record.drawn, record.lost},
                                  HeadToHead{record.won, record.drawn + more, record.lost},
                                  HeadToHead{record.won, record.drawn, record.lost + more}};
        return std::ranges::all_of(
            extremes, [this](const HeadToHead& extreme) { return evidence(extreme) == Evidence::Undecided; });
    };
    int safe = 0;
    for (int matches = 1; matches <= 256 && staysOpenAfter(matches - 1); matches *= 2)
        safe = matches;
    return safe;
}

} // namespace ringside
