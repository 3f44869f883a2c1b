#include "run/check/EntrantCheck.h"

#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "course/Deadline.h"
#include "match/trial/RefereedTrial.h"
#include "match/trial/Trial.h"
#include "platform/IdleProcessPool.h"
#include "run/EnvironmentCheck.h"
#include "run/check/Duplicates.h"
#include "run/check/VersionChoice.h"

namespace ringside {
namespace {

BotPointer rebuild(const Entrant& entrant, const BuildContext& context) {
    const Build build = entrant.isBuilt ? buildBot(entrant.source, context) : Build();
    if (entrant.isBuilt && !build.bot)
        throw Error(
            Text::deferred("%1 built when it was added, but no longer builds. It was not penalised.\n%2")
                .arg(entrant.name, build.findings.front().detail));
    return build.bot;
}

/// Builds an entrant as it is, and tries it.
BotPointer checkSource(Entrant& entrant, const BuildContext& context, bool withTrial) {
    const Version* version = entrant.submission.version();
    Build build;
    if (entrant.isPlaceholder())
        build = Build::refused(
            {notSubmittedCode, Status::Rejected, Text::deferred("The student has submitted nothing.")});
    else if (version &&
             (version->isBot() ? version->setAside == SetAside::NotEntry && !entrant.submission.isChosen
                               : version->setAside != SetAside::No))
        build = Build::refused(findingWithoutBot(*version, context.rules.settings));
    else
        build = buildBot(entrant.source, context);
    if (const QString name = tidyName(build.name); !name.isEmpty() && entrant.term.isEmpty())
        entrant.setStoredName(name);
    if (!build.author.isEmpty())
        entrant.author = tidyName(build.author);
    if (build.interface != Interface::None)
        entrant.source.interface = build.interface;
    entrant.findings = std::move(build.findings);
    // One that the organiser may admit is tried too, so that the ruling is made on all that there is to know.
    const bool starts = std::ranges::none_of(entrant.findings, [](const Finding& finding) {
        return finding.status == Status::Rejected && finding.code != u"overrides";
    });
    if (withTrial && build.bot && starts && !entrant.source.files.empty())
        std::ranges::copy(context.rules.game->program()
                              ? refereedTrial(build.bot, entrant.source, entrant.storedName(), context)
                              : Trial(context).run(*build.bot, entrant.source),
                          std::back_inserter(entrant.findings));
    entrant.isBuilt = build.bot != nullptr;
    entrant.isChecked = true;
    return build.bot;
}

BotPointer checkEntrant(Entrant& entrant, const BuildContext& context, bool withTrial) {
    applyDeadline(entrant, context.rules.settings);
    BotPointer bot = checkLikeliestVersion(entrant, withTrial, [&](Entrant& version, bool isTried) {
        return checkSource(version, context, isTried);
    });
    std::ranges::copy(deadlineFindings(entrant, context.rules.settings),
                      std::back_inserter(entrant.findings));
    std::ranges::stable_sort(entrant.findings, std::greater{}, &Finding::status);
    return bot;
}

std::vector<BotPointer> checkAll(std::vector<Entrant>& entrants, const Rules& rules,
                                 const RunOptions& runOptions, const std::stop_token& stop,
                                 const CheckProgress& progress, bool withTrial) {
    requireEnvironment(rules);
    Builder::pruneCache();
    const bool isAllChecked = std::ranges::all_of(entrants, &Entrant::isChecked);
    std::vector<BotPointer> bots(entrants.size());
    IdleProcessPool gameProcesses;
    forEachInParallel(static_cast<int>(entrants.size()), runOptions.jobs, stop,
                      [&](int index, const std::stop_token& abort) {
                          Entrant& entrant = entrants[index];
                          BuildContext context{rules, Builder(runOptions.isolation, abort),
                                               runOptions.isDebug};
                          context.gameProcesses = rules.settings.isOn("lockstep") ? &gameProcesses : nullptr;
                          bots[index] = entrant.isChecked ? rebuild(entrant, context)
                                                          : checkEntrant(entrant, context, withTrial);
                          if (progress)
                              progress(index, entrant);
                      });
    numberNamesakes(entrants);
    if (withTrial && !isAllChecked)
        markDuplicates(entrants);
    return bots;
}

} // namespace

std::vector<BotPointer> checkEntrants(std::vector<Entrant>& entrants, const Rules& rules,
                                      const RunOptions& runOptions, const std::stop_token& stop,
                                      const CheckProgress& progress) {
    return checkAll(entrants, rules, runOptions, stop, progress, true);
}

std::vector<BotPointer> buildEntrants(std::vector<Entrant>& entrants, const Rules& rules,
                                      const RunOptions& runOptions, const std::stop_token& stop) {
    return checkAll(entrants, rules, runOptions, stop, {}, false);
}

void numberNamesakes(std::vector<Entrant>& entrants) {
    QStringList names;
    for (const Entrant& entrant : entrants) {
        if (!entrant.isSuperseded())
            names << entrant.storedName();
    }
    names = distinctNames(names);
    for (int index = 0; Entrant & entrant : entrants) {
        if (!entrant.isSuperseded())
            entrant.setStoredName(names[index++]);
    }
}

std::vector<Participant> participantsOf(const std::vector<Entrant>& entrants,
                                        const std::vector<BotPointer>& bots, const Rules& rules) {
    const bool mayReuse = rules.settings.isOn("lockstep");
    std::vector<Participant> participants;
    participants.reserve(entrants.size());
    // A voter's members have had no trial to show that they reset themselves.
    for (const Entrant& entrant : entrants)
        participants.push_back(
            {entrant.storedName(), bots[participants.size()],
             mayReuse && entrant.source.members.empty() && !entrant.hasFinding(notReusableCode)});
    return participants;
}

} // namespace ringside
