#include "intake/LadderIdentity.h"

#include "core/PathHints.h"

#include <set>

namespace ringside {
namespace {

/// What says whose an entrant is: its students' ids, or its folder's or file's name.
QStringList identitiesOf(const Submission& submission) {
    QStringList identities;
    for (const Student& student : submission.students) {
        if (!submission.system.isEmpty() || !isGenericName(student.name))
            identities << (submission.system.isEmpty() ? u'/' + student.name : student.key);
    }
    return identities;
}

/// Two bots that were each given by themselves may both have come from a folder such as "upload".
bool mayShareIdentity(const Submission& one, const Submission& other) {
    return one.role == Submission::Role::Student || other.role == Submission::Role::Student;
}

} // namespace

std::vector<std::optional<EntrantId>> knownEntrantsFor(const std::vector<Entrant>& added,
                                                       const std::vector<Entrant>& known) {
    QMultiHash<QString, EntrantId> byIdentity;
    QHash<QString, EntrantId> byName;
    for (EntrantId id = 0; id < std::ssize(known); ++id) {
        byName[known[id].storedName()] = id;
        for (const QString& identity : identitiesOf(known[id].submission))
            byIdentity.insert(identity, id);
    }
    std::vector<std::optional<EntrantId>> found(added.size());
    std::set<EntrantId> taken;
    const auto matchEach = [&](const std::function<QList<EntrantId>(const Entrant&)>& choicesFor) {
        for (std::size_t index = 0; index < added.size(); ++index) {
            QList<EntrantId> choices = found[index] ? QList<EntrantId>() : choicesFor(added[index]);
            choices.removeIf([&](EntrantId id) { return taken.contains(id); });
            if (!choices.isEmpty() && choices.count(choices.first()) == choices.size())
                taken.insert(*(found[index] = choices.first()));
        }
    };
    const auto ofSameOwner = [&](const Entrant& entrant) {
        QList<EntrantId> ids;
        for (const QString& identity : identitiesOf(entrant.submission))
            ids += byIdentity.values(identity);
        ids.removeIf(
            [&](EntrantId id) { return !mayShareIdentity(entrant.submission, known[id].submission); });
        return ids;
    };
    // First by both, since one folder may hold several bots.
    matchEach([&](const Entrant& entrant) {
        QList<EntrantId> ids = ofSameOwner(entrant);
        ids.removeIf([&](EntrantId id) {
            return known[id].storedName() != entrant.name && known[id].origin != entrant.origin;
        });
        return ids;
    });
    matchEach(ofSameOwner);
    matchEach([&](const Entrant& entrant) {
        const auto namesake = byName.constFind(entrant.name);
        const QString& system = entrant.submission.system;
        const bool hasOtherId =
            namesake != byName.cend() && !system.isEmpty() && known[*namesake].submission.system == system;
        return namesake == byName.cend() || hasOtherId ? QList<EntrantId>() : QList{*namesake};
    });
    return found;
}

} // namespace ringside
