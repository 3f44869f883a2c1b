#include "actions/CourseActions.h"

#include "bots/Recogniser.h"
#include "core/Text.h"
#include "course/CsvSheet.h"
#include "course/Grades.h"
#include "course/Roster.h"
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

void decide(const QString& path, const EntrantDecision& decision, const RunOptions& runOptions,
            const std::stop_token& stop) {
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load();
    if (tournament.hasBegun())
        throw Error(Text::tr("Play has begun in %1, so its entrants stay as they are. A regrade can change a "
                             "student's grade.")
                        .arg(path));
    std::vector<Entrant> entrants = tournament.entrants();
    decision.applyTo(entrants);
    if (!std::ranges::all_of(entrants, &Entrant::isChecked))
        checkEntrants(entrants, tournament.rules(), runOptions, stop);
    file.storeChecks(entrants);
}

void RegradeRequest::requireComplete() const {
    if (!grade && bot.isEmpty())
        throw UsageError(Text::tr("A regrade needs a replacement bot or a grade."));
    if (reason.trimmed().isEmpty())
        throw UsageError(Text::tr("A regrade needs a reason, which is kept with it."));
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
        std::vector<Entrant> replacement{
            replacementAt(request.bot, {recogniserFor(*tournament.rules().game),
                                        tournament.rules().settings.text("entry"), stop})};
        checkEntrants(replacement, tournament.rules(), runOptions, stop);
        regrade.replacement = replacement.front();
        lines << (replacement.front().passes() ? Text::tr("The replacement passes its check.")
                                               : Text::tr("The replacement does not pass its check."));
        for (const Finding& finding : replacement.front().findings)
            lines << finding.code + ": " + finding.detail.text();
    }
    file.addRegrade(regrade);
    const QString after = gradeWithKey(file.load(), request.studentKey).mark.text();
    const QString old = before.mark.text();
    lines << (after == old ? Text::tr("%1 keeps the grade %2.").arg(before.student.name, old)
                           : Text::tr("%1 goes from %2 to %3.").arg(before.student.name, old, after));
    return lines.join(u'\n');
}

QString addRoster(const QString& path, const QString& rosterPath) {
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load();
    std::vector<Entrant> entrants = tournament.entrants();
    const QString report = applyRoster(CsvSheet::readFile(rosterPath), rosterPath, entrants);
    std::vector<Regrade> takenOver;
    for (const auto& [owner, own] : entrantsByOwner(tournament.entrants())) {
        const std::vector<Student>& before = tournament.entrants()[own.front()].submission.students;
        for (const Regrade& regrade : tournament.regrades()) {
            const bool isOfWholeGroup = regrade.studentKey == owner && before.front().group.isEmpty();
            for (const Student& member :
                 isOfWholeGroup ? entrants[own.front()].submission.students : std::vector<Student>()) {
                if (member.key != owner)
                    takenOver.emplace_back(regrade).studentKey = member.key;
            }
        }
    }
    file.storeStudents(entrants, takenOver);
    return report;
}

void changeRubric(const QString& path, const SettingValues& values) {
    TournamentFile file(path, TournamentFile::Access::Write);
    Tournament tournament = file.load();
    tournament.changeRubric(values);
    file.storeSettings(tournament.rules().settings);
}

} // namespace ringside
