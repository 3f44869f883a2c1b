#pragma once

#include "core/Match.h"

namespace ringside::referee {

/// A referee has crashed, hung or printed nonsense. It is never a bot's loss.
struct Misconduct : std::exception {
    explicit Misconduct(QString cause) : cause(std::move(cause)) {}

    QString cause; ///< "exited with status 1"
};

/// What a referee says of one seat.
struct Decree {
    Score score = 0;
    /// Lower is better, and equals tie.
    qint64 place = 0;
    bool isError = false;

    bool operator==(const Decree&) const = default;
};
using Decrees = std::vector<Decree>;

/// The result in what a referee has printed, by `protocol`: "scores", "json" or "auto". Nothing if it holds
/// none. Throws Misconduct for one that does not fit the seats, and for several games' unless
/// `takesLastGame`.
std::optional<Decrees> decreesIn(const QByteArray& output, const QString& protocol, int seats,
                                 bool takesLastGame = false);

/// The result in what follows a relay referee's "###End". Throws Misconduct.
Decrees decreesOfEnd(const QByteArray& groups, int seats);

} // namespace ringside::referee
