#pragma once

#include "core/Match.h"
#include "model/Entrant.h"

#include <optional>

namespace ringside {

/// An appeal or a late fix. It changes one student's grade, and no match.
struct Regrade {
    QString studentKey;
    /// ISO 8601, in UTC.
    QString time;
    QString reason;
    /// The grade that was set, if one was.
    std::optional<double> grade;
    /// A bot that was checked in place of the student's.
    std::optional<Entrant> replacement;
    /// Set if that bot is one of the entrants, so as to play the baselines.
    std::optional<EntrantId> entrant;
};

} // namespace ringside
