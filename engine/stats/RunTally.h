#pragma once

#include "core/Odds.h"

#include <map>
#include <span>

namespace ringside {

/// How one entrant did in one run of a tournament.
struct RunResult {
    EntrantId entrant = 0;
    int rank = 1;
    /// Its share of first place.
    double title = 0;
    double grade = 0;
};

/// Sums over some runs of a tournament, from which its odds are estimated.
class RunTally {
public:
    /// Both are in entry order. `resampled` is the same run drawn from a bootstrap sample, one for the whole
    /// tally, of the matches that `real` drew on. If its matches were played, it is `real` again.
    void add(std::span<const RunResult> real, std::span<const RunResult> resampled);
    int runs() const { return m_runs; }

    /// In entry order. Each tally has at least one run.
    static std::vector<EntrantOdds> chancesOver(std::span<const RunTally> tallies);

private:
    struct Moments {
        double sum = 0;
        double squares = 0;
        double count = 0;

        void add(double value, double weight = 1);
        double mean() const { return sum / count; }
        double variance() const;
    };
    struct Measure {
        Moments value;
        /// How much it changes when the run draws on the bootstrap sample.
        Moments shift;
    };
    struct Row {
        EntrantId entrant = 0;
        Measure title;
        Measure grade;
        std::map<int, int> ranks;
    };
    struct Range {
        double lowest = 0;
        double highest = 0;
    };
    struct Estimate {
        double mean = 0;
        double error = 0;
    };

    /// For each row.
    static std::vector<Estimate> estimates(std::span<const RunTally> tallies, Measure Row::* what,
                                           Range range);

    std::vector<Row> m_rows;
    Range m_grades;
    int m_runs = 0;
};

} // namespace ringside
