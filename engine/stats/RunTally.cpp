#include "stats/RunTally.h"

#include "stats/Ratings.h"

#include <algorithm>
#include <cmath>

namespace ringside {
namespace {

void setPercentiles(EntrantOdds& chances, const std::map<int, qint64>& ranks, qint64 runs) {
    qint64 above = 0;
    for (const auto& [rank, count] : ranks) {
        chances.bestPlace = above * 100 < 5 * runs ? rank : chances.bestPlace;
        chances.usualPlace = above * 100 < 50 * runs ? rank : chances.usualPlace;
        chances.worstPlace = above * 100 < 95 * runs ? rank : chances.worstPlace;
        above += count;
    }
}

} // namespace

void RunTally::Moments::add(double value, double weight) {
    sum += weight * value;
    squares += weight * value * value;
    count += weight;
}

double RunTally::Moments::variance() const {
    return count < 2 ? 0 : std::max(squares - sum * mean(), 0.0) / (count - 1);
}

void RunTally::add(std::span<const RunResult> real, std::span<const RunResult> resampled) {
    if (m_runs++ == 0) {
        m_rows.resize(real.size());
        m_grades = {real.front().grade, real.front().grade};
    }
    for (std::size_t index = 0; Row & row : m_rows) {
        const RunResult& result = real[index];
        const RunResult& other = resampled[index++];
        row.entrant = result.entrant;
        row.title.value.add(result.title);
        row.title.shift.add(other.title - result.title);
        row.grade.value.add(result.grade);
        row.grade.shift.add(other.grade - result.grade);
        ++row.ranks[result.rank];
        m_grades = {std::min(m_grades.lowest, result.grade), std::max(m_grades.highest, result.grade)};
    }
}

std::vector<RunTally::Estimate> RunTally::estimates(std::span<const RunTally> tallies, Measure Row::* what,
                                                    Range range) {
    const auto bootstraps = static_cast<double>(tallies.size());
    std::vector<Estimate> estimates;
    std::vector<double> sampleVariances;
    double largestSampleVariance = 0;
    for (std::size_t index = 0; index < tallies.front().m_rows.size(); ++index) {
        Moments all;
        double meanSquareShift = 0;
        double noise = 0;
        for (const RunTally& tally : tallies) {
            const auto& [value, shift] = tally.m_rows[index].*what;
            all = {all.sum + value.sum, all.squares + value.squares, all.count + value.count};
            meanSquareShift += shift.mean() * shift.mean() / bootstraps;
            noise += shift.variance() / shift.count / bootstraps;
        }
        // The error of the runs is the far end of Agresti and Coull's interval, with a correction for
        // continuity so that it holds for few runs too.
        Moments padded = all;
        padded.add(range.lowest, zFor95Percent * zFor95Percent / 2);
        padded.add(range.highest, zFor95Percent * zFor95Percent / 2);
        const double halfStep = (range.highest - range.lowest) / all.count / 2;
        estimates.push_back({all.mean(), std::abs(padded.mean() - all.mean()) + halfStep +
                                             zFor95Percent * std::sqrt(padded.variance() / padded.count)});
        // That of the sample is how much more the tallies shift than their runs explain. Few bootstraps
        // measure it roughly, so it is taken a standard error high.
        sampleVariances.push_back(std::max(meanSquareShift * (1 + std::sqrt(2 / bootstraps)) - noise, 0.0));
        largestSampleVariance = std::max(largestSampleVariance, meanSquareShift - noise);
    }
    // One that was unlucky in the sample may shift in no bootstrap. What was never seen may still happen
    // about 3 times in that many.
    const double unseen = largestSampleVariance * 3 / bootstraps;
    for (std::size_t index = 0; Estimate & estimate : estimates) {
        const double ofSample = zFor95Percent * std::sqrt(sampleVariances[index++] + unseen);
        estimate.error = std::min(std::hypot(estimate.error, ofSample),
                                  std::max(estimate.mean - range.lowest, range.highest - estimate.mean));
    }
    return estimates;
}

std::vector<EntrantOdds> RunTally::chancesOver(std::span<const RunTally> tallies) {
    Range gradeRange = tallies.front().m_grades;
    qint64 runs = 0;
    for (const RunTally& tally : tallies) {
        gradeRange = {std::min(gradeRange.lowest, tally.m_grades.lowest),
                      std::max(gradeRange.highest, tally.m_grades.highest)};
        runs += tally.m_runs;
    }
    const std::vector<Estimate> titles = estimates(tallies, &Row::title, {0, 1});
    const std::vector<Estimate> grades = estimates(tallies, &Row::grade, gradeRange);
    std::vector<EntrantOdds> all;
    for (std::size_t index = 0; index < titles.size(); ++index) {
        std::map<int, qint64> ranks;
        for (const RunTally& tally : tallies) {
            for (const auto& [rank, count] : tally.m_rows[index].ranks)
                ranks[rank] += count;
        }
        all.push_back({tallies.front().m_rows[index].entrant, titles[index].mean, titles[index].error,
                       grades[index].mean, grades[index].error});
        setPercentiles(all.back(), ranks, runs);
    }
    return all;
}

} // namespace ringside
