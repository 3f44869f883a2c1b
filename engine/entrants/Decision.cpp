#include "entrants/Decision.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {

void Decision::applyTo(std::vector<Entrant>& entrants) const {
    Entrant& subject = entrants.at(entrant);
    Submission& submission = subject.submission;
    switch (kind) {
    case Kind::Rule:
        if (subject.isChecked && !subject.isBuilt &&
            (ruling == Ruling::Admitted || ruling == Ruling::Cleared))
            throw Error(
                Text::tr("%1 does not build, so it cannot play. A regrade can change its student's grade.")
                    .arg(subject.name));
        subject.ruling = ruling;
        break;
    case Kind::MakeGuest:
        submission.role = Submission::Role::Guest;
        break;
    case Kind::MakeStudent:
        if (submission.students.empty())
            throw Error(Text::tr("%1 is no student's work.").arg(subject.name));
        submission.role = Submission::Role::Student;
        break;
    case Kind::Choose:
        for (Entrant& other : entrants) {
            if (other.submission.students == submission.students)
                other.submission.isChosen = &other == &subject;
        }
        if (!submission.versions.empty()) {
            subject.useVersion(version);
            subject.ruling = Ruling::None;
        }
        break;
    }
}

} // namespace ringside
