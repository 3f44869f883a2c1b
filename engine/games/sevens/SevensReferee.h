#pragma once

#include "games/Game.h"
#include "games/sevens/Cards.h"

namespace ringside::sevens {

/// `turn` counts every card and pass, from 1.
class SevensQuestion : public Question {
public:
    std::span<const Move> choices() const override { return legal; }
    std::optional<Move> forcedMove() const override;
    QString inWords() const override;
    QString asLine() const override;
    /// The text of input.txt.
    QString asFile() const override;

    Cards hand = 0;
    Cards down = 0;
    /// By suit and value; only `pass` if it has no playable card.
    std::vector<Move> legal;
    /// How many each seat holds.
    std::vector<int> held;
    /// Every move since this seat last chose one.
    std::span<const Move> since;
    bool hasForfeited = false;
};

/// One seat's card or pass.
struct Turn {
    int seat = 0;
    Move move = pass;
    Cards playable = 0;
    Cards downAfter = 0;
    bool forfeitsNow = false;
    bool hasForfeited = false;
};

/// The hands of an unbiased shuffle, dealt one card at a time from the first seat.
std::vector<Cards> dealHands(int seats, Seed seed);

class SevensReferee : public TurnBasedReferee {
public:
    explicit SevensReferee(const MatchSetup& setup);

    const Question& question() const override { return m_question; }
    void answer(Move move) override;
    void forfeit() override;
    std::vector<Placing> placings() const override;

    const std::vector<Cards>& dealt() const { return m_dealt; }
    const std::vector<Turn>& turns() const { return m_turns; }

protected:
    void openTurn() override;

private:
    Cards handOf(int seat) const { return m_dealt[seat] & ~m_down; }

    std::vector<Cards> m_dealt;
    Cards m_openers;
    Cards m_down = 0;
    int m_firstSeat = 0;
    std::vector<bool> m_hasForfeited;
    std::vector<std::size_t> m_knownMoves;
    std::vector<Move> m_moves;
    std::vector<Turn> m_turns;
    Turn m_turn;
    SevensQuestion m_question;
};

} // namespace ringside::sevens
