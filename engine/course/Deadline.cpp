#include "course/Deadline.h"

#include "core/Text.h"
#include "model/CourseSettings.h"

namespace ringside {
namespace {

constexpr qint64 secondsInDay = qint64{24} * 60 * 60;

qint64 secondsLate(const Version& version, const Settings& settings) {
    const QDateTime deadline = deadlineOf(settings.text("deadline"));
    const QDateTime time = QDateTime::fromString(version.time, Qt::ISODate);
    if (!deadline.isValid() || !time.isValid())
        return 0;
    // A time with no offset is on the course's own clock, as the deadline is.
    const qint64 late =
        time.timeSpec() == Qt::LocalTime
            ? deadline.date().daysTo(time.date()) * secondsInDay * 1000 + deadline.time().msecsTo(time.time())
            : deadline.msecsTo(time);
    return std::max<qint64>((late + 999) / 1000, 0);
}

/// With a penalty, a late attempt plays like any other.
bool missesDeadline(const Version& version, const Settings& settings) {
    return settings.text("late-penalty").isEmpty() && secondsLate(version, settings) > 0;
}

} // namespace

void applyDeadline(Entrant& entrant, const Settings& settings) {
    const std::vector<Version>& versions = entrant.submission.versions;
    if (versions.empty() || entrant.submission.isChosen)
        return;
    const auto inTime = std::ranges::find_if(versions.rbegin(), versions.rend(), [&](const Version& version) {
        return !missesDeadline(version, settings);
    });
    const auto index =
        static_cast<int>((inTime == versions.rend() ? std::ssize(versions) : versions.rend() - inTime) - 1);
    if (index != entrant.submission.usedVersion)
        entrant.useVersion(index);
}

std::vector<Finding> deadlineFindings(const Entrant& entrant, const Settings& settings) {
    const Version* used = entrant.submission.version();
    if (!used || entrant.submission.isChosen || settings.text("deadline").isEmpty())
        return {};
    if (missesDeadline(*used, settings))
        return {{lateCode, Status::Rejected,
                 Text::deferred("It was submitted at %1, after the deadline of %2.")
                     .arg(used->time, settings.text("deadline"))}};
    if (const Version& latest = entrant.submission.versions.back(); latest.attempt != used->attempt)
        return {{"late-attempt", Status::Warning,
                 Text::deferred("Attempt %1 is used. The latest attempt was submitted at %2, after the "
                                "deadline, and is ignored.")
                     .arg(QString::number(used->attempt), latest.time)}};
    if (used->isMarkedLate && settings.text("late-penalty").isEmpty())
        return {{"marked-late", Status::Warning,
                 Text::deferred("Canvas marked it as late, but gives no submission time to compare with your "
                                "deadline. It plays unless you reject it.")}};
    return {};
}

int daysLate(const Entrant& entrant, const Settings& settings) {
    const Version* used = entrant.submission.version();
    if (isMarkedLate(entrant))
        return 1;
    return used ? static_cast<int>((secondsLate(*used, settings) + secondsInDay - 1) / secondsInDay) : 0;
}

bool isMarkedLate(const Entrant& entrant) {
    const Version* used = entrant.submission.version();
    return used && used->isMarkedLate && used->time.isEmpty();
}

QString deadlineCaveat(const std::vector<Entrant>& entrants, const Settings& settings) {
    const auto untimed = std::ranges::count_if(entrants, [](const Entrant& entrant) {
        return entrant.submission.isGraded() &&
               (!entrant.submission.version() || entrant.submission.version()->time.isEmpty());
    });
    if (untimed == 0 || settings.text("deadline").isEmpty())
        return {};
    return Text::tr("The deadline cannot be applied to submissions that have no timestamp (%1), so they are "
                    "accepted. Canvas only marks submissions as late; Moodle and plain folders give no time.")
        .arg(untimed);
}

} // namespace ringside
