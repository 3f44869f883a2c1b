#include "intake/candidates/ClassEvidence.h"

#include "intake/files/Archive.h"

namespace ringside {
namespace {

QString comparableName(const Candidate& candidate) {
    return candidate.main->item.name.toCaseFolded();
}

template <typename Key>
void countEach(const QSet<Key>& keys, QHash<Key, int>& counts) {
    for (const Key& key : keys)
        ++counts[key];
}

QSet<QByteArray> hashesOf(const std::vector<const Candidate*>& candidates, QByteArray Candidate::* hash) {
    QSet<QByteArray> hashes;
    for (const Candidate* candidate : candidates)
        hashes << candidate->*hash;
    return hashes;
}

/// Those of a student's that are not compiled, packed away, or named as a test or an old copy.
std::vector<const Candidate*> plainBots(std::vector<const Candidate*> candidates) {
    int nesting = deepestArchive;
    for (const Candidate* candidate : candidates)
        nesting = std::min(nesting, candidate->main->item.nesting);
    std::erase_if(candidates, [nesting](const Candidate* candidate) {
        return !candidate->standsAlone() || candidate->main->isCompiled ||
               candidate->main->item.nesting > nesting || candidate->looksOld || candidate->looksLikeTest;
    });
    return candidates;
}

} // namespace

ClassEvidence::ClassEvidence(const std::vector<std::vector<const Candidate*>>& students)
    : m_students(static_cast<int>(students.size())) {
    QHash<QByteArray, int> holders;
    for (const std::vector<const Candidate*>& candidates : students) {
        countEach(hashesOf(candidates, &Candidate::mainHash), m_mainHolders);
        countEach(hashesOf(candidates, &Candidate::hash), holders);
    }
    for (const std::vector<const Candidate*>& candidates : students) {
        QSet<QString> names;
        int minHolders = m_students;
        for (const Candidate* bot : plainBots(candidates)) {
            minHolders = std::min(minHolders, holders[bot->hash]);
            if (holders[bot->hash] == 1)
                names << (isCommon(*bot) ? QString() : comparableName(*bot));
        }
        m_studentsWithOwnBot += names.isEmpty() ? 0 : 1;
        countEach(names, m_ownNames);
        // A bot is still a student's own if one classmate has a copy.
        QSet<QByteArray> others =
            minHolders <= 2 ? hashesOf(candidates, &Candidate::hash) : QSet<QByteArray>();
        others.removeIf([&](const QByteArray& hash) { return holders[hash] <= minHolders; });
        countEach(others, m_besideOwnBot);
    }
    for (const std::vector<const Candidate*>& candidates : students) {
        for (const Candidate* candidate : candidates) {
            if (m_besideOwnBot.value(candidate->hash) > 1)
                m_handedOutNames << comparableName(*candidate);
        }
    }
}

bool ClassEvidence::hasUsualName(const Candidate& candidate) const {
    const int count = m_ownNames.value(comparableName(candidate));
    return count > 1 && count * 2 > m_studentsWithOwnBot;
}

bool ClassEvidence::isHandedOut(const Candidate& candidate, bool mayBeOwn, bool isOnlyBot) const {
    const int count = m_besideOwnBot.value(candidate.hash);
    if (mayBeOwn)
        return count > 2 && count * 2 > m_students;
    // Its author and one classmate are not enough, unless they are most of the class.
    return (count > 2 || (count == 2 && m_students < 4)) && (!isOnlyBot || count * 4 >= m_students);
}

bool ClassEvidence::hasHandedOutName(const Candidate& candidate) const {
    return m_handedOutNames.contains(comparableName(candidate));
}

} // namespace ringside
