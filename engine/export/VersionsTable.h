#pragma once

#include "core/Report.h"
#include "model/Tournament.h"
#include "model/Upload.h"

namespace ringside {

/// One version of an entrant's bot, or an upload that became nobody's.
struct BotVersion {
    enum class Fate : std::uint8_t { InUse, Earlier, Rejected, Undone };

    std::optional<EntrantId> entrant;
    Entrant bot;
    Fate fate = Fate::InUse;
    /// Of the action that entered it: ISO 8601, in UTC. Empty in a file of format 1.
    QString time;
    /// From 1, among its entrant's.
    int number = 1;
    /// The matches that it played, and the first and the last of their rounds.
    int matches = 0;
    int firstRound = 0;
    int lastRound = 0;
    /// It was rejected, and an earlier version has stayed in use.
    bool isPassedOver = false;

    Keyword fateKeyword() const;
};

/// By entrant, oldest first. The versions of a bot that was replaced are those of the one in its place.
std::vector<BotVersion> versionsOf(const Tournament& tournament, const std::vector<Upload>& uploads);

std::unique_ptr<Report> versionsReport(const Tournament& tournament, const std::vector<Upload>& uploads);

} // namespace ringside
