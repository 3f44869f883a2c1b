#include "course/UnbeatenRuns.h"

#include "core/Text.h"
#include "course/Bonuses.h"
#include "model/CourseSettings.h"

namespace ringside {

namespace {

/// The first double elimination.
int gradedStage(const Tournament& tournament) {
    const std::vector<const Format*> stages = tournament.rules().format->stages();
    return static_cast<int>(std::ranges::find_if(stages, &Format::gradesByTier) - stages.begin());
}

QString tierStory(const Tournament& tournament, const Series& series, int seat, bool isForgiven) {
    const QString tier = QString::number(series.slot.round);
    if (series.isBye)
        return Text::tr("Round %1: a bye, which counts as a win.").arg(tier);
    const bool won = series.isWonBy(series.entrants[seat]);
    const QString& opponent = tournament.nameOf(series.entrants[1 - seat]);
    const QString story =
        series.result
            ? (won ? Text::tr("Round %1: beat %2 in match %3") : Text::tr("Round %1: lost to %2 in match %3"))
                  .arg(tier, opponent, QString::number(series.slot.number))
            : (won ? Text::tr("Round %1: beat %2 by %3 to %4") : Text::tr("Round %1: lost to %2 by %3 to %4"))
                  .arg(tier, opponent, gradeText(series.points[seat]), gradeText(series.points[1 - seat]));
    if (series.wasTossed)
        return story + (isForgiven && !won ? Text::tr(", on a coin toss, which is graded as a win.")
                                           : Text::tr(", on a coin toss."));
    const bool wasForfeited =
        series.result && series.result->seats[won ? 1 - seat : seat].verdict != Verdict::Ok;
    return story + (wasForfeited ? Text::tr(", by forfeit.") : QString("."));
}

} // namespace

std::vector<double> tierGrades(const Tournament& tournament, const Settings& rubric) {
    return tournament.rules().format->gradesByTier() ? tierGradesOf(rubric.text("grade-tiers"))
                                                     : std::vector<double>();
}

std::vector<UnbeatenRun> unbeatenRuns(const Tournament& tournament, const Settings& rubric,
                                      bool withStories) {
    std::vector<UnbeatenRun> runs(tournament.entrants().size());
    const auto gradedTiers = std::ssize(tierGrades(tournament, rubric));
    const Pairing* bracket = gradedTiers > 0 ? tournament.stage(gradedStage(tournament)) : nullptr;
    const bool forgivesCoin = rubric.text("coin-loser") == u"won";
    for (const Series& series : bracket ? bracket->series() : std::span<const Series>()) {
        if (series.slot.round > gradedTiers)
            break;
        for (int seat = 0; seat < std::ssize(series.entrants) && !series.winners.empty(); ++seat) {
            UnbeatenRun& run = runs[series.entrants[seat]];
            if (run.hasLost)
                continue;
            const bool isForgiven = forgivesCoin && series.wasTossed;
            if (withStories)
                run.story << tierStory(tournament, series, seat, isForgiven);
            run.hasLost = !series.isWonBy(series.entrants[seat]) && !isForgiven;
            run.tiers += run.hasLost ? 0 : 1;
            run.wonFinal = !run.hasLost && series.slot.section == Section::Final;
        }
    }
    return runs;
}

bool areTiersSettled(const Tournament& tournament, const Settings& rubric) {
    const Schedule* schedule = tournament.schedule();
    const auto gradedTiers = static_cast<int>(tierGrades(tournament, rubric).size());
    if (!schedule || schedule->hasFinalStandings() || gradedTiers == 0)
        return true;
    const Slot& next = schedule->pending().front().slot;
    return std::pair(next.stage, next.round) > std::pair(gradedStage(tournament), gradedTiers);
}

} // namespace ringside
