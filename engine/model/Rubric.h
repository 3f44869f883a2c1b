#pragma once

#include "core/Match.h"
#include "core/Settings.h"
#include "model/Entrant.h"

#include <optional>

namespace ringside {

/// One item of `grade-baselines`. The shares of the match points are in tenths of a percent.
struct BaselineStep {
    QString baseline;
    /// Equal for a step. Otherwise the points rise from none at `from` to all at `to`.
    int from = 0;
    int to = 0;
    double points = 0;
};

/// One item of `grade-ranks`: for the best so many, or so many percent.
struct RankStep {
    double top = 0;
    bool isPercent = false;
    double points = 0;
};

struct LatePenalty {
    double amount = 0;
    bool isPercent = false;
    bool isDaily = false;
};

// Each throws UsageError for text that it cannot read.

std::vector<BaselineStep> baselineStepsOf(const QString& text);
std::vector<RankStep> rankStepsOf(const QString& text);
/// Nothing for empty text.
std::optional<LatePenalty> latePenaltyOf(const QString& text);

/// The guest that a rubric calls so, by its name or its file's; nothing unless that is exactly one.
std::optional<EntrantId> baselineNamed(const std::vector<Entrant>& entrants, const QString& name);

} // namespace ringside
