#pragma once

#include "core/Keywords.h"
#include "core/Message.h"
#include "core/MoveLog.h"
#include "core/Seed.h"

#include <QCborMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace ringside {

/// An entrant's place in entry order, from 0.
using EntrantId = int;
using Score = std::int64_t;

/// No game has more, so that a rank fits a byte.
constexpr int maxSeatsInMatch = 255;

constexpr int maxStages = 8;
constexpr int maxGroups = 256;

/// Where a match stands in the schedule.
struct Slot {
    int number = 0; ///< From 1, in schedule order. Byes have one too.
    Section section = Section::Main;
    int round = 1;    ///< The tier, or the Swiss or ladder round.
    int table = 0;    ///< From 0, within the section and round.
    int deal = 0;     ///< From 0, where a table plays several.
    int rotation = 0; ///< From 0, where a deal is played again with the seats rotated.

    /// From 0, in a tournament that has several.
    int stage = 0;
    int group = 0;

    /// The section, stage and group as one number, for files and seeds. With one stage it is the section's.
    int partCode() const;
    /// False if it is no such number.
    bool setPartCode(qint64 code);
    /// Whether it is played only for a grade, and changes no rank.
    bool isUnranked() const { return section == Section::Extra || section == Section::Late; }
    /// Whether both are of one table in one round, as the matches of a series are.
    bool isSameTable(const Slot& other) const;

    bool operator==(const Slot&) const = default;
};

/// A match that a format asks for.
struct ScheduledMatch {
    Slot slot;
    std::vector<EntrantId> entrants;
    bool isBye = false;
    /// Set if the format needs a winner: how often a draw is played again before a coin decides.
    std::optional<int> replays;

    /// Gives each entrant that many seats, side by side.
    void seatCopies(int copies);
};

/// The seed for one use of chance at a table. `playthrough` and `seat` count from 0.
Seed matchSeed(Seed tournament, SeedPurpose purpose, const Slot& slot, int playthrough = 0, int seat = 0);

struct SeatResult {
    EntrantId entrant = 0;
    Score score = 0;
    int rank = 1;
    Verdict verdict = Verdict::Ok;

    /// For a latecomer: the turns that were done when it sat down.
    std::optional<int> lateAfter;

    bool operator==(const SeatResult&) const = default;
};

/// What formats and standings need to know of a match: small enough to keep them all in memory.
struct MatchResult {
    Slot slot;
    DecidedBy decidedBy = DecidedBy::Play;
    std::vector<SeatResult> seats;

    /// The table's seats, with no scores.
    static MatchResult unplayed(const ScheduledMatch& table);
    static MatchResult bye(const ScheduledMatch& table);

    bool isBye() const { return decidedBy == DecidedBy::Bye; }
    /// The seat that ranks first alone.
    std::optional<int> winner() const;
    /// Each once, whatever its copies.
    std::vector<EntrantId> entrants() const;
    /// The one whose seats alone rank first. Where all forfeit there is none, unless a coin says so.
    std::optional<EntrantId> winningEntrant() const;

    bool operator==(const MatchResult&) const = default;
};

/// What is known of a bot beyond its moves.
struct SeatNote {
    Verdict verdict = Verdict::Ok;
    Message cause;
    QByteArray output;

    bool operator==(const SeatNote&) const = default;
};

/// What is known of a bot in one turn, beyond its moves.
struct TurnNote {
    /// A seat's notes hold about this much of what it printed. The rest is only in its SeatNote.
    static constexpr qsizetype maxOutput = qsizetype{16} * 1024;

    int turn = 0; ///< From 0.
    int seat = 0;
    QByteArray output;
    /// For its slowest move, by the clock on the wall. 0 if that is less than one, or was not measured.
    int milliseconds = 0;
    /// A voter's, three for each question.
    std::vector<Move> votes;

    bool isEmpty() const { return output.isEmpty() && milliseconds == 0 && votes.empty(); }
};

/// A line that passed between a game's own program and a bot.
struct ProtocolLine {
    /// The values are stored: never change one.
    enum class Direction : std::uint8_t {
        ToBot = 0,
        FromBot = 1,
        RefereeOnly = 2,
        // These are no lines. Each ends the turn whose number it holds, without a frame or with one.
        TurnEnd = 3,
        FrameShown = 4,
    };

    bool endsTurn() const { return direction >= Direction::TurnEnd; }

    Direction direction = Direction::RefereeOnly;
    int seat = 0;
    QByteArray line;

    bool operator==(const ProtocolLine&) const = default;
};

/// A picture that a game gives of its position. It is stored, so that a replay needs none of the game's code.
struct Frame {
    int turn = 0; ///< From 0.
    /// Set if only that seat may see it.
    std::optional<int> seat;
    QCborMap content;

    bool operator==(const Frame&) const = default;
};

/// A change to who meets whom.
struct Change {
    /// The values are stored: never change one.
    enum class Kind : std::uint8_t {
        Join = 0,
        Withdraw = 1,
        NewVersion = 2,
        MoreRounds = 3,
        MoreMatches = 4,
        CancelRounds = 5,
        /// Its action's settings apply from here on.
        NewRules = 6,
        Disqualify = 7,
        /// `opponent` takes the place of `entrant`.
        Replace = 8,
        /// Against a baseline, with the deals that the class had.
        LateMatches = 9,
    };

    Kind kind = Kind::Join;
    int afterMatch = 0;
    EntrantId entrant = 0;
    /// Or matches. For Disqualify and Replace, 1 if the entrant's results count for nobody.
    int rounds = 0;
    /// Whom `entrant` plays more matches against.
    EntrantId opponent = 0;

    bool altersField() const { return kind < Kind::MoreRounds; }
    bool removesEntrant() const { return kind == Kind::Disqualify || kind == Kind::Replace; }
    bool voidsResults() const { return removesEntrant() && rounds > 0; }
    /// Whether the matches that were to come next may now be others.
    bool altersSchedule() const {
        return kind != Kind::MoreRounds && kind != Kind::MoreMatches && kind != Kind::LateMatches;
    }
};

/// One playing of a match. A drawn elimination match has several.
struct Playthrough {
    MoveLog log;
    std::vector<SeatNote> notes; ///< One for each seat.
    /// In the order of the turns. They depend on the machine, so equality leaves them out.
    std::vector<TurnNote> turnNotes;
    /// Under an outside referee, in place of moves.
    std::vector<ProtocolLine> exchange;
    std::vector<Frame> frames;

    /// Whether the game showed frames that were not stored.
    bool lacksFrames() const;
    bool operator==(const Playthrough& other) const {
        return log == other.log && notes == other.notes && exchange == other.exchange &&
               frames == other.frames;
    }
};

/// A whole match, as it is stored.
struct MatchRecord {
    MatchResult result;
    std::vector<Playthrough> playthroughs;
    /// Set if the game's program failed. There are then no playthroughs, and the result has only its seats.
    Message gameFailure;

    int lastPlaythrough() const { return static_cast<int>(playthroughs.size()) - 1; }

    bool operator==(const MatchRecord&) const = default;
};

} // namespace ringside
