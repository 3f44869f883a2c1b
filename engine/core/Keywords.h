#pragma once

#include <QString>

#include <cstdint>

namespace ringside {

/// A word of the rules: `key` for files and scripts, `label` for people.
struct Keyword {
    QString key;
    QString label;
};

enum class Verdict : std::uint8_t { Ok, Crash, Timeout, Illegal, Memory, Output };
/// The values go into seeds: never change one.
enum class Section : std::uint8_t {
    Main = 0,
    Winners = 1,
    Losers = 2,
    Final = 3,
    ThirdPlace = 4,
    Extra = 5,
    Late = 6
};
enum class DecidedBy : std::uint8_t { Play, Forfeit, Replay, Coin, Bye };
enum class Status : std::uint8_t { Unchecked, Ok, Warning, Rejected };
/// What the organiser has said of an entrant. Admitted plays whatever its findings; Cleared is graded without
/// them too.
enum class Ruling : std::uint8_t { None, Admitted, Cleared, Rejected };

/// What the organiser has done to a tournament.
enum class ActionKind : std::uint8_t {
    Enter,
    Decide,
    AddRoster,
    ChangeRules,
    Play,
    AddRounds,
    Withdraw,
    Regrade,
    Forfeit,
    AddMatches,
    Replay,
    CancelRounds,
    Rename,
    ChangeRole,
    Disqualify
};

/// Why an entrant takes no part any more, or never did.
enum class Absence : std::uint8_t { None, Withdrawn, Disqualified, Replaced, Regrade };

/// How Ringside talks to a bot.
enum class Interface : std::uint8_t {
    None, ///< It was not recognised as a bot.
    Builtin,
    Voter,
    Lab,
    HighLow,
    Roshambo,
    Untried, ///< A whole program, until it is known to be one of the next two.
    File,
    Line,
    Python,
    Java,
};

template <typename Enum>
QString keyOf(Enum value);

template <typename Enum>
Keyword keywordOf(Enum value);

/// The inverse of keyOf(). Throws Error for a key that names no value.
template <typename Enum>
Enum fromKey(const QString& key);

} // namespace ringside
