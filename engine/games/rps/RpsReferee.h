#pragma once

#include "core/Settings.h"
#include "games/TurnBasedReferee.h"

#include <array>

namespace ringside::rps {

/// The numbers are those of the lab's `rps` type.
enum Hand : std::uint8_t { Rock = 0, Paper = 1, Scissors = 2, Unknown = 3 };

constexpr int handCount = 3;
constexpr Score highestStake = Score{1} << 49;

/// The hand that beats a real `hand`.
constexpr Hand counterTo(Hand hand) {
    return static_cast<Hand>((hand + 1) % handCount);
}

/// The index of the winning hand, or nothing for a tie.
std::optional<int> roundWinner(Hand first, Hand second);

/// `turn` is the round, from 0.
class RpsQuestion : public Question {
public:
    std::span<const Move> choices() const override;
    bool allows(Move move) const override { return move <= Unknown; }

    QString inWords() const override;
    QString asLine() const override;
    CallArguments asCallArguments() const override { return {turn, ownLast, opponentLast}; }
    Move moveForReturnValue(std::int32_t value) const override {
        return value >= Rock && value <= Scissors ? static_cast<Move>(value) : Move{Unknown};
    }
    std::uint32_t asPackedCall() const override {
        return static_cast<std::uint32_t>(turn * 16 + ownLast * 4 + opponentLast);
    }

    Score stake = 1;
    Score ownScore = 0;
    Score opponentScore = 0;
    /// The hands of the round before; Unknown in round 0.
    Hand ownLast = Unknown;
    Hand opponentLast = Unknown;
};

struct Round {
    std::array<Hand, 2> hands{Unknown, Unknown};
    /// A round in which a seat forfeits is the last, and scores nothing.
    std::array<bool, 2> forfeited{};
    Score stake = 1;
    std::array<Score, 2> scores{}; ///< After the round.
    std::optional<int> winner;

    bool hasForfeit() const { return forfeited[0] || forfeited[1]; }
};

class RpsReferee : public TurnBasedReferee {
public:
    /// Appends each finished round to `history`, if there is one.
    explicit RpsReferee(const Settings& settings, std::vector<Round>* history = nullptr);

    const Question& question() const override { return m_question; }
    void answer(Move move) override;
    void forfeit() override;
    std::vector<Placing> placings() const override;

    int roundCount() const { return m_roundCount; }

private:
    void askNext();
    void settleRound();

    int m_roundCount;
    bool m_doubling;
    Score m_drawMargin;
    std::vector<Round>* m_history;
    Round m_round;
    std::array<Hand, 2> m_lastHands{Unknown, Unknown};
    RpsQuestion m_question;
};

} // namespace ringside::rps
