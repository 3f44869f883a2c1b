#pragma once

#include "games/Game.h"

#include <boost/container/small_vector.hpp>

namespace ringside {

struct SessionOptions {
    MatchEnvironment environment;
    /// Whether the bots were built with sanitizers.
    bool isDebug = false;
};

/// One playthrough of a match, in any game. It is the one loop: it carries out each of the referee's steps,
/// turns a player's fault into a forfeit, and keeps the record.
class MatchSession { // NOLINT(bugprone-exception-escape): moving a small_vector allocates nothing
public:
    /// `options` must outlive it.
    MatchSession(const Game& game, const MatchSetup& setup, const SessionOptions& options);

    /// Takes the next seat. The questions for one with no player are handed to the caller. A late one plays
    /// from the next turn.
    void seat(EntrantId entrant, std::unique_ptr<Player> player, bool isLate = false);

    /// Plays to the end of a turn. It stops before that at a question for a seat with no player, which it
    /// returns for answer().
    const Question* playTurn();
    /// A move that the question does not allow is a forfeit.
    void answer(Move move);
    /// For what the seat that is being asked has printed, if it has no player.
    void noteOutput(QByteArrayView output) { keep(m_question->seat, {.output = output.toByteArray()}); }
    const Question& question() const { return *m_question; }

    bool isOver() const { return m_isOver; }
    int turnsDone() const { return m_turnsDone; }
    /// Whether the seat was asked anything in the last turn.
    bool wasAsked(int seat) const { return m_slots[seat].lastAsked + 1 == m_turnsDone; }
    const MoveLog& log() const { return m_playthrough.log; }
    std::span<const Frame> frames() const { return m_playthrough.frames; }
    std::span<const TurnNote> turnNotes() const { return m_playthrough.turnNotes; }
    std::span<const ProtocolLine> exchangeSoFar() const { return m_referee->exchangeSoFar(); }
    /// With their scores and ranks once finish() has been called.
    std::vector<SeatResult>& seats() { return m_seats; }

    /// Sends the players away.
    Playthrough finish();

    /// For a caller that goes through more sessions than the processor's caches hold.
    [[gnu::always_inline]] void prefetch() const {
        for (const int offset : {0, 64, 128})
            __builtin_prefetch(reinterpret_cast<const char*>(m_referee.get()) + offset);
        __builtin_prefetch(log().moves.data() + log().moves.size());
    }

private:
    struct SeatSlot {
        std::unique_ptr<Player> player;
        int lastAsked = -2;
        bool makesNotes = false;
        /// Up to TurnNote::maxOutput.
        short notedBytes = 0;
    };

    void begin();
    /// Any step but a question and the end of a turn.
    void carryOut(const Step& step);
    void ask(int seat);
    /// For an answer that is no Move. `turn` is for the cause of a forfeit.
    void exchange(int seat, const Question* question, std::optional<int> turn,
                  const std::function<QByteArray(Player&)>& ask);
    // Kept apart, so that the functions which every move passes through stay small.
    [[gnu::cold]] void forfeitForMove(Move move);
    [[gnu::cold]] void forfeitQuestion(const Fault& fault);
    /// `turn` says when, and may be empty.
    void forfeit(int seat, const Fault& fault, const Message& turn = {});
    void keep(int seat, TurnNote note);
    void dismiss(int seat, const Placing& placing);

    // What every move touches comes first, and lies together.
    std::unique_ptr<Referee> m_referee;
    const Question* m_question = nullptr;
    int m_turnsDone = 0;
    bool m_hasBegun = false;
    bool m_isOver = false;
    boost::container::small_vector<SeatSlot, 2> m_slots;
    Playthrough m_playthrough;
    std::vector<SeatResult> m_seats;
    const Game* m_game;
    const SessionOptions* m_options;
};

} // namespace ringside
