#pragma once

#include "core/Match.h"

namespace ringside::referee {

/// A referee has crashed, hung or printed nonsense. It is never a bot's loss.
struct RefereeError : std::exception {
    explicit RefereeError(Message cause) : cause(std::move(cause)) {}

    Message cause; ///< "exited with status 1"
};

/// What a referee says of one seat.
struct SeatOutcome {
    Score score = 0;
    /// Lower is better, and equals tie.
    qint64 place = 0;
    bool isError = false;

    bool operator==(const SeatOutcome&) const = default;
};
using SeatOutcomes = std::vector<SeatOutcome>;

/// The result in what a referee has printed, by `protocol`: "scores", "json" or "auto". Nothing if it holds
/// none. Throws RefereeError for one that does not fit the seats, and for several games' unless
/// `takesLastGame`.
std::optional<SeatOutcomes> outcomesIn(const QByteArray& output, const QString& protocol, int seats,
                                       bool takesLastGame = false);

/// The result in what follows a relay referee's "###End". Throws RefereeError.
SeatOutcomes outcomesOfEnd(const QByteArray& groups, int seats);

} // namespace ringside::referee
