#include "course/Doubts.h"

#include "core/PathHints.h"
#include "core/Text.h"
#include "course/Deadline.h"
#include "course/EntrantDecision.h"

#include <QRegularExpression>

namespace ringside {
namespace {

using Evidence = Version::Evidence;

/// Of a student's entrants, the one with the highest is graded.
auto claimOf(const Entrant& entrant) {
    const Submission& submission = entrant.submission;
    const Version* version = submission.version();
    const bool isInPlainFolder = version && submission.system.isEmpty();
    // Release 1 stored no evidence, and its grades went by these words.
    static const QRegularExpression setAside(
        R"((?<![a-z])(old|bak|backup|copy|orig|template|example|sample|skeleton|test)(?![a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    return std::tuple(submission.isChosen,
                      isInPlainFolder ? std::max(version->evidence, Evidence::Strong) : Evidence::Strong,
                      isInPlainFolder && (entrant.passes() || isUncheckable(entrant)),
                      entrant.source.interface != Interface::None, !entrant.origin.contains(setAside),
                      version ? version->time : QString());
}

/// A student's other bots, of the attempt that counts.
struct OtherBots {
    QStringList passing;
    QStringList failing;
    QStringList untried;

    void add(const Version& version, const Version& used, const QString& label);
};

/// Whether the reason that `version` is set aside is too weak to go unmentioned.
bool mayBeTheBot(const Version& version, const Version& used) {
    const int moreOldWords = oldWordsIn(version.mainPath()) - oldWordsIn(used.mainPath());
    const QString stem = stemOf(version.mainPath());
    const QString usedStem = stemOf(used.mainPath());
    const bool hasBetterName = version.evidence > used.evidence;
    // "copy_cat.py" is no copy.
    static const QRegularExpression gap("[ _.-]");
    const bool isUnrelated = looksOld(stem) && !looksOld(stem.section(gap, -1)) &&
                             !stem.contains(usedStem, Qt::CaseInsensitive) &&
                             used.evidence < Evidence::ExpectedName && !isGenericName(usedStem);
    switch (version.setAside) {
    case SetAside::NotEntry:
        // `entry` may match nothing but an old copy.
        return moreOldWords < 0;
    case SetAside::InArchive:
        return hasBetterName;
    case SetAside::OldCopy:
        return hasBetterName || isUnrelated || (stem == usedStem && moreOldWords <= 0);
    default:
        return false;
    }
}

/// A module or program that a bot failed for lack of. Only the organiser knows whose job it was to provide
/// it.
QString missingDependencyOf(const Entrant& entrant) {
    static const QRegularExpression missing(
        R"((?|No module named '([\w.]+)'|Cannot find (?:module|package) '([\w@-]+)|\bmake(?:\[\d+\])?: ([\w+-]+): No such file|)"
        R"(no required module provides package ([\w./-]+)|(?:missing|undeclared|unlinked) crate(?: or module)? `(\w+)`))");
    for (const Finding& finding : entrant.findings) {
        if (const QRegularExpressionMatch match = missing.match(finding.detail.english()); match.hasMatch())
            return match.captured(1);
    }
    return {};
}

void OtherBots::add(const Version& version, const Version& used, const QString& label) {
    const bool isLikely = version.evidence != Evidence::Weak;
    if ((isLikely && mayBeTheBot(version, used)) ||
        (version.setAside == SetAside::No && version.status != Status::Rejected))
        passing << label;
    else if (version.setAside == SetAside::No && isLikely)
        failing << label;
    else if (isLikely &&
             QList{SetAside::OldCopy, SetAside::InArchive, SetAside::NotEntry, SetAside::Helper}.contains(
                 version.setAside))
        untried << label;
}

OtherBots otherBotsOf(const std::vector<Entrant>& entrants, const std::vector<EntrantId>& own,
                      EntrantId graded) {
    const Submission& submission = entrants[graded].submission;
    const Version* used = submission.version();
    const auto label = [&](const QString& path) {
        const bool isNamesake = fileNameOf(path) == fileNameOf(entrants[graded].source.entry);
        return isNamesake ? path.section(u'/', -2) : fileNameOf(path);
    };
    OtherBots others;
    for (const EntrantId id : own) {
        const Entrant& other = entrants[id];
        if (id != graded)
            (other.passes() ? others.passing : others.failing)
                << label(other.submission.version() ? other.submission.version()->mainPath() : other.origin);
    }
    for (const Version& version : used ? std::span(submission.versions) : std::span<const Version>()) {
        if (&version != used && version.attempt == used->attempt && version.isBot())
            others.add(version, *used, label(version.mainPath()));
    }
    for (QStringList* names : {&others.passing, &others.failing, &others.untried})
        names->sort();
    return others;
}

/// Without the student's own folder, so that classmates with the same files share a doubt.
QString gradedFileOf(const Entrant& entrant) {
    const Version* used = entrant.submission.version();
    if (used && looksLikeVersion(used->mainPath().section(u'/', -2, -2)))
        return used->mainPath().section(u'/', -2);
    return fileNameOf(entrant.source.entry.isEmpty() ? entrant.origin : entrant.source.entry);
}

QString doubtAbout(const std::vector<Entrant>& entrants, const std::vector<EntrantId>& own,
                   EntrantId graded) {
    const Entrant& entrant = entrants[graded];
    const Submission& submission = entrant.submission;
    const Version* used = submission.version();
    if (submission.isChosen || entrant.ruling != Ruling::None ||
        (used && used->evidence == Evidence::Picked) || isUncheckable(entrant) ||
        entrant.hasFinding(lateCode))
        return {};
    const OtherBots others = otherBotsOf(entrants, own, graded);
    const QString file = gradedFileOf(entrant);
    if (entrant.passes() && !others.passing.isEmpty())
        return Text::tr("%1 is graded, but %2 might be the intended bot.")
            .arg(file, others.passing.join(", "));
    if (entrant.passes())
        return others.failing.isEmpty() ? QString()
                                        : Text::tr("%1 is graded, because %2 failed its tests.")
                                              .arg(file, others.failing.join(", "));
    const QString rest = (others.passing + others.untried).join(", ");
    if (!rest.isEmpty())
        return !used || used->isBot()
                   ? Text::tr("%1 is graded, and failed its tests. Also submitted: %2.").arg(file, rest)
                   : Text::tr("No bot is graded, although these files were submitted: %1.").arg(rest);
    if (used && !used->isBot() && used->setAside == SetAside::HandedOut)
        return Text::tr("No bot is graded: several classmates submitted the same files, so they seem to be "
                        "starter code.");
    if (const QString name = missingDependencyOf(entrant); !name.isEmpty())
        return Text::tr("The bot needs %1, which was not submitted and is not installed on this computer.")
            .arg(name);
    const auto isEarlierBot = [used](const Version& version) {
        return version.attempt < used->attempt && version.isBot() && version.setAside == SetAside::No;
    };
    if (used && std::ranges::any_of(submission.versions, isEarlierBot))
        return Text::tr(
                   "Attempt %1 is graded and failed its tests, but an earlier attempt also contains a bot.")
            .arg(used->attempt);
    return {};
}

} // namespace

std::vector<GradedStudent> gradedStudents(const std::vector<Entrant>& entrants) {
    std::vector<GradedStudent> students;
    std::vector<std::vector<EntrantId>> own;
    std::map<QString, std::size_t> rowOf;
    for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
        for (const Student& student :
             entrants[id].submission.isGraded() ? entrants[id].submission.students : std::vector<Student>()) {
            const auto [row, isNew] = rowOf.try_emplace(student.key, students.size());
            if (isNew) {
                students.push_back({student, id});
                own.emplace_back();
            } else if (claimOf(entrants[id]) >= claimOf(entrants[students[row->second].entrant])) {
                students[row->second].entrant = id;
            }
            own[row->second].push_back(id);
        }
    }
    for (std::size_t row = 0; row < students.size(); ++row)
        students[row].doubt = doubtAbout(entrants, own[row], students[row].entrant);
    // A new version takes the old one's place in the list.
    std::map<QString, EntrantId> firstOf;
    for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
        for (const Student& student : entrants[id].submission.students) {
            if (entrants[id].submission.isGraded() || entrants[id].absence == Absence::Replaced)
                firstOf.try_emplace(student.key, id);
        }
    }
    std::ranges::stable_sort(students, {},
                             [&](const GradedStudent& graded) { return firstOf.at(graded.student.key); });
    return students;
}

bool isUncheckable(const Entrant& entrant) {
    return (entrant.hasFinding(missingToolchainCode) || entrant.hasFinding(noAccessCode)) &&
           entrant.ruling != Ruling::Rejected && !entrant.hasFinding(lateCode);
}

QStringList doubtsAboutBots(const std::vector<Entrant>& entrants) {
    QStringList doubts;
    QHash<QString, QStringList> students;
    for (const GradedStudent& graded : gradedStudents(entrants)) {
        if (!graded.doubt.isEmpty() && !students.contains(graded.doubt))
            doubts << graded.doubt;
        students[graded.doubt] << graded.student.name;
    }
    for (QString& doubt : doubts)
        doubt = Text::tr("%1: %2").arg(students[doubt].join(", "), doubt);
    return doubts;
}

} // namespace ringside
