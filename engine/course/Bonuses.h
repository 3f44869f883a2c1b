#pragma once

#include "model/Rubric.h"
#include "model/Tournament.h"

#include <set>

namespace ringside {

/// What `grade-baselines` and `grade-ranks` add to the grade of a working bot.
struct Bonus {
    double points = 0;
    /// Sentences with the figures.
    QStringList reasons;
    /// The baselines against which a threshold is inside the 95% interval of its share of the points.
    std::vector<EntrantId> closeAgainst;
    /// What more matches against those might take away.
    double doubtfulPoints = 0;
    QStringList closeReasons;
    /// It has not met a baseline, and never will.
    bool isWithheld = false;
};

class Bonuses {
public:
    /// `graded` are the entrants that are ranked as the students'.
    Bonuses(const Tournament& tournament, const Settings& rubric, const std::set<EntrantId>& graded);

    bool isEmpty() const { return m_baselines.empty() && m_rankSteps.empty(); }
    /// Whether no match that is still to come can change one.
    static bool areSettled(const Tournament& tournament, const Settings& rubric);
    /// Without `withReasons` it has only its points. Any beyond `usefulPoints` do not raise the grade.
    Bonus of(EntrantId entrant, EntrantId rankedAs, bool withReasons, double usefulPoints) const;

private:
    struct Baseline {
        QString name;
        std::optional<EntrantId> guest;
        std::vector<BaselineStep> steps;
    };

    void addAgainst(const Baseline& baseline, EntrantId entrant, bool withReasons, Bonus& bonus) const;
    void addForRank(EntrantId entrant, bool withReasons, Bonus& bonus) const;

    const Tournament& m_tournament;
    std::vector<Baseline> m_baselines;
    std::vector<RankStep> m_rankSteps;
    bool m_areBaselinesPlayed;
    /// Among the students, once the standings are final.
    std::map<EntrantId, int> m_ranks;
};

/// To the hundredth, as grades are kept.
double roundedGrade(double grade);
QString gradeText(double grade);

} // namespace ringside
