#pragma once

#include "bots/Bot.h"
#include "course/EntrantDecision.h"

namespace ringside {

// What an organiser decides about a stored tournament. Each is stored whole or not at all, and throws Error
// if it cannot be done.

/// Only before play.
void decide(const QString& path, const EntrantDecision& decision, const RunOptions& runOptions,
            const std::stop_token& stop);

struct RegradeRequest {
    QString studentKey;
    QString reason;
    std::optional<double> grade;
    /// A file, folder or archive with a replacement bot; empty if there is none.
    QString bot;

    /// Throws UsageError if it lacks a reason, or anything to do.
    void requireComplete() const;
};

/// Returns what came of it, in words.
QString regrade(const QString& path, const RegradeRequest& request, const RunOptions& runOptions,
                const std::stop_token& stop);

/// See applyRoster(). Before or after play. Each member takes over any regrade of their group.
QString addRoster(const QString& path, const QString& rosterPath);

/// Throws UsageError for a setting that is not the rubric's.
void changeRubric(const QString& path, const SettingValues& values);

} // namespace ringside
