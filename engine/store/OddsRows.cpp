#include "store/OddsRows.h"

namespace ringside {

void insertOdds(const Database& database, const Odds& odds) {
    database.run("DELETE FROM odds");
    Statement insert = database.prepare("INSERT INTO odds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const EntrantOdds& chances : odds.chances) {
        insert.run({chances.entrant, odds.basis, odds.runs, odds.samples, chances.champion,
                    chances.championError, chances.expectedGrade, chances.gradeError, chances.bestPlace,
                    chances.usualPlace, chances.worstPlace});
    }
}

std::optional<Odds> selectOdds(const Database& database) {
    Odds odds;
    Statement row = database.run("SELECT entrant, basis, runs, samples, champion, champion_error, grade, "
                                 "grade_error, place_5, place_50, place_95 FROM odds "
                                 "WHERE entrant >= 0 AND entrant < (SELECT count(*) FROM entrants WHERE id "
                                 ">= 0) AND champion BETWEEN 0 AND 1 ORDER BY entrant");
    while (row.next()) {
        odds = {row.text(1), row.integer(2), row.integer(3), std::move(odds.chances)};
        odds.chances.push_back({row.integer(0), row.decimal(4), row.decimal(5), row.decimal(6),
                                row.decimal(7), row.integer(8), row.integer(9), row.integer(10)});
    }
    return odds.chances.empty() ? std::nullopt : std::optional(odds);
}

} // namespace ringside
