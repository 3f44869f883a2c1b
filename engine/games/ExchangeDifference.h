#pragma once

#include "core/Match.h"

namespace ringside {

/// Of a long exchange, the start is kept, then a line that says how much is left out, and this many more.
constexpr std::size_t lastLinesKept = 200;

/// A sentence on the first line to or from a bot that differs between two playings of a match; empty if none
/// does. The referee's own log is not compared, as it may hold times.
QString exchangeDifference(const std::vector<ProtocolLine>& stored, const std::vector<ProtocolLine>& again,
                           const QStringList& names, bool isRelay);

} // namespace ringside
