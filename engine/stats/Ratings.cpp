#include "stats/Ratings.h"

#include <Eigen/Cholesky>
#include <map>
#include <numbers>
#include <numeric>

#include <boost/pending/disjoint_sets.hpp>

namespace ringside {
namespace {

/// Keeps the matrix invertible, and a perfect score finite, with no prior at all.
constexpr double ridge = 1e-6;

/// The log-likelihood at some strengths, with its gradient and minus its Hessian.
class Likelihood {
public:
    Likelihood(const Eigen::VectorXd& logStrengths, const Rankings& rankings, double prior)
        : value(-ridge * logStrengths.squaredNorm() / 2),
          gradient(-ridge * logStrengths),
          curvature(Eigen::MatrixXd::Identity(logStrengths.size(), logStrengths.size()) * ridge),
          m_logStrengths(logStrengths),
          m_strengths(logStrengths.array().exp()) {
        for (Eigen::Index entrant = 0; entrant < logStrengths.size(); ++entrant) {
            const double share = m_strengths[entrant] / (1 + m_strengths[entrant]);
            value += prior * (logStrengths[entrant] / 2 - std::log1p(m_strengths[entrant]));
            gradient[entrant] += prior * (0.5 - share);
            curvature(entrant, entrant) += prior * share * (1 - share);
        }
        for (std::size_t match = 0; match < rankings.size(); ++match)
            addMatch(rankings[match]);
    }

    double value;
    Eigen::VectorXd gradient;
    Eigen::MatrixXd curvature;

private:
    /// Sums over the choices made so far, of 1/S and 1/S², where S is the strength still to choose from.
    struct Exposure {
        double first = 0;
        /// For a pair of which the other is further down, and for one in the same tie.
        double withLater = 0;
        double withTied = 0;
    };

    // Each place is a choice among those left. While a tie is chosen from, its members count for less and
    // less.
    void addMatch(std::span<const Finish> finishes) {
        Exposure earlier;
        while (finishes.size() > 1) {
            const auto tied =
                static_cast<std::size_t>(std::ranges::count(finishes, finishes.front().rank, &Finish::rank));
            const auto strengthOf = [this](std::span<const Finish> some) {
                return std::accumulate(
                    some.begin(), some.end(), 0.0,
                    [this](double sum, const Finish& finish) { return sum + m_strengths[finish.entrant]; });
            };
            const double tiedStrength = strengthOf(finishes.first(tied));
            const double laterStrength = strengthOf(finishes.subspan(tied));
            // The last of all is no choice.
            const double weight = tied == finishes.size() ? 1 - 1.0 / static_cast<double>(tied) : 1;
            Exposure own = earlier;
            for (std::size_t taken = 0; taken < tied; ++taken) {
                const double part = 1 - static_cast<double>(taken) / static_cast<double>(tied);
                const double sum = laterStrength + part * tiedStrength;
                value += weight * (m_logStrengths[finishes[taken].entrant] - std::log(sum));
                own = {own.first + weight * part / sum, own.withLater + weight * part / (sum * sum),
                       own.withTied + weight * part * part / (sum * sum)};
                earlier.first += weight / sum;
                earlier.withLater = earlier.withTied += weight / (sum * sum);
            }
            addTie(finishes, tied, weight, own);
            finishes = finishes.subspan(tied);
        }
        addTie(finishes, finishes.size(), 0, earlier);
    }

    void addTie(std::span<const Finish> left, std::size_t tied, double chosen, const Exposure& exposure) {
        for (std::size_t one = 0; one < tied; ++one) {
            const int entrant = left[one].entrant;
            const double strength = m_strengths[entrant];
            gradient[entrant] += chosen - strength * exposure.first;
            curvature(entrant, entrant) +=
                strength * exposure.first - strength * strength * exposure.withTied;
            for (std::size_t other = one + 1; other < left.size(); ++other) {
                const int rival = left[other].entrant;
                curvature(rival, entrant) = curvature(entrant, rival) -=
                    strength * m_strengths[rival] * (other < tied ? exposure.withTied : exposure.withLater);
            }
        }
    }

    Eigen::VectorXd m_logStrengths;
    Eigen::VectorXd m_strengths;
};

void describeMeetings(std::vector<Rating>& ratings, const Rankings& rankings) {
    boost::disjoint_sets_with_storage<> groups(ratings.size());
    for (std::size_t match = 0; match < rankings.size(); ++match) {
        const std::span<const Finish> finishes = rankings[match];
        for (std::size_t place = 0; place < finishes.size(); ++place) {
            Rating& rating = ratings[finishes[place].entrant];
            groups.union_set(finishes.front().entrant, rating.entrant);
            rating.wasMatched |= place > 0 || finishes[1].rank == finishes[0].rank;
            rating.matchedAnother |=
                place + 1 < finishes.size() || finishes[place - 1].rank == finishes[place].rank;
        }
    }
    std::map<std::size_t, std::vector<int>> byRoot;
    for (const Rating& rating : ratings)
        byRoot[groups.find_set(rating.entrant)].push_back(rating.entrant);
    std::vector<std::vector<int>> members;
    members.reserve(byRoot.size());
    for (auto& [root, group] : byRoot)
        members.push_back(std::move(group));
    std::ranges::sort(members, {}, [](const std::vector<int>& group) {
        return std::pair(-std::ssize(group), group.front());
    });
    for (int group = 0; group < std::ssize(members); ++group) {
        for (const int entrant : members[group])
            ratings[entrant].group = group;
    }
}

} // namespace

void Rankings::add(std::vector<Finish> finishes) {
    if (finishes.size() < 2 || std::ranges::all_of(finishes, &Finish::hasForfeited))
        return;
    std::ranges::sort(finishes, {},
                      [](const Finish& finish) { return std::pair(finish.rank, finish.entrant); });
    m_finishes.insert(m_finishes.end(), finishes.begin(), finishes.end());
    m_starts.push_back(m_finishes.size());
}

double normalDistribution(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

std::vector<Rating> fitRatings(int entrants, const Rankings& rankings, double prior,
                               const std::function<void()>& keepGoing) {
    // Newton's method, with a step that is halved until it helps.
    Eigen::VectorXd logStrengths = Eigen::VectorXd::Zero(entrants);
    Likelihood current(logStrengths, rankings, prior);
    Eigen::LLT<Eigen::MatrixXd> factors;
    for (int iteration = 0; iteration < 100; ++iteration) {
        if (keepGoing)
            keepGoing();
        Eigen::VectorXd step = factors.compute(current.curvature).solve(current.gradient);
        if (step.dot(current.gradient) < 1e-10)
            break;
        step *= std::min(1.0, 4 / step.lpNorm<Eigen::Infinity>());
        Likelihood next(logStrengths + step, rankings, prior);
        // The sum over many matches is not exact enough to show the last small gains.
        while (next.value < current.value - 1e-11 * std::abs(current.value) && step.norm() > 1e-9)
            next = Likelihood(logStrengths + (step /= 2), rankings, prior);
        logStrengths += step;
        current = std::move(next);
    }
    const Eigen::MatrixXd covariance = factors.solve(Eigen::MatrixXd::Identity(entrants, entrants));
    const Eigen::VectorXd withMean = covariance.rowwise().mean();
    std::vector<Rating> ratings;
    for (int entrant = 0; entrant < entrants; ++entrant) {
        const double variance = covariance(entrant, entrant) - 2 * withMean[entrant] + withMean.mean();
        // Rounded, so that equals are equal, and 0 is never -0.
        const double elo =
            std::round((logStrengths[entrant] - logStrengths.mean()) * eloPerLogStrength * 1e6) / 1e6 + 0.0;
        ratings.push_back(
            {entrant, elo, zFor95Percent * std::sqrt(std::max(variance, 0.0)) * eloPerLogStrength});
    }
    describeMeetings(ratings, rankings);
    std::ranges::stable_sort(ratings, {},
                             [](const Rating& rating) { return std::pair(rating.group, -rating.elo); });
    for (std::size_t place = 0; place + 1 < ratings.size(); ++place) {
        const int one = ratings[place].entrant;
        const int next = ratings[place + 1].entrant;
        const double variance = covariance(one, one) + covariance(next, next) - 2 * covariance(one, next);
        ratings[place].betterThanNext =
            normalDistribution((logStrengths[one] - logStrengths[next]) / std::sqrt(variance));
    }
    return ratings;
}

std::vector<HeadToHead::Lead> fitLeads(std::span<const HeadToHead> records, double prior) {
    using Array = Eigen::ArrayXd;
    const auto rivals = std::ssize(records);
    Array played(rivals);
    Array points(rivals);
    for (Eigen::Index rival = 0; const HeadToHead& record : records) {
        played[rival] = record.played();
        points[rival++] = record.won + record.drawn / 2.0;
    }
    // Newton's method, with the challenger last. No rival has met another, so each is eliminated by itself.
    Array logStrengths = Array::Zero(rivals + 1);
    Array leads;
    Array variances;
    for (int iteration = 0; iteration < 200; ++iteration) {
        leads = logStrengths[rivals] - logStrengths.head(rivals);
        const Array expected = leads.logistic();
        const Array surplus = points - played * expected;
        const Array weight = played * expected * (1 - expected);
        const Array againstAverage = logStrengths.logistic();
        const Array priorGradient = prior * (0.5 - againstAverage) - ridge * logStrengths;
        const Array priorCurvature = prior * againstAverage * (1 - againstAverage) + ridge;
        const Array gradient = priorGradient.head(rivals) - surplus;
        const Array curvature = priorCurvature.head(rivals) + weight;
        const Array coupling = weight / curvature;
        const double ownCurvature = priorCurvature[rivals] + (coupling * priorCurvature.head(rivals)).sum();
        variances = (1 - coupling).square() / ownCurvature + 1 / curvature;
        Array step(rivals + 1);
        step[rivals] = (priorGradient[rivals] + (surplus + coupling * gradient).sum()) / ownCurvature;
        step.head(rivals) = gradient / curvature + coupling * step[rivals];
        const double longest = step.abs().maxCoeff();
        if (longest < 1e-9)
            break;
        // A longer step could overshoot.
        logStrengths += step * std::min(1.0, 0.5 / longest);
    }
    std::vector<HeadToHead::Lead> fitted;
    fitted.reserve(records.size());
    for (Eigen::Index rival = 0; rival < rivals; ++rival) {
        const double error = std::sqrt(variances[rival]);
        fitted.push_back({leads[rival] * eloPerLogStrength, zFor95Percent * error * eloPerLogStrength,
                          normalDistribution(leads[rival] / error)});
    }
    return fitted;
}

} // namespace ringside
