#pragma once

#include "core/Odds.h"
#include "core/Report.h"
#include "stats/CrossTable.h"

#include <memory>
#include <stop_token>

namespace ringside {

class Tournament;

/// What a tournament's results say about who is best.
struct Analysis {
    /// Throws Error for a field that is too large to rate, and Cancelled after a stop.
    explicit Analysis(const Tournament& tournament, const std::stop_token& stop = {});

    /// Best first within each group. Their `entrant` is the tournament's.
    std::vector<Rating> ratings;
    CrossTable crossTable;
    std::vector<CrossTable::Cycle> cycles;
};

// The reports refer to the tournament.
std::unique_ptr<Report> ratingsReport(const Tournament& tournament, const Analysis& analysis);
/// The likeliest champion first.
std::unique_ptr<Report> oddsReport(const Tournament& tournament, const Odds& odds);

// In plain words.
QString ratingsSentence(const Tournament& tournament, const Analysis& analysis);
QString cyclesSentence(const Tournament& tournament, const Analysis& analysis);
QString oddsSentence(const Tournament& tournament, const Odds& odds);
/// For a gauntlet's first entrant.
QString challengerSentence(const Tournament& tournament);

/// Why a rating says little, if it does.
Keyword ratingNote(const Rating& rating);
/// "14%", and never 0% or 100% for what is neither.
QString percentText(double share);

} // namespace ringside
