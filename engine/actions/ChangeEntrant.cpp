#include "actions/ChangeEntrant.h"

#include "actions/LockedTournament.h"
#include "core/Names.h"
#include "core/Text.h"
#include "course/EntrantDecision.h"
#include "model/Fillers.h"

namespace ringside {
namespace {

bool voidsResults(const Tournament& tournament) {
    return tournament.rules().format->takesChanges() || tournament.schedule()->takesLatecomers();
}

void requirePresent(const Entrant& entrant) {
    if (entrant.isSuperseded() || entrant.absence == Absence::Disqualified)
        throw Error(Text::tr("%1 takes no part in the tournament (%2).")
                        .arg(entrant.name, keywordOf(entrant.absence).label));
    if (isFiller(entrant))
        throw Error(Text::tr("%1 only fills a seat.").arg(entrant.name));
}

} // namespace

QString renameEntrant(const FileToChange& target, EntrantId entrant, const QString& name) {
    LockedTournament locked(target);
    const QString old = locked.tournament.nameOf(entrant);
    if (name.trimmed().isEmpty())
        throw UsageError(Text::tr("Enter a new name for %1.").arg(old));
    const QString tidy = tidyName(name);
    if (std::ranges::count(locked.tournament.entrants(), tidy, &Entrant::name) > 0)
        throw UsageError(Text::tr("There is already a bot named \"%1\".").arg(tidy));
    locked.commit({.kind = ActionKind::Rename,
                   .subject = old,
                   .entrantChanges = {{entrant, EntrantChange::Kind::Name, tidy}}});
    return Text::tr("%1 is now called %2.").arg(old, tidy);
}

QString makeGuest(const FileToChange& target, EntrantId entrant, bool isGuest) {
    LockedTournament locked(target);
    const Tournament& tournament = locked.tournament;
    const Entrant& subject = tournament.entrants()[entrant];
    requirePresent(subject);
    if (subject.submission.isGraded() != isGuest)
        throw UsageError((isGuest ? Text::tr("%1 is already a guest.") : Text::tr("%1 is already graded."))
                             .arg(subject.name));
    Action action{ActionKind::ChangeRole, subject.name};
    std::vector<Entrant> entrants = tournament.entrants();
    if (!tournament.hasBegun() && tournament.changes().empty() && !subject.submission.isExempt)
        EntrantDecision{isGuest ? EntrantDecision::Kind::MakeGuest : EntrantDecision::Kind::MakeStudent,
                        entrant}
            .applyTo(entrants);
    else if (subject.submission.isStudents())
        action.entrantChanges = {
            {entrant, isGuest ? EntrantChange::Kind::Exempt : EntrantChange::Kind::Graded}};
    else
        throw Error(
            Text::tr("%1 has played as a guest, so it cannot be graded. Add it again as a student's bot.")
                .arg(subject.name));
    locked.commit(action, {changedEntrants(tournament.entrants(), entrants)});
    return (isGuest ? Text::tr("%1 is now a guest: it plays, but is not graded.")
                    : Text::tr("%1 is now graded."))
        .arg(subject.name);
}

QString effectOfDisqualifying(const Tournament& tournament, EntrantId entrant) {
    const Entrant& subject = tournament.entrants()[entrant];
    QString effect;
    if (tournament.results().empty() || !tournament.plays(subject) || tournament.isUnplaced(entrant))
        effect = Text::tr("It does not play.");
    else if (voidsResults(tournament))
        effect = Text::tr("Its matches are kept, but count for nobody. It is listed last.");
    else
        effect = Text::tr("Its results have decided who met whom, so they stand: those whom it beat stay "
                          "beaten. It forfeits any matches that are left, and is listed last.");
    if (subject.submission.isGraded() && !tournament.rules().isContest())
        effect += u' ' + Text::tr("The student has no grade until you set one with a regrade.");
    return effect;
}

QString disqualify(const FileToChange& target, EntrantId entrant) {
    if (target.reason.trimmed().isEmpty())
        throw UsageError(Text::tr("Enter a reason for the disqualification. It is saved in the history."));
    LockedTournament locked(target);
    const Tournament& tournament = locked.tournament;
    requirePresent(tournament.entrants()[entrant]);
    locked.requireBetweenRounds();
    Action action{.kind = ActionKind::Disqualify,
                  .subject = tournament.nameOf(entrant),
                  .entrantChanges = {{entrant, EntrantChange::Kind::Disqualified}}};
    if (const EntrantId placed = tournament.rankedAs(entrant);
        tournament.hasBegun() && locked.isInStandings(placed))
        action.changes = {locked.change(Change::Kind::Disqualify, placed, voidsResults(tournament) ? 1 : 0)};
    locked.commit(action);
    return Text::tr("%1 is disqualified.").arg(action.subject) + u' ' +
           effectOfDisqualifying(tournament, entrant);
}

} // namespace ringside
