#pragma once

#include "bots/Bot.h"

namespace ringside {

struct Verification {
    int matches = 0;
    /// A sentence for each match that went otherwise, by its number.
    std::map<int, QString> differences;

    /// One line.
    QString summary() const;
};

/// Told on worker threads.
using VerifyProgress = std::function<void(int done, int total)>;

/// Plays a file's matches again, each with the versions that played it and a person's moves from the record,
/// and changes nothing. With `entrant`, only its matches.
Verification verifyTournament(const QString& path, std::optional<EntrantId> entrant,
                              const RunOptions& runOptions, const std::stop_token& stop,
                              const VerifyProgress& progress = {});

/// One match that was played, for the frames that were not stored. Throws Error if it goes otherwise.
MatchRecord playMatchAgain(const QString& path, int number, const RunOptions& runOptions,
                           const std::stop_token& stop);

/// The same deal and opponents, with other bots in the place of some entrants. Throws Error for one that does
/// not build.
MatchRecord playMatchWith(const QString& path, int number, const std::map<EntrantId, BotSource>& substitutes,
                          const RunOptions& runOptions, const std::stop_token& stop);

} // namespace ringside
