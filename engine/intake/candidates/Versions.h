#pragma once

#include "intake/candidates/Candidate.h"
#include "intake/students/SubmittedWork.h"

#include <QSet>

namespace ringside {

/// Makes versions of the candidates in one attempt, and keeps account of the files that are in none.
class VersionMaker {
public:
    /// `candidates` are ranked. `commonFiles` are the contents that several students have.
    VersionMaker(const SubmittedWork& work, const std::vector<Candidate>& candidates,
                 const QSet<QByteArray>& commonFiles);

    Version versionOf(const Candidate& candidate);
    /// One that holds the files, and says why none of them plays.
    Version withoutBot(SetAside why);
    /// The files that are in none of the versions made so far.
    std::vector<SetAsideFile> setAside() const;

private:
    SetAside reasonToLeaveOut(const GivenFile& file, const Candidate& candidate) const;
    Version withFiles(BotSource source, const QString& folder, const std::vector<const GivenFile*>& files);

    const SubmittedWork& m_work;
    const QSet<QByteArray>& m_commonFiles;
    QHash<const GivenFile*, SetAside> m_mainFiles;
    QHash<const GivenFile*, SetAside> m_leftOut;
    QSet<QString> m_taken;
};

} // namespace ringside
