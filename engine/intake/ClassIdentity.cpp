#include "intake/ClassIdentity.h"

#include "core/PathHints.h"

#include <set>

namespace ringside {
namespace {

/// Two systems number their students differently, but a folder may be named after an ID of either.
bool isSameStudent(const Student& student, const QString& system, const Student& known,
                   const QString& knownSystem) {
    return student.key == known.key ||
           (!student.id.isEmpty() && student.id == known.id && (system.isEmpty() || knownSystem.isEmpty()) &&
            !isGenericName(student.id));
}

/// A roster has put the members in the place of the group's name.
bool isWorkOfGroup(const Submission& added, const Submission& known) {
    return !known.students.front().group.isEmpty() && added.system == known.system && added.version() &&
           known.version() && added.version()->name == known.version()->name;
}

void adoptKnownStudents(Submission& submission, const std::vector<Entrant>& known) {
    for (const Entrant& other : known) {
        if (other.submission.students.empty() || other.isSuperseded())
            continue;
        int found = 0;
        for (Student& student : submission.students) {
            for (const Student& same : other.submission.students) {
                if (!isSameStudent(student, submission.system, same, other.submission.system))
                    continue;
                student = same;
                ++found;
            }
        }
        if (isWorkOfGroup(submission, other.submission) && (found == 0 || submission.students.size() == 1))
            submission.students = other.submission.students;
        else if (found == 0)
            continue;
        submission.role = other.submission.role;
    }
}

bool hasSameOwner(const Entrant& one, const Entrant& other) {
    if (one.submission.students.empty() || other.submission.students.empty())
        return one.origin == other.origin;
    return std::ranges::is_permutation(one.submission.students, other.submission.students, {}, &Student::key,
                                       &Student::key);
}

} // namespace

std::vector<std::optional<EntrantId>> matchToClass(std::vector<Entrant>& added,
                                                   const std::vector<Entrant>& known) {
    for (Entrant& entrant : added)
        adoptKnownStudents(entrant.submission, known);
    std::vector<std::optional<EntrantId>> found(added.size());
    std::set<EntrantId> taken;
    // First by the file too, since one folder may hold several bots.
    for (const bool byFile : {true, false}) {
        for (std::size_t index = 0; index < added.size(); ++index) {
            std::vector<EntrantId> choices;
            for (EntrantId id = 0; id < std::ssize(known) && !found[index]; ++id) {
                if (!known[id].isSuperseded() && !taken.contains(id) &&
                    hasSameOwner(added[index], known[id]) &&
                    (!byFile || added[index].origin == known[id].origin))
                    choices.push_back(id);
            }
            if (choices.size() == 1 || (byFile && !choices.empty()))
                taken.insert(*(found[index] = choices.front()));
        }
    }
    return found;
}

} // namespace ringside
