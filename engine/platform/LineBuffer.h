#pragma once

#include <QByteArray>

#include <optional>

namespace ringside {

/// Takes the first line that is not blank from the front of `unread`, without its newline. Nothing if none is
/// whole yet; once the program `hasEnded`, its last needs no newline. Throws Fault for one that is too long.
std::optional<QByteArray> takeLine(QByteArray& unread, bool hasEnded);

/// The same where a blank line counts too. It has no carriage return.
std::optional<QByteArray> takeRawLine(QByteArray& unread, bool hasEnded);

} // namespace ringside
