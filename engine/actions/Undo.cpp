#include "actions/Undo.h"

#include "actions/LockedTournament.h"
#include "core/Text.h"

namespace ringside {

QString undoLastAction(const FileToChange& target) {
    LockedTournament locked(target, Tournament::Keeps::Results);
    const std::span<const Action> actions = nextToUndo(locked.tournament.history());
    if (actions.empty())
        throw Error(Text::tr("There is nothing to undo: %1 is as it was created.").arg(target.path));
    locked.commitWork([&] { locked.file.undo(locked.tournament); });
    int matches = 0;
    for (std::size_t index = actions.back().afterMatch; index < locked.tournament.results().size(); ++index)
        matches += locked.tournament.results()[index].isBye() ? 0 : 1;
    return Text::tr("Undone: %1.").arg(titleOf(actions)) +
           (actions.back().kind != ActionKind::Play
                ? QString()
                : u' ' + Text::tr("Redo brings back its %n match(es), until you do something else.", nullptr,
                                  matches));
}

QString redoAction(const FileToChange& target) {
    LockedTournament locked(target);
    const History actions = nextToRedo(locked.tournament.undoneActions());
    if (actions.empty())
        throw Error(Text::tr("There is nothing to redo."));
    locked.commitWork([&] { locked.file.redo(locked.tournament); });
    return Text::tr("Redone: %1.").arg(titleOf(actions));
}

} // namespace ringside
