#pragma once

#include "match/MatchExecutor.h"

namespace ringside {

/// Real matches between every pair of a field, to draw results from in place of playing.
class MatchSample {
public:
    /// Plays `samples` for each pair, with the seats alternating: at least 2, or 0 for a pair that never
    /// meets. Throws Error if that is too many.
    MatchSample(const std::vector<EntrantId>& field, const std::function<int(EntrantId, EntrantId)>& samples,
                const MatchExecutor& player, int jobs, const std::stop_token& stop,
                const std::function<void(int done, int total)>& progress);

    int minSamples() const;

    /// A bootstrap sample of each pair's matches. With the same seed it draws the same results wherever it
    /// can.
    MatchSample resampled(Seed seed) const;
    /// With replays and a coin if the table needs a winner.
    MatchResult draw(const ScheduledMatch& table, Seed seed) const;

private:
    struct Outcome {
        std::array<std::uint8_t, 2> ranks{};
        std::array<Verdict, 2> verdicts{};
        std::array<Score, 2> scores{};

        auto operator<=>(const Outcome&) const = default;
    };

    /// By who had the first seat and who the second, since a game may favour one. Each list is sorted.
    std::map<std::pair<EntrantId, EntrantId>, std::vector<Outcome>> m_outcomes;
};

} // namespace ringside
