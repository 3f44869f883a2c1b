#include "course/EntrantDecision.h"

#include "core/Error.h"
#include "core/PathHints.h"
#include "core/Text.h"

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

struct BotChoice {
    EntrantId entrant = 0;
    int version = 0;
    /// Its file's name, with as many folders as tell it from the student's other bots of that name.
    QString path;
};

/// The bots of the attempt that counts, the likeliest of each entrant last.
std::vector<BotChoice> botChoicesOf(const std::vector<Entrant>& entrants, const std::vector<EntrantId>& own) {
    std::vector<BotChoice> choices;
    QHash<QString, QString> commonFolders;
    for (const EntrantId id : own) {
        const Submission& submission = entrants[id].submission;
        for (int index = 0; submission.version() && index < std::ssize(submission.versions); ++index) {
            const Version& version = submission.versions[index];
            if (version.attempt != submission.version()->attempt || !version.isBot())
                continue;
            const QString path = choices.emplace_back(BotChoice{id, index, version.mainPath()}).path;
            QString folder = commonFolders.value(fileNameOf(path), folderOf(path));
            while (!path.startsWith(folder))
                folder = folderOf(folder);
            commonFolders[fileNameOf(path)] = folder;
        }
    }
    for (BotChoice& choice : choices)
        choice.path.remove(0, commonFolders[fileNameOf(choice.path)].size());
    return choices;
}

void pickForAll(std::vector<Entrant>& entrants, const std::vector<EntrantId>& chooser,
                const EntrantDecision& decision) {
    const QStringList names = namesOfRivalBots(entrants, chooser);
    QString path;
    for (const BotChoice& choice : botChoicesOf(entrants, chooser))
        path = choice.entrant == decision.entrant && choice.version == decision.version ? choice.path : path;
    for (const auto& [owner, own] : entrantsByOwner(entrants)) {
        const std::vector<BotChoice> choices = botChoicesOf(entrants, own);
        const auto same = std::ranges::find(choices, path, &BotChoice::path);
        if (own != chooser && choices.size() > 1 && same != choices.end() &&
            namesOfRivalBots(entrants, own) == names)
            pickBot(entrants, own, same->entrant, same->version);
    }
}

void choose(std::vector<Entrant>& entrants, const EntrantDecision& decision) {
    Entrant& subject = entrants[decision.entrant];
    const Submission& submission = subject.submission;
    const std::vector<EntrantId> own = submission.isGraded()
                                           ? entrantsByOwner(entrants)[submission.joined(&Student::key)]
                                           : std::vector{decision.entrant};
    const Version* version = submission.version() ? &submission.versions.at(decision.version) : nullptr;
    const bool isSameAttempt =
        version && version->isBot() && version->attempt == submission.version()->attempt;
    if (decision.kind == EntrantDecision::Kind::ChooseForAll) {
        if (!isSameAttempt)
            throw UsageError(Text::tr("To make the same choice for all students, choose a bot from the "
                                      "attempt that is being graded."));
        pickForAll(entrants, own, decision);
    }
    if (isSameAttempt && (decision.kind == EntrantDecision::Kind::ChooseForAll ||
                          decision.version != submission.usedVersion)) {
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

void EntrantDecision::applyTo(std::vector<Entrant>& entrants) const {
    Entrant& subject = entrants.at(entrant);
    Submission& submission = subject.submission;
    switch (kind) {
    case Kind::Rule:
        if (subject.isChecked && !subject.isBuilt &&
            (ruling == Ruling::Admitted || ruling == Ruling::Cleared))
            throw Error(
                Text::tr(
                    "%1 does not build, so it cannot play. To change the student's grade, use a regrade.")
                    .arg(subject.name));
        subject.ruling = ruling;
        break;
    case Kind::MakeGuest:
        submission.role = Submission::Role::Guest;
        break;
    case Kind::MakeStudent:
        if (submission.students.empty())
            throw Error(Text::tr("%1 is not a student's submission.").arg(subject.name));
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
