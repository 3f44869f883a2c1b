#include "entrants/Decision.h"

#include "core/Error.h"
#include "core/Text.h"
#include "entrants/intake/PathHints.h"

namespace ringside {

namespace {

bool isRivalBot(const Version& version, const Submission& submission) {
    return version.attempt == submission.version()->attempt && version.isBot() &&
           (version.setAside == SetAside::No || version.setAside == SetAside::OtherBot);
}

/// Makes it the one bot of its attempt. Unlike choosing an attempt, that leaves the deadline in force.
void pickBot(std::vector<Entrant>& entrants, const std::vector<EntrantId>& own, EntrantId picked, int index) {
    for (const EntrantId id : own) {
        Submission& submission = entrants[id].submission;
        const int keeps = id == picked ? index : submission.usedVersion;
        for (int other = 0; other < std::ssize(submission.versions); ++other) {
            Version& version = submission.versions[other];
            if (other != keeps && isRivalBot(version, submission))
                version.setAside = SetAside::OtherBot;
            if (version.attempt == submission.version()->attempt &&
                version.evidence == Version::Evidence::Picked)
                version.evidence = Version::Evidence::Strong;
        }
        submission.isChosen &= id == picked;
    }
    Entrant& entrant = entrants[picked];
    entrant.submission.versions[index].setAside = SetAside::No;
    entrant.submission.versions[index].evidence = Version::Evidence::Picked;
    if (index != entrant.submission.usedVersion)
        entrant.ruling = Ruling::None;
    entrant.useVersion(index);
}

/// The number of parts that two paths have in common at their ends.
qsizetype commonEnding(const QString& one, const QString& other) {
    const QStringList first = one.split(u'/');
    const QStringList second = other.split(u'/');
    return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin();
}

void pickForAll(std::vector<Entrant>& entrants, const std::vector<EntrantId>& chooser, const QString& path) {
    const QStringList names = namesOfRivalBots(entrants, chooser);
    for (const auto& [owner, own] : entrantsByOwner(entrants)) {
        if (own == chooser || namesOfRivalBots(entrants, own) != names)
            continue;
        std::tuple<qsizetype, bool, EntrantId, int> best;
        for (const EntrantId id : own) {
            const Submission& submission = entrants[id].submission;
            for (int index = 0; const Version& version : submission.versions) {
                if (version.attempt == submission.version()->attempt && version.isBot())
                    best = std::max(best, {commonEnding(version.mainPath(), path),
                                           isRivalBot(version, submission), id, index});
                ++index;
            }
        }
        if (const auto [common, isRival, id, index] = best; common > 0)
            pickBot(entrants, own, id, index);
    }
}

void choose(std::vector<Entrant>& entrants, const Decision& decision) {
    Entrant& subject = entrants[decision.entrant];
    const Submission& submission = subject.submission;
    const std::vector<EntrantId> own = submission.isGraded()
                                           ? entrantsByOwner(entrants)[submission.joined(&Student::key)]
                                           : std::vector{decision.entrant};
    const Version* version = submission.version() ? &submission.versions.at(decision.version) : nullptr;
    const bool isSameAttempt =
        version && version->isBot() && version->attempt == submission.version()->attempt;
    if (decision.kind == Decision::Kind::ChooseForAll) {
        if (!isSameAttempt)
            throw UsageError(Text::tr("Only a bot of the attempt that counts can be chosen for everybody."));
        pickForAll(entrants, own, version->mainPath());
    }
    if (isSameAttempt &&
        (decision.kind == Decision::Kind::ChooseForAll || decision.version != submission.usedVersion)) {
        pickBot(entrants, own, decision.entrant, decision.version);
        return;
    }
    for (Entrant& other : entrants) {
        if (other.submission.students == submission.students)
            other.submission.isChosen = &other == &subject;
    }
    if (version) {
        subject.useVersion(decision.version);
        subject.ruling = Ruling::None;
    }
}

} // namespace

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
    case Kind::ChooseForAll:
        choose(entrants, *this);
        break;
    }
}

QStringList namesOfRivalBots(const std::vector<Entrant>& entrants, const std::vector<EntrantId>& own) {
    QStringList names;
    for (const EntrantId id : own) {
        const Submission& submission = entrants[id].submission;
        if (!submission.version())
            names << fileNameOf(entrants[id].origin);
        for (const Version& version :
             submission.version() ? std::span(submission.versions) : std::span<const Version>()) {
            if (isRivalBot(version, submission))
                names << fileNameOf(version.mainPath());
        }
    }
    names.sort();
    return names;
}

std::map<QString, std::vector<EntrantId>> entrantsByOwner(const std::vector<Entrant>& entrants) {
    std::map<QString, std::vector<EntrantId>> owners;
    for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
        if (entrants[id].submission.isGraded())
            owners[entrants[id].submission.joined(&Student::key)].push_back(id);
    }
    return owners;
}

} // namespace ringside
