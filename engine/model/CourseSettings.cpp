#include "model/CourseSettings.h"

#include "core/Error.h"
#include "core/Text.h"
#include "formats/Format.h"
#include "model/Rubric.h"

#include <QRegularExpression>

namespace ringside {
namespace {

SettingSpec gradeSetting(const QString& name, const QString& defaultValue, const QString& label,
                         const QString& help) {
    return SettingSpec::words(name, defaultValue, label, help, [name, defaultValue](const QString& text) {
        if (!text.isEmpty() || !defaultValue.isEmpty())
            gradeOf(text, name);
    });
}

} // namespace

SettingSpec entrySetting() {
    return SettingSpec::words(
        "entry", {}, Text::tr("Bot's file name"),
        Text::tr("Which of each student's files is the bot, such as player_*.c or agent.py. Separate "
                 "patterns with spaces. If empty, Ringside detects it."),
        splitWords);
}

SettingSpecs courseSettings() {
    return {
        entrySetting(),
        SettingSpec::words("support", {}, Text::tr("Files for every bot"),
                           Text::tr("A folder of the course's own files, such as modules or a main. They "
                                    "replace a student's files of the same names."),
                           [](const QString& /*path*/) {}),
        SettingSpec::words("deadline", {}, Text::tr("Deadline"),
                           Text::tr("Later attempts are ignored, unless there is a late penalty. Example: "
                                    "2016-03-18T23:59:59-04:00. Without "
                                    "a time zone, local time is used."),
                           deadlineOf),
        SettingSpec::choice("purely-random", {{"warn", Text::tr("Warn")}, {"reject", Text::tr("Reject")}},
                            Text::tr("Purely random bots"),
                            Text::tr("Whether to warn about or reject a bot whose moves are random, and "
                                     "never depend on what has been played.")),
        SettingSpec::words("term", {}, Text::tr("Semester"),
                           Text::tr("A label such as \"Fall 2026\", shown if you import these bots into a "
                                    "later tournament. If empty, the file name is used."),
                           [](const QString& /*text*/) {}),
    };
}

SettingSpecs rubricSettings() {
    return {
        gradeSetting("grade-submitted", "5", Text::tr("Grade for submitting"),
                     Text::tr("Given for any submission, even if the bot does not work.")),
        gradeSetting("grade-late", "5", Text::tr("Grade if late"),
                     Text::tr("Given if every attempt was submitted after the deadline. Canvas and Moodle "
                              "downloads have no times, so it does not apply to them.")),
        gradeSetting("grade-passed", "8", Text::tr("Grade for a working bot"),
                     Text::tr("The bot builds and passes its tests.")),
        SettingSpec::words(
            "grade-baselines", {}, Text::tr("Points for beating baselines"),
            Text::tr("random:70=1 greedy:70=2 adds 1 for at least 70% of the match points against random, "
                     "and 2 more against greedy. greedy:50-90=2 adds from 0 at 50% to 2 at 90%."),
            baselineStepsOf),
        SettingSpec::words("grade-ranks", {}, Text::tr("Points for rank"),
                           Text::tr("1=3 2=2 25%=1 adds 3 for first place among the students, 2 for second, "
                                    "and 1 for the rest of the top quarter. The first that applies counts."),
                           rankStepsOf),
        gradeSetting(
            "grade-max", {}, Text::tr("Highest grade"),
            Text::tr("The points added never take a grade above this. If empty, there is no limit.")),
        SettingSpec::words("late-penalty", {}, Text::tr("Late penalty"),
                           Text::tr("Such as 1, 10%, 1/day or 10%/day. Attempts after the deadline then "
                                    "play, and lose this much, as do those that Canvas marks as late."),
                           latePenaltyOf),
        SettingSpec::words("grade-tiers", "9 10", Text::tr("Grades for bracket wins"),
                           Text::tr("The grades for winning the first match, the first two, and so on. A bye "
                                    "counts as a win. Only in the format Double elimination."),
                           tierGradesOf),
        SettingSpec::choice(
            "coin-loser", {{"lost", Text::tr("Counts as a loss")}, {"won", Text::tr("Counts as a win")}},
            Text::tr("Losing a coin toss"),
            Text::tr("Whether a drawn match that is lost on a coin toss is graded as lost or as won.")),
        SettingSpec::choice("grade-by",
                            {{"play", Text::tr("Actual result")}, {"expected", Text::tr("Expected result")}},
                            Text::tr("Base grades on"),
                            Text::tr("The expected result is the average grade over many simulations, which "
                                     "reduces luck. Calculate the odds of winning first.")),
        SettingSpec::integer(
            "prior", 1, 0, 1000, Text::tr("Virtual draws for ratings"),
            Text::tr("Draws that each bot is assumed to have played. More of them keep ratings closer to "
                     "average when there are few matches. Grades are not affected.")),
        gradeSetting("full-marks", {}, Text::tr("Full marks"),
                     Text::tr("With 10, a grade of 9 goes into a gradebook column of 100 points as 90. If "
                              "empty, grades are not scaled.")),
        gradeSetting("column-marks", {}, Text::tr("Points of the gradebook column"),
                     Text::tr("Needed for scaling only if the gradebook does not say.")),
        gradeSetting("missing-grade", {}, Text::tr("Grade for no submission"),
                     Text::tr("Written to the gradebook for students who did not submit, if their cell is "
                              "blank. If empty, the cell stays blank.")),
    };
}

SettingSpecs rubricSettings(const Format& format) {
    SettingSpecs specs = rubricSettings();
    for (SettingSpec& spec : specs) {
        spec.isUnused = !format.gradesByTier() && (spec.name == u"grade-tiers" || spec.name == u"coin-loser");
        // Its grades suit a bracket that is the whole assignment.
        if (spec.name == u"grade-tiers" && format.stages().size() > 1)
            spec.defaultValue.clear();
    }
    return specs;
}

SettingSpec purposeSetting() {
    return SettingSpec::choice(
        "purpose",
        {{"class", Text::tr("A class, with grades")}, {"contest", Text::tr("A contest, without grades")}},
        Text::tr("This tournament is for"),
        Text::tr("A contest's window and pages show no grades, rubric or course settings."));
}

SettingSpec namesSetting() {
    return SettingSpec::choice(
        "names", {{"bots", Text::tr("The bots' own names")}, {"students", Text::tr("The students' names")}},
        Text::tr("Names to show"),
        Text::tr("What each student's bot is called in the window and in all exports."));
}

SettingSpecs audienceSettings() {
    const auto anyText = [](const QString& /*text*/) {};
    return {SettingSpec::words(
                "title", {}, Text::tr("Title"),
                Text::tr("Heads the presentation and the website. If empty, the file name is used."),
                anyText),
            SettingSpec::words(
                "about", {}, Text::tr("Text for the website"),
                Text::tr("Shown under the title, such as how to enter. Type \\n to start a new paragraph."),
                anyText)};
}

QDateTime deadlineOf(const QString& text) {
    static const QRegularExpression pattern(
        R"(^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?\s*(Z|[-+]\d\d:?\d\d)?)?$)");
    if (text.isEmpty())
        return {};
    // A day or a minute is in time until it ends.
    const QRegularExpressionMatch match = pattern.match(text);
    const QDateTime deadline = QDateTime::fromString(
        match.captured(1) + u'T' + (match.hasCaptured(2) ? match.captured(2) : "23:59") +
            (match.hasCaptured(3) ? match.captured(3) : ":59") + match.captured(4),
        Qt::ISODate);
    if (!deadline.isValid())
        throw UsageError(
            Text::tr("deadline needs a time such as 2016-03-18T23:59:59-04:00, not \"%1\".").arg(text));
    return deadline;
}

double gradeOf(const QString& text, const QString& what) {
    static const QRegularExpression number(R"(^\d{1,6}([.,]\d{1,2})?$)");
    if (!text.trimmed().contains(number))
        throw UsageError(Text::tr("%1 needs a grade such as 8 or 7.5, not \"%2\".").arg(what, text));
    return text.trimmed().replace(u',', u'.').toDouble();
}

std::vector<double> tierGradesOf(const QString& text) {
    static const QRegularExpression separator("[,; ]+");
    std::vector<double> grades;
    for (const QString& grade : text.split(separator, Qt::SkipEmptyParts))
        grades.push_back(gradeOf(grade, "grade-tiers"));
    // Which also catches decimal commas: 9,5 10 would be three grades.
    if (!std::ranges::is_sorted(grades))
        throw UsageError(
            Text::tr("grade-tiers needs grades in increasing order, such as 9 9.5 10, not \"%1\".")
                .arg(text));
    return grades;
}

} // namespace ringside
