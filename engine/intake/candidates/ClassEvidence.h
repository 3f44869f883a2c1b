#pragma once

#include "intake/candidates/Candidate.h"

#include <QHash>
#include <QSet>

namespace ringside {

/// What the class's files show together: which bots were handed out, and what students call their own.
class ClassEvidence {
public:
    /// For one student by themselves, which shows nothing.
    ClassEvidence() = default;
    /// Each student's candidates, of all their attempts.
    explicit ClassEvidence(const std::vector<std::vector<const Candidate*>>& students);

    /// Whether more than one student has its main file.
    bool isCommon(const Candidate& candidate) const { return m_mainHolders.value(candidate.mainHash) > 1; }
    /// Whether most students give their own bot that name.
    bool hasUsualName(const Candidate& candidate) const;
    /// Several students have it, unchanged, beside a bot of their own. Students also pass their bots round to
    /// practise against, so it takes more of them if this `mayBeOwn`, or if nothing else would be left.
    bool isHandedOut(const Candidate& candidate, bool mayBeOwn, bool isOnlyBot) const;
    /// Whether two students have a bot of its name beside their own, so that it may have been handed out, and
    /// edited.
    bool hasHandedOutName(const Candidate& candidate) const;

private:
    int m_students = 0;
    int m_studentsWithOwnBot = 0;
    QHash<QByteArray, int> m_mainHolders;
    QHash<QByteArray, int> m_besideOwnBot;
    QHash<QString, int> m_ownNames;
    QSet<QString> m_handedOutNames;
};

} // namespace ringside
