#include "actions/RegradeStudent.h"

#include "actions/LateMatches.h"
#include "actions/LockedTournament.h"
#include "actions/OpenTournament.h"
#include "bots/Recogniser.h"
#include "core/Text.h"
#include "course/Grades.h"
#include "intake/Intake.h"
#include "run/TournamentRunner.h"
#include "run/check/EntrantCheck.h"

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

/// Makes the bot of the action's regrade an entrant, which only plays the baselines.
void enterAgainstBaselines(const Tournament& tournament, const Grade& grade, Entrant bot, Action& action,
                           ActionData& data) {
    const auto id = static_cast<EntrantId>(tournament.entrants().size());
    action.changes = lateMatchesOf(id, tournament, tournament.rules());
    if (action.changes.empty())
        return;
    bot.name = tournament.entrants()[grade.entrant].storedName();
    bot.isLatecomer = true;
    bot.submission.role = Submission::Role::Student;
    bot.submission.students = {grade.student};
    action.regrades.front().entrant = id;
    action.entrantChanges = {{id, EntrantChange::Kind::ForRegrade}};
    data.uploads = {{id, bot}};
    data.newVersions[id] = std::move(bot);
}

} // namespace

void RegradeRequest::requireComplete() const {
    if (!grade && bot.isEmpty())
        throw UsageError(Text::tr("A regrade needs a replacement bot or a grade."));
    if (reason.trimmed().isEmpty())
        throw UsageError(Text::tr("Enter a reason for the regrade. It is saved with the grade."));
}

QString regrade(const FileToChange& target, const RegradeRequest& request, const RunOptions& runOptions,
                const std::stop_token& stop) {
    request.requireComplete();
    QStringList lines;
    Grade before;
    bool playsNow = false;
    {
        LockedTournament locked({target.path, request.reason, target.keepsGrades});
        const Tournament& tournament = locked.tournament;
        const Rules& rules = tournament.rules();
        before = gradeWithKey(tournament, request.studentKey);
        Action action{.kind = ActionKind::Regrade,
                      .subject = before.student.name,
                      .regrades = {{request.studentKey, QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                                    request.reason.trimmed(), request.grade}}};
        ActionData data;
        if (!request.bot.isEmpty()) {
            std::vector<Entrant> bots{
                replacementAt(request.bot, {recogniserFor(*rules.game, rules.supportFiles()),
                                            rules.settings.text("entry"), stop})};
            checkEntrants(bots, rules, runOptions, stop);
            const Entrant& bot = action.regrades.front().replacement.emplace(bots.front());
            lines << (bot.passes() ? Text::tr("The replacement bot passed its tests.")
                                   : Text::tr("The replacement bot failed its tests."));
            for (const Finding& finding : bot.findings)
                lines << finding.keyword().label + ": " + finding.detail.text();
            if (bot.passes() && !request.grade && !rules.settings.text("grade-baselines").isEmpty())
                enterAgainstBaselines(tournament, before, bot, action, data);
        }
        locked.commit(action, data);
        playsNow = !action.changes.empty() && tournament.isFinished();
        if (!action.changes.empty() && !playsNow)
            lines << Text::tr("It plays the baselines after the matches that are left.");
    }
    if (playsNow) {
        RunControl control;
        const std::stop_callback forwardStop(stop, [&] { control.stop(); });
        RunListener listener;
        TournamentRunner(target.path, runOptions, control, listener).play();
    }
    const Grade after =
        gradeWithKey(openTournament(target.path, Tournament::Keeps::Standings), request.studentKey);
    const QString old = before.mark.text();
    lines << (after.mark.text() == old ? Text::tr("%1 keeps the grade %2.").arg(before.student.name, old)
                                       : Text::tr("The grade of %1 changes from %2 to %3.")
                                             .arg(before.student.name, old, after.mark.text()));
    return lines.join(u'\n');
}

} // namespace ringside
