#pragma once

#include "core/Report.h"
#include "model/Tournament.h"

namespace ringside {

// Those that take a Tournament refer to it, so it must outlive them.

/// One row an entrant, in entry order.
std::unique_ptr<Report> entrantsReport(const std::vector<Entrant>& entrants, bool admitsAll = false);
/// Its label does not call one that plays rejected.
Keyword statusOf(const Entrant& entrant, bool admitsAll);
/// One row for each entrant that plays, best first.
std::unique_ptr<Report> standingsReport(const Tournament& tournament);
/// The same for one term's entrants, with their ranks among all. Throws UsageError for an unknown term.
std::unique_ptr<Report> termStandingsReport(const Tournament& tournament, const QString& term);
/// The labels of an all-time tournament's terms, in entry order. None if no entrant comes from an earlier
/// one.
QStringList termsOf(const Tournament& tournament);
/// The cross table: one row for each entrant and each opponent that it has met, in the order of the
/// standings.
std::unique_ptr<Report> pairsReport(const Tournament& tournament);

/// One row for each decision in the last attempt at a match. Without a match, only the columns.
std::unique_ptr<Report> movesReport(const Tournament& tournament, const MatchRecord* record);

} // namespace ringside
