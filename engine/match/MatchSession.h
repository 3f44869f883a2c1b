#pragma once

#include "games/Game.h"

namespace ringside {

/// One attempt at a match: the game, the players in its seats, and the record of what they do.
class MatchSession {
public:
    MatchSession(const Game& game, const MatchSetup& setup, bool keepsOutputByTurn = false)
        : m_game(game), m_state(game.start(setup)), m_keepsOutputByTurn(keepsOutputByTurn) {}

    /// Takes the next seat. One beyond those of the setup plays from the next turn.
    void seat(EntrantId entrant, std::unique_ptr<Player> player, bool isLate);

    const TurnBasedReferee& state() const { return *m_state; }
    const MoveLog& log() const { return m_playthrough.log; }
    /// With their scores and ranks once finish() has been called.
    const std::vector<SeatResult>& seats() const { return m_seats; }

    void playTurn();
    /// Whether the seat was asked anything in the last turn.
    bool wasAsked(int seat) const { return m_lastAsked[seat] == m_turn; }
    Playthrough finish();

private:
    void takeDecision();
    void forfeit(const Question& question, const Fault& fault);
    void keepOutput(int seat, Player& player);
    void dismiss(int seat, const Placing& placing);

    const Game& m_game;
    std::unique_ptr<TurnBasedReferee> m_state;
    bool m_keepsOutputByTurn;
    int m_turn = 0;
    std::vector<std::unique_ptr<Player>> m_players;
    std::vector<SeatResult> m_seats;
    std::vector<int> m_lastAsked;
    Playthrough m_playthrough;
};

} // namespace ringside
