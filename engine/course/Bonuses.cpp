#include "course/Bonuses.h"

#include "core/Text.h"
#include "stats/Ratings.h"

#include <cmath>

namespace ringside {

namespace {

/// In tenths of a percent, rounded down, so that it reaches a threshold only if the exact share does.
int shareOf(const HeadToHead& record) {
    return static_cast<int>(qint64{2 * record.won + record.drawn} * 500 / record.played());
}

QString shareText(int tenths) {
    return Text::tr("%1%").arg(gradeText(tenths / 10.0));
}

double pointsOf(const BaselineStep& step, int share) {
    if (share >= step.to)
        return step.points;
    return share <= step.from ? 0 : roundedGrade(step.points * (share - step.from) / (step.to - step.from));
}

/// Wilson's, in tenths of a percent and rounded inward. With draws it errs on the wide side.
std::pair<int, int> intervalOf(const HeadToHead& record) {
    const double share = record.score();
    const double weight = zFor95Percent * zFor95Percent / record.played();
    const double centre = (share + weight / 2) / (1 + weight);
    const double reach = std::sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
    return {static_cast<int>(std::ceil(1000 * (centre - reach) - 1e-9)),
            static_cast<int>(std::floor(1000 * (centre + reach) + 1e-9))};
}

QString neededText(const std::vector<BaselineStep>& steps) {
    QStringList parts;
    for (const BaselineStep& step : steps) {
        if (step.from < step.to)
            parts << Text::tr("0 at %1, rising to %2 at %3")
                         .arg(shareText(step.from), gradeText(step.points), shareText(step.to));
        else if (steps.size() == 1)
            parts << Text::tr("%1 needed").arg(shareText(step.to));
        else
            parts << Text::tr("%1 needed for %2").arg(shareText(step.to), gradeText(step.points));
    }
    return parts.join(", ");
}

bool hasFirstStageEnded(const Tournament& tournament) {
    const Schedule* schedule = tournament.schedule();
    return !schedule || schedule->isFinished() || schedule->pending().front().slot.stage > 0;
}

} // namespace

Bonuses::Bonuses(const Tournament& tournament, const Settings& rubric, const std::set<EntrantId>& graded)
    : m_tournament(tournament),
      m_rankSteps(rankStepsOf(rubric.text("grade-ranks"))),
      m_areBaselinesPlayed(hasFirstStageEnded(tournament)) {
    for (const BaselineStep& step : baselineStepsOf(rubric.text("grade-baselines"))) {
        const std::optional<EntrantId> guest = baselineNamed(tournament.entrants(), step.baseline);
        const QString name = guest ? tournament.nameOf(*guest) : step.baseline;
        const auto known = std::ranges::find(m_baselines, name, &Baseline::name);
        (known == m_baselines.end() ? m_baselines.emplace_back(Baseline{name, guest}) : *known)
            .steps.push_back(step);
    }
    if (m_rankSteps.empty() || !tournament.schedule() || !tournament.schedule()->hasFinalStandings())
        return;
    std::set<EntrantId> ranked;
    for (const EntrantId entrant : graded)
        ranked.insert(tournament.rankedAs(entrant));
    std::pair<int, int> latest;
    for (const Standing& place : tournament.schedule()->standings()) {
        if (!ranked.contains(place.entrant) ||
            tournament.entrants()[place.entrant].absence == Absence::Disqualified)
            continue;
        if (place.rank != latest.first)
            latest = {place.rank, static_cast<int>(m_ranks.size()) + 1};
        m_ranks[place.entrant] = latest.second;
    }
}

bool Bonuses::areSettled(const Tournament& tournament, const Settings& rubric) {
    return (rubric.text("grade-baselines").isEmpty() || hasFirstStageEnded(tournament)) &&
           (rubric.text("grade-ranks").isEmpty() || !tournament.schedule() ||
            tournament.schedule()->hasFinalStandings());
}

Bonus Bonuses::of(EntrantId entrant, EntrantId rankedAs, bool withReasons, double usefulPoints) const {
    Bonus bonus;
    for (const Baseline& baseline : m_baselines)
        addAgainst(baseline, entrant, withReasons, bonus);
    if (!m_baselines.empty() && !m_areBaselinesPlayed)
        bonus.reasons << Text::tr("Not final: the matches against the baselines have not all been played.");
    if (!m_rankSteps.empty())
        addForRank(rankedAs, withReasons, bonus);
    if (bonus.points - bonus.doubtfulPoints >= usefulPoints)
        bonus.closeAgainst.clear();
    else
        bonus.reasons += bonus.closeReasons;
    return bonus;
}

void Bonuses::addAgainst(const Baseline& baseline, EntrantId entrant, bool withReasons, Bonus& bonus) const {
    const auto [record, guestForfeits] =
        baseline.guest ? m_tournament.recordAgainst(entrant, *baseline.guest) : BaselineRecord();
    if (record.played() == 0) {
        bonus.isWithheld |= m_areBaselinesPlayed;
        bonus.reasons << Text::tr("It has not played %1.").arg(baseline.name);
        return;
    }
    const int share = shareOf(record);
    double points = 0;
    for (const BaselineStep& step : baseline.steps)
        points = std::max(points, pointsOf(step, share));
    bonus.points += points;
    if (!withReasons)
        return;

    bonus.reasons << Text::tr("Won %1 of %2 against %3 (%4): +%5.")
                         .arg(shareText(share), QString::number(record.played()), baseline.name,
                              neededText(baseline.steps), gradeText(points));
    if (record.drawn > 0)
        bonus.reasons << Text::tr("The %1 is %2 won and %3 drawn, with a draw as half a win.")
                             .arg(shareText(share))
                             .arg(record.won)
                             .arg(record.drawn);
    if (guestForfeits > 0)
        bonus.reasons
            << Text::tr("%1 forfeited %2 of them.").arg(baseline.name, QString::number(guestForfeits));
    const auto [low, high] = intervalOf(record);
    const auto close =
        std::ranges::find_if(baseline.steps, [low = low, high = high](const BaselineStep& step) {
            return step.from == step.to && step.to > 0 && low <= step.to && step.to <= high;
        });
    if (close == baseline.steps.end() || !m_areBaselinesPlayed)
        return;
    bonus.closeAgainst.push_back(baseline.guest.value_or(0));
    double sure = 0;
    for (const BaselineStep& step : baseline.steps)
        sure = std::max(sure, pointsOf(step, std::max(low - 1, 0)));
    bonus.doubtfulPoints += points - sure;
    bonus.closeReasons << Text::tr("The result against %1 is close: %2 is inside the 95% interval, %3 to %4.")
                              .arg(baseline.name, shareText(close->to), shareText(low), shareText(high));
}

void Bonuses::addForRank(EntrantId entrant, bool withReasons, Bonus& bonus) const {
    if (!m_ranks.contains(entrant)) {
        if (m_tournament.schedule() && !m_tournament.schedule()->hasFinalStandings())
            bonus.reasons << Text::tr("Not final: its rank counts once the tournament is over.");
        return;
    }
    const int rank = m_ranks.at(entrant);
    const auto students = static_cast<int>(m_ranks.size());
    const auto step = std::ranges::find_if(m_rankSteps, [&](const RankStep& one) {
        return one.isPercent ? qint64{rank} * 1000 <= qRound64(one.top * 10) * students : rank <= one.top;
    });
    const bool applies = step != m_rankSteps.end();
    bonus.points += applies ? step->points : 0;
    if (!withReasons)
        return;
    const RankStep& shown = applies ? *step : m_rankSteps.back();
    const QString top = shown.isPercent ? shareText(qRound(shown.top * 10)) : gradeText(shown.top);
    const QString needed = !shown.isPercent && shown.top == 1 ? Text::tr("first place needed")
                                                              : Text::tr("top %1 needed").arg(top);
    bonus.reasons << Text::tr("Rank %1 of %2 students (%3): +%4.")
                         .arg(QString::number(rank), QString::number(students), needed,
                              gradeText(applies ? step->points : 0));
}

double roundedGrade(double grade) {
    // So that 1.005, which a double holds as a little less, goes up.
    return std::round(grade * 100 + 1e-7) / 100;
}

QString gradeText(double grade) {
    return plainText(Figure{grade});
}

} // namespace ringside
