#include "run/check/VersionChoice.h"

#include "bots/BotInterface.h"
#include "core/Text.h"
#include "toolchain/languages/Language.h"

#include <ranges>

namespace ringside {
namespace {

/// A script that is no bot may take all of `start-time` to show it.
constexpr std::size_t maxVersionsTried = 6;

struct TriedVersion {
    Entrant entrant;
    BotPointer bot;

    /// Under a referee, an answer that it refuses is only a warning.
    bool plays() const {
        return bot && std::ranges::none_of(entrant.findings, [](const Finding& finding) {
                   return finding.status == Status::Rejected || finding.code == u"illegal" ||
                          finding.code == u"referee-failed";
               });
    }
};

bool mayHaveFallback(const BotSource& source) {
    const Language* language = source.entryFile() ? languageOf(*source.entryFile()) : nullptr;
    return language && language->layout.mayHaveFallback;
}

/// The bots of the attempt in use with one of those reasons, the likeliest first.
std::vector<int> versionsSetAsideAs(const Submission& submission, const QList<SetAside>& reasons) {
    std::vector<int> found;
    for (int index = static_cast<int>(submission.versions.size()) - 1;
         index >= 0 && found.size() < maxVersionsTried; --index) {
        const Version& version = submission.versions[index];
        if (version.attempt == submission.version()->attempt && version.isBot() &&
            reasons.contains(version.setAside))
            found.push_back(index);
    }
    return found;
}

} // namespace

BotPointer checkLikeliestVersion(Entrant& entrant, bool withTrial, const SourceCheck& check) {
    const Submission submission = entrant.submission;
    if (!submission.version() || submission.isChosen || submission.version()->setAside == SetAside::NoAccess)
        return check(entrant, withTrial);
    const std::vector<int> likely = versionsSetAsideAs(submission, {SetAside::No});
    if (likely.empty())
        return check(entrant, withTrial);
    const Version::Evidence evidence = submission.versions[likely.front()].evidence;
    const bool isExpected = evidence >= Version::Evidence::ExpectedName;
    QList<SetAside> unlikelyReasons;
    if (evidence != Version::Evidence::Picked)
        unlikelyReasons = {SetAside::OtherProgram, isExpected ? SetAside::OtherProgram : SetAside::Helper};
    const std::vector<int> unlikely = versionsSetAsideAs(submission, unlikelyReasons);
    const bool mayFallBack = mayHaveFallback(submission.versions[likely.front()].source);
    if (likely.size() == 1 &&
        (unlikely.empty() || (!withTrial && !mayFallBack && evidence != Version::Evidence::Weak))) {
        if (likely.front() != submission.usedVersion)
            entrant.useVersion(likely.front());
        return check(entrant, withTrial);
    }

    const auto tryVersion = [&](int index) {
        TriedVersion tried{entrant};
        tried.entrant.useVersion(index);
        tried.bot = check(tried.entrant, true);
        entrant.submission.versions[index].status = tried.plays() ? Status::Ok : Status::Rejected;
        return tried;
    };
    TriedVersion best = tryVersion(likely.front());
    // Nothing is known of a bot that this machine cannot build.
    const bool isUntestable = best.entrant.hasFinding(missingToolchainCode);
    for (const int index : std::span(likely).subspan(1)) {
        if (TriedVersion other = tryVersion(index);
            !best.plays() && !isExpected && !isUntestable &&
            submission.versions[index].evidence >= evidence &&
            (other.plays() || other.entrant.hasFinding(missingToolchainCode)))
            best = std::move(other);
    }
    for (auto index = unlikely.begin();
         index != unlikely.end() && !best.plays() && (!isUntestable || mayFallBack); ++index) {
        if (TriedVersion other = tryVersion(*index); other.plays())
            best = std::move(other);
    }
    best.entrant.submission.versions = std::move(entrant.submission.versions);
    entrant = std::move(best.entrant);
    return best.bot;
}

Finding findingWithoutBot(const Version& version, const Settings& settings) {
    if (version.setAside == SetAside::NoAccess)
        return {
            noAccessCode, Status::Rejected,
            version.source.leftOut + u'\n' +
                Text::deferred("Give yourself permission to read the student's files, and add them again.")};
    QStringList files;
    for (const BotFile& file : version.source.files | std::views::take(10))
        files << file.path;
    return {"no-bot-found", Status::Rejected,
            version.setAside == SetAside::NotEntry
                ? Text::deferred("None of the bots submitted matches entry=%1. The files are: %2.")
                      .arg(settings.text("entry"), files.join(", "))
                : Text::deferred("The submission contains only starter code. Its files are: %1.")
                      .arg(files.join(", "))};
}

} // namespace ringside
