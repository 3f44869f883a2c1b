#pragma once

#include "core/Keywords.h"
#include "core/Message.h"

namespace ringside {

/// Something that the check on entry found.
struct Finding {
    QString code;
    Status status = Status::Rejected;
    Message detail;
    QString file;
    int line = 0; ///< From 1; 0 if it has none.
    /// The input.txt that it failed on, if any.
    QString position;

    /// Its code, with a few words for people.
    Keyword keyword() const;

    bool operator==(const Finding&) const = default;
};

inline constexpr auto notSubmittedCode = "not-submitted";
/// The bot's compiler or runtime is not installed.
inline constexpr auto missingToolchainCode = "missing-toolchain";
/// The organiser has no permission to read one of its files.
inline constexpr auto noAccessCode = "no-access";
/// It says "ready reusable", and does not reset itself.
inline constexpr auto notReusableCode = "not-reusable";
inline constexpr auto refereeFailedCode = "referee-failed";
/// The referee misreads the start of the relay protocol, so no bot can be tried.
inline constexpr auto refereeStartCode = "referee-start";

/// A Python game failed in this bot's test match, and not without it.
inline constexpr auto gameFailedCode = "game-failed";
/// It fails without this bot too, so no bot can be tried.
inline constexpr auto gameBrokenCode = "game-broken";

} // namespace ringside
