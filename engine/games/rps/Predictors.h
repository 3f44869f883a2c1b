#pragma once

#include "games/rps/RpsReferee.h"

#include <memory>
#include <unordered_map>

namespace ringside::rps {

/// Chooses hands from what has been played so far, with no chance in it.
/// It can watch a match from either side, which is how the meta-predictor models its opponent.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// Takes a round's hands, both real.
    virtual void observe(Hand own, Hand other) = 0;
    virtual Hand choose() const = 0;
};

/// Rock, paper, scissors, rock, …
class Cycle : public Strategy {
public:
    void observe(Hand /*own*/, Hand /*other*/) override { m_next = counterTo(m_next); }
    Hand choose() const override { return m_next; }

private:
    Hand m_next = Rock;
};

/// Beats the opponent's last hand, and opens with paper.
class BeatLast : public Strategy {
public:
    void observe(Hand /*own*/, Hand other) override { m_last = other; }
    Hand choose() const override { return counterTo(m_last); }

private:
    Hand m_last = Rock;
};

using HandCounts = std::array<int, handCount>;

/// Beats the opponent's commonest hand.
class Frequency : public Strategy {
public:
    void observe(Hand /*own*/, Hand other) override { ++m_counts[other]; }
    Hand choose() const override;

private:
    HandCounts m_counts{};
};

/// Beats the hand that has most often followed the opponent's last one.
class Markov : public Strategy {
public:
    void observe(Hand own, Hand other) override;
    Hand choose() const override;

private:
    std::array<HandCounts, handCount + 1> m_followers{};
    Hand m_last = Unknown;
};

/// Finds the longest earlier run of rounds like the latest ones, and beats what the opponent did next.
class HistoryMatch : public Strategy {
public:
    void observe(Hand own, Hand other) override;
    Hand choose() const override;

private:
    static constexpr int longestRun = 8;
    std::uint32_t latestRun(int length) const;

    std::uint32_t m_rounds = 0; ///< Four bits a round, never 0, the latest lowest.
    int m_length = 0;
    Hand m_last = Rock;
    std::unordered_map<std::uint32_t, Hand> m_followers;
};

/// Runs every other tactic from both sides, each with its three shifts, and follows the one doing best.
class MetaPredictor : public Strategy {
public:
    MetaPredictor();
    void observe(Hand own, Hand other) override;
    Hand choose() const override;

private:
    struct Predictor {
        std::unique_ptr<Strategy> strategy;
        bool playsOpponent = false;
        std::array<std::int64_t, handCount> credit{}; ///< By how far its choice is shifted.
    };

    std::vector<Predictor> m_predictors;
};

} // namespace ringside::rps
