#include "intake/candidates/ClassEntrants.h"

#include "core/Names.h"
#include "core/PathHints.h"
#include "core/Text.h"
#include "intake/candidates/CandidateRanking.h"
#include "intake/candidates/Versions.h"
#include "intake/files/Archive.h"

namespace ringside {
namespace {

/// Of one attempt. The rest are listed as set aside, and `entry` can name any.
constexpr std::size_t maxVersions = 16;

struct StudentsWork {
    const SubmittedWork* work = nullptr;
    std::vector<Candidate> candidates;
};

/// Each student's attempts, in the order in which the students first appear.
std::vector<std::vector<StudentsWork>> byStudent(const std::vector<SubmittedWork>& works,
                                                 const std::stop_token& stop) {
    std::vector<std::vector<StudentsWork>> students;
    std::map<QString, std::size_t> placeOf;
    for (const SubmittedWork& work : works) {
        if (stop.stop_requested())
            throw Cancelled();
        QString keys;
        for (const Student& student : work.owner.students)
            keys += student.key + u'\n';
        const auto [place, isNew] = placeOf.try_emplace(keys, students.size());
        if (isNew)
            students.emplace_back();
        students[place->second].push_back({&work, findCandidates(work.files)});
    }
    return students;
}

ClassEvidence evidenceOf(const std::vector<std::vector<StudentsWork>>& students) {
    std::vector<std::vector<const Candidate*>> all;
    for (const std::vector<StudentsWork>& attempts : students) {
        std::vector<const Candidate*>& own = all.emplace_back();
        for (const StudentsWork& attempt : attempts) {
            for (const Candidate& candidate : attempt.candidates)
                own.push_back(&candidate);
        }
    }
    return ClassEvidence(all);
}

QSet<QByteArray> commonFilesOf(const std::vector<std::vector<StudentsWork>>& students) {
    QSet<QByteArray> seen;
    QSet<QByteArray> common;
    for (const std::vector<StudentsWork>& attempts : students) {
        QSet<QByteArray> own;
        for (const GivenFile& file : attempts.back().work->files)
            own << (file.isCompiled ? QByteArray() : file.content);
        for (const QByteArray& content : std::as_const(own))
            (seen.contains(content) ? common : seen) << content;
    }
    return common;
}

/// Those that play as entrants of their own, in natural order. None if there is only one.
std::vector<const Candidate*> separateBots(const StudentsWork& attempt) {
    std::vector<const Candidate*> bots;
    if (!attempt.work->owner.system.isEmpty() || attempt.work->isOneBot)
        return bots;
    // Beside a bot with the expected name, the others are for practice.
    if (std::ranges::count(attempt.candidates, std::pair(SetAside::No, Version::Evidence::ExpectedName),
                           [](const Candidate& bot) { return std::pair(bot.setAside, bot.evidence); }) == 1)
        return bots;
    for (const Candidate& candidate : attempt.candidates) {
        const auto isSameBot = [&](const Candidate* other) {
            return (candidate.hasManifest && other->folder == candidate.folder) ||
                   isVariantOf(stemOf(candidate.main->path), stemOf(other->main->path)) ||
                   isVariantOf(stemOf(other->main->path), stemOf(candidate.main->path));
        };
        if (candidate.setAside == SetAside::No && candidate.evidence != Version::Evidence::Weak &&
            candidate.standsAlone() && std::ranges::none_of(bots, isSameBot))
            bots.push_back(&candidate);
    }
    return bots.size() > 1 ? bots : std::vector<const Candidate*>();
}

/// For one of several bots in a student's folder.
QString nameOfSeparateBot(const Candidate& bot, const SubmittedWork& work) {
    const bool hasOwnFolder = bot.folder.size() > bot.main->base;
    const QString name = hasOwnFolder && (bot.hasManifest || isGenericName(stemOf(bot.main->path)))
                             ? tidyName(withoutArchiveSuffix(bot.folder.section(u'/', -2, -2)))
                             : nameAfterFile(bot.main->path);
    return isGenericName(name) ? tidyName(work.name + u'/' + name) : name;
}

SetAside whyNoBot(const StudentsWork& attempt) {
    const auto hasReason = [&](SetAside reason) {
        return std::ranges::count(attempt.candidates, reason, &Candidate::setAside) > 0;
    };
    if (hasReason(SetAside::NotEntry))
        return SetAside::NotEntry;
    return hasReason(SetAside::HandedOut) ? SetAside::HandedOut : SetAside::No;
}

/// The likeliest last.
std::vector<Version> versionsOf(const StudentsWork& attempt, const std::vector<const Candidate*>& separate,
                                VersionMaker& maker) {
    std::vector<Version> versions;
    const bool isForbidden =
        std::ranges::count(attempt.work->files, SetAside::NoAccess, &GivenFile::setAside) > 0;
    if (isForbidden || attempt.candidates.empty() || attempt.candidates.front().setAside != SetAside::No)
        versions.push_back(maker.withoutBot(isForbidden ? SetAside::NoAccess : whyNoBot(attempt)));
    for (const Candidate& candidate : attempt.candidates) {
        const bool isOwnEntrant = !separate.empty() && &candidate != separate.front() &&
                                  std::ranges::count(separate, &candidate) > 0;
        const bool isOnlyModule = candidate.setAside == SetAside::Helper && !candidate.standsAlone();
        if (!isOwnEntrant && !isOnlyModule && versions.size() < maxVersions)
            versions.push_back(maker.versionOf(candidate));
    }
    // A folder with one bot stands for it.
    if (Version& only = versions.front(); versions.size() == 1 && separate.empty() && only.isBot() &&
                                          !only.folder.isEmpty() &&
                                          stemOf(only.source.entry) != attempt.work->name)
        only.origin = only.folder.chopped(1);
    std::ranges::reverse(versions);
    return versions;
}

Entrant entrantWith(Submission owner, std::vector<Version> versions) {
    Entrant entrant{.submission = std::move(owner)};
    entrant.submission.versions = std::move(versions);
    entrant.useVersion(static_cast<int>(entrant.submission.versions.size()) - 1);
    return entrant;
}

} // namespace

std::vector<Entrant> entrantsOfClass(const std::vector<SubmittedWork>& works, const EntryPattern& entry,
                                     std::vector<SetAsideFile>& setAside, const std::stop_token& stop) {
    std::vector<std::vector<StudentsWork>> students = byStudent(works, stop);
    const ClassEvidence evidence = evidenceOf(students);
    const QSet<QByteArray> commonFiles = commonFilesOf(students);
    std::vector<Entrant> entrants;
    for (std::vector<StudentsWork>& attempts : students) {
        if (stop.stop_requested())
            throw Cancelled();
        const Submission& owner = attempts.front().work->owner;
        std::vector<Version> versions;
        std::vector<Entrant> own;
        for (int number = 1; StudentsWork & attempt : attempts) {
            rankCandidates(attempt.candidates, owner.students, entry, evidence);
            VersionMaker maker(*attempt.work, attempt.candidates, commonFiles);
            const std::vector<const Candidate*> separate = separateBots(attempt);
            for (Version& version : versionsOf(attempt, separate, maker))
                versions.emplace_back(std::move(version)).attempt = number;
            for (const Candidate* bot : separate) {
                const QString name = nameOfSeparateBot(*bot, *attempt.work);
                if (bot == separate.front()) {
                    versions.back().name = name;
                    continue;
                }
                Version version = maker.versionOf(*bot);
                version.name = name;
                own.push_back(entrantWith(owner, {version}));
            }
            std::ranges::move(maker.setAside(), std::back_inserter(setAside));
            ++number;
        }
        own.push_back(entrantWith(owner, std::move(versions)));
        std::ranges::stable_sort(own, naturallyBefore, &Entrant::origin);
        std::ranges::move(own, std::back_inserter(entrants));
    }
    return entrants;
}

} // namespace ringside
