#include "model/CourseSettings.h"

#include "core/Error.h"
#include "core/Text.h"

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
        Text::tr("Which of each student's files is the bot, such as player_*.c or agent.py. Separate several "
                 "patterns with spaces. Empty: Ringside works it out."),
        splitWords);
}

SettingSpecs courseSettings() {
    return {
        entrySetting(),
        SettingSpec::words("deadline", {}, Text::tr("Deadline"),
                           Text::tr("Later attempts are left out. Such as 2016-03-18T23:59:59-04:00; local "
                                    "time if it has no offset."),
                           deadlineOf),
        SettingSpec::choice("purely-random", {{"warn", Text::tr("Warn")}, {"reject", Text::tr("Reject")}},
                            Text::tr("Purely random bots"),
                            Text::tr("Those whose moves never depend on the histories.")),
        SettingSpec::words("term", {}, Text::tr("Term"),
                           Text::tr("This tournament's label in an all-time one. Empty: its file's name."),
                           [](const QString& /*text*/) {}),
    };
}

SettingSpecs rubricSettings() {
    return {
        gradeSetting("grade-submitted", "5", Text::tr("Submitted"), Text::tr("For handing anything in.")),
        gradeSetting("grade-late", "5", Text::tr("Only after the deadline"),
                     Text::tr("For one with no attempt in time.")),
        gradeSetting("grade-passed", "8", Text::tr("Passed"),
                     Text::tr("The bot builds and passes its check.")),
        SettingSpec::words(
            "grade-tiers", "9 10", Text::tr("Unbeaten"),
            Text::tr(
                "Still unbeaten after tier 1, tier 2, … of the unseeded double elimination. A bye is a win."),
            tierGradesOf),
        SettingSpec::choice(
            "coin-loser", {{"lost", Text::tr("Counts as a loss")}, {"won", Text::tr("Counts as a win")}},
            Text::tr("Losing a coin toss"), Text::tr("won: graded as if it had won that match.")),
        SettingSpec::choice(
            "grade-by",
            {{"play", Text::tr("The result as played")}, {"expected", Text::tr("The expected result")}},
            Text::tr("Grade by"),
            Text::tr("expected: the mean grade over many runs of the tournament, once its "
                     "odds have been worked out.")),
        SettingSpec::integer(
            "prior", 1, 0, 1000, Text::tr("Prior of the ratings"),
            Text::tr("The draws that everyone is taken to have had with an average entrant.")),
        gradeSetting("missing-grade", {}, Text::tr("Did not submit"),
                     Text::tr("Goes into their blank cells of a gradebook. Empty: they stay blank.")),
    };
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
            Text::tr("grade-tiers needs grades that rise, such as 9 9.5 10, not \"%1\".").arg(text));
    return grades;
}

} // namespace ringside
