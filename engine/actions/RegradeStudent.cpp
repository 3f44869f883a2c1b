#include "actions/RegradeStudent.h"

#include "bots/Recogniser.h"
#include "core/Text.h"
#include "course/Grades.h"
#include "intake/Intake.h"
#include "run/check/EntrantCheck.h"
#include "store/TournamentFile.h"

#include <QDateTime>

namespace ringside {
namespace {

Grade gradeWithKey(const Tournament& tournament, const QString& key) {
    for (const Grade& grade : gradesOf(tournament)) {
        if (grade.student.key == key)
            return grade;
    }
    throw Error(Text::tr("That student is no longer in this tournament."));
}

} // namespace

void RegradeRequest::requireComplete() const {
    if (!grade && bot.isEmpty())
        throw UsageError(Text::tr("A regrade needs a replacement bot or a grade."));
    if (reason.trimmed().isEmpty())
        throw UsageError(Text::tr("Enter a reason for the regrade. It is saved with the grade."));
}

QString regrade(const QString& path, const RegradeRequest& request, const RunOptions& runOptions,
                const std::stop_token& stop) {
    request.requireComplete();
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load();
    const Grade before = gradeWithKey(tournament, request.studentKey);
    Regrade regrade{request.studentKey, QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                    request.reason.trimmed(), request.grade};
    QStringList lines;
    if (!request.bot.isEmpty()) {
        std::vector<Entrant> replacement{replacementAt(
            request.bot, {recogniserFor(*tournament.rules().game, tournament.rules().supportFiles()),
                          tournament.rules().settings.text("entry"), stop})};
        checkEntrants(replacement, tournament.rules(), runOptions, stop);
        regrade.replacement = replacement.front();
        lines << (replacement.front().passes() ? Text::tr("The replacement bot passed its tests.")
                                               : Text::tr("The replacement bot failed its tests."));
        for (const Finding& finding : replacement.front().findings)
            lines << finding.keyword().label + ": " + finding.detail.text();
    }
    file.addAction({.kind = ActionKind::Regrade, .subject = before.student.name, .regrades = {regrade}});
    const QString after = gradeWithKey(file.load(), request.studentKey).mark.text();
    const QString old = before.mark.text();
    lines << (after == old
                  ? Text::tr("%1 keeps the grade %2.").arg(before.student.name, old)
                  : Text::tr("The grade of %1 changes from %2 to %3.").arg(before.student.name, old, after));
    return lines.join(u'\n');
}

} // namespace ringside
