#include "actions/LadderRounds.h"

#include "actions/LockedTournament.h"
#include "core/Text.h"

namespace ringside {

QString addRounds(const FileToChange& target, int rounds) {
    LockedTournament ladder(target);
    ladder.requireLadder();
    const LadderState before = ladder.tournament.schedule()->ladderState();
    const Change change = ladder.change(Change::Kind::MoreRounds, 0, rounds);
    ladder.tournament.amend(change);
    if (const QString problem = matchCountProblem(ladder.tournament.schedule()->expectedMatches());
        !problem.isEmpty())
        throw UsageError(problem);
    ladder.file.addAction({.kind = ActionKind::AddRounds, .changes = {change}, .reason = target.reason});
    const int unfinished = before.lastRound - before.roundsDone();
    if (unfinished <= 0)
        return {};
    return Text::
        tr("%n round(s) that you asked for earlier had not been finished, so rounds %1 to %2 will be played.",
           nullptr, unfinished)
            .arg(before.roundsDone() + 1)
            .arg(before.lastRound + rounds);
}

QString cancelRounds(const FileToChange& target) {
    LockedTournament ladder(target, Tournament::Keeps::Results);
    ladder.requireLadder();
    const LadderState state = ladder.tournament.schedule()->ladderState();
    if (state.lastRound <= state.roundsDone())
        throw Error(
            Text::tr("There are no rounds to cancel. To take back a round that is finished, undo it."));
    const ResultLog& results = ladder.tournament.results();
    std::size_t kept = results.size();
    while (kept > 0 && results[kept - 1].slot.round > state.roundsDone())
        --kept;
    const int cancelled = state.lastRound - state.roundsDone();
    ladder.commit({ActionKind::CancelRounds, {}, {ladder.change(Change::Kind::CancelRounds, 0, cancelled)}},
                  {.lastKeptMatch = static_cast<int>(kept)});
    const std::span<const Action> run = nextToUndo(ladder.tournament.history());
    const bool keepsPartOfRun =
        !run.empty() && run.back().kind == ActionKind::Play && std::cmp_less(run.back().afterMatch, kept);
    return Text::tr("%n round(s) cancelled.", nullptr, cancelled) +
           (keepsPartOfRun ? u' ' + Text::tr("Those up to round %1 were finished, and stay. To take back "
                                             "that whole run, undo twice.")
                                        .arg(state.roundsDone())
                           : QString()) +
           (kept == results.size()
                ? QString()
                : u' ' + Text::tr("The %n match(es) played in round %1 no longer count(s).", nullptr,
                                  static_cast<int>(results.size() - kept))
                             .arg(state.roundsDone() + 1));
}

} // namespace ringside
