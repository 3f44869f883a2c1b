#pragma once

#include "actions/FileToChange.h"
#include "bots/Bot.h"

namespace ringside {

struct RegradeRequest {
    QString studentKey;
    QString reason;
    std::optional<double> grade;
    /// A file, folder or archive with a replacement bot; empty if there is none.
    QString bot;

    /// Throws UsageError if it lacks a reason, or anything to do.
    void requireComplete() const;
};

/// Under a rubric with baselines the bot plays them: at once, if all else has been played. Returns what came
/// of it, in words.
QString regrade(const FileToChange& target, const RegradeRequest& request, const RunOptions& runOptions,
                const std::stop_token& stop);

} // namespace ringside
