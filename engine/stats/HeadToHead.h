#pragma once

namespace ringside {

/// One entrant's results against another.
struct HeadToHead {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int played() const { return won + drawn + lost; }
    /// From 0 to 1, with a draw as a half. A half if none was played.
    double score() const { return played() == 0 ? 0.5 : (won + drawn / 2.0) / played(); }
    /// By the two ranks in one match.
    void add(int ownRank, int otherRank);

    struct Lead {
        double elo = 0;
        /// Half the 95% interval.
        double margin = 0;
        double chanceOfBeingBetter = 0.5;
    };

    /// The normal approximation that gauntlets of revision 1 report. It is too sure of a short, one-sided
    /// record, so newer ones use fitLeads().
    Lead lead() const;
};

/// A sequential probability ratio test between two leads on the logistic Elo scale, with both errors at 5%.
struct StoppingRule {
    enum class Evidence : unsigned char { Undecided, ForLower, ForHigher };

    double lowerElo = 0;
    double higherElo = 0;

    static double bound();
    /// The generalised ratio: under each hypothesis, the chances of a win, draw and loss that fit best (Van
    /// den Bergh).
    double logLikelihoodRatio(const HeadToHead& record) const;
    Evidence evidence(const HeadToHead& record) const;
    /// How many more can be played at once without passing the one at which the evidence is in, even if all
    /// go the same way. 0 if it is in.
    int safeMatches(const HeadToHead& record) const;
};

} // namespace ringside
