#pragma once

#include "stats/HeadToHead.h"

#include <functional>
#include <span>
#include <vector>

namespace ringside {

/// How one match ordered its entrants. A lower rank is better, and equal ranks tie.
struct Finish {
    int entrant = 0;
    int rank = 1;
    bool hasForfeited = false;
};

/// Many matches, kept in one block.
class Rankings {
public:
    /// One with fewer than two entrants, or that all forfeited, says nothing and is left out.
    void add(std::vector<Finish> finishes);
    std::size_t size() const { return m_starts.size() - 1; }
    /// Best first.
    std::span<const Finish> operator[](std::size_t match) const {
        return std::span(m_finishes).subspan(m_starts[match], m_starts[match + 1] - m_starts[match]);
    }

private:
    std::vector<Finish> m_finishes;
    std::vector<std::size_t> m_starts{0};
};

/// The fit is dense, so its time grows with the cube of the field.
constexpr int maxRatedEntrants = 3000;
constexpr double eloPerLogStrength = 173.71779276130073; // 400 / ln 10
constexpr double zFor95Percent = 1.959963984540054;

struct Rating {
    int entrant = 0;
    double elo = 0;
    /// Half the 95% interval.
    double margin = 0;
    /// The chance that it is better than the next in the list.
    double betterThanNext = 0.5;
    /// From 0, largest first. Entrants of different groups have no chain of matches between them.
    int group = 0;
    /// Whether anyone ever finished level with or above it, and level with or below it.
    bool wasMatched = false;
    bool matchedAnother = false;
};

/// One joint Plackett-Luce fit, which for two seats is Bradley-Terry, with mean 0 and best first. Ties are
/// taken by Efron's method, so that a draw is half a win each. `prior` is the number of draws that everyone
/// is taken to have had with an average entrant. `keepGoing` is called between steps, and may throw.
std::vector<Rating> fitRatings(int entrants, const Rankings& rankings, double prior,
                               const std::function<void()>& keepGoing = {});

/// The same fit where all matches are between one challenger and a rival, in time that grows only with their
/// number. From the challenger's record against each rival, it gives the challenger's lead over each.
std::vector<HeadToHead::Lead> fitLeads(std::span<const HeadToHead> records, double prior);

double normalDistribution(double z);

} // namespace ringside
