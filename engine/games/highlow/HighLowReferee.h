#pragma once

#include "games/Game.h"

namespace ringside::highlow {

enum HighLowMove : std::uint8_t { No = 0, Yes = 1, Low = 2, High = 3 };

constexpr int highestNumber = 100;

/// `turn` is the game, from 1.
class HighLowQuestion : public Question {
public:
    std::span<const Move> choices() const override;
    bool allows(Move move) const override {
        return isChoosing ? move == High || move == Low : move == Yes || move == No;
    }
    QString inWords() const override;
    QString asLine() const override;
    CallArguments asCallArguments() const override {
        return {isChoosing ? 1 : 0, number, before, after, playing};
    }
    Move moveForReturnValue(std::int32_t value) const override {
        return static_cast<Move>((isChoosing ? Low : No) + (value != 0 ? 1 : 0));
    }

    /// Whether it is to choose high or low, having decided to play.
    bool isChoosing = false;
    Score score = 0;
    int number = 0;
    int before = 0;
    int after = 0;
    /// Those before it who play; when choosing, all who play, itself included.
    int playing = 0;
};

/// One player's part in one game.
struct Part {
    Score score = 0; ///< After the payout.
    std::int32_t change = 0;
    std::uint8_t seat = 0;
    std::uint8_t number = 0; ///< 0 in a game with too few players.
    bool plays : 1 = false;
    bool isHigh : 1 = false;
    bool wins : 1 = false;
    bool arrives : 1 = false;
    bool forfeits : 1 = false;
    bool leaves : 1 = false;
};

/// The games of a match, each with its players from the head.
class History {
public:
    void add(std::span<const Part> parts, Score budget);

    int gameCount() const { return static_cast<int>(m_budgets.size()); }
    std::span<const Part> parts(int game) const;
    Score budget(int game) const { return m_budgets[game]; }

private:
    std::vector<Part> m_parts;
    std::vector<std::size_t> m_starts{0};
    std::vector<Score> m_budgets;
};

class HighLowReferee : public TurnBasedReferee {
public:
    using NumberSource = std::function<int()>;

    /// Appends each finished game to `history`, if there is one. `numbers` replaces the deal's.
    explicit HighLowReferee(const MatchSetup& setup, History* history = nullptr, NumberSource numbers = {});

    const Question& question() const override { return m_question; }
    void answer(Move move) override;
    void forfeit() override;
    std::vector<Placing> placings() const override;
    void seatLate(int turnsBefore) override;
    /// Empty unless it is between two games.
    std::vector<Part> nextDeal() const;

protected:
    void openTurn() override;

private:
    struct SeatState {
        int joinsAt = 1;
        Score score = 0;
        int gamesLasted = 0;
        bool isRemoved = false;
        bool hasForfeited = false;
    };

    void seatThoseDue(int game);
    void askNext();
    void payWinners(bool high);
    void closeGame();

    int m_gameCount;
    Score m_startScore;
    int m_playCost;
    int m_passCost;
    Random m_random;
    History* m_history;
    NumberSource m_numbers;
    std::vector<SeatState> m_seats;
    /// Those at the table, from the head.
    std::vector<Part> m_order;
    Score m_budget = 0;
    int m_position = 0;
    HighLowQuestion m_question;
};

} // namespace ringside::highlow
