#include "actions/Addition.h"

#include "core/Text.h"

namespace ringside {
namespace {

QString sentenceFor(Addition::Outcome outcome) {
    using enum Addition::Outcome;
    switch (outcome) {
    case JoinedLadder:
        return Text::tr("%1 joins at the bottom.");
    case Joined:
        return Text::tr("%1 joins.");
    case Unplaced:
        return Text::tr("%1 is added, but too late for a place in the bracket or the standings.");
    case Replaced:
        return Text::tr("%1 has a new version. The old version's matches count for nobody, and the new one "
                        "plays its own.");
    case ReplacedTooLate:
        return Text::tr(
            "%1 has a new version. The old version's place in the bracket and the standings stands.");
    case NewVersion:
        return Text::tr("%1 has a new version.");
    case Unchanged:
        return Text::tr("%1 is unchanged.");
    case StaysOut:
        return Text::tr("%1 was withdrawn, so it was skipped. To bring it back, add it on its own.");
    case Disqualified:
        return Text::tr("%1 is disqualified, so it was skipped.");
    case Rejected:
        return Text::tr("The upload of %1 is rejected. Its previous version, if any, keeps playing.");
    case Failed:
        return Text::tr("%1 is added, but is rejected and does not play.");
    case NotSubmitted:
        return Text::tr("%1 is added as a student who has submitted nothing.");
    }
    return {};
}

} // namespace

QString Addition::summary() const {
    const Submission& submission = entrant.submission;
    const QString student = submission.joined(&Student::name);
    const QString id = submission.joined(&Student::id);
    QStringList known{student, id};
    known.removeDuplicates();
    known.removeAll(entrant.name);
    known.removeAll(QString());
    const bool namesStudent =
        !known.isEmpty() && (submission.role == Submission::Role::Student) && !submission.system.isEmpty();
    QStringList sentences{sentenceFor(outcome).arg(
        namesStudent ? entrant.name + " (" + known.join(", ") + u')' : entrant.name)};
    if (isNewGuest)
        sentences << Text::tr(
            "It is a guest, and is not graded. If it is a student's, undo this and add it with their ID.");
    if (isNewStudent)
        sentences << Text::tr("The ID %1 is new to this tournament. If it is mistyped, undo this.").arg(id);
    if (keepsGrade)
        sentences << Text::tr("The grade that you set by hand still applies.");
    return sentences.join(u' ');
}

} // namespace ringside
