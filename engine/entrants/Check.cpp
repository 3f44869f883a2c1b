#include "entrants/Check.h"

#include "core/Error.h"
#include "core/Text.h"
#include "entrants/Discovery.h"
#include "entrants/Manifest.h"
#include "entrants/Trial.h"

namespace ringside {
namespace {

BotPointer checkEntrant(Entrant& entrant, const BuildContext& context, bool withTrial) {
    if (entrant.isChecked && !entrant.isBuilt)
        return nullptr;
    Build build = buildBot(entrant.source, context);
    if (!entrant.isChecked) {
        if (const QString name = tidyName(build.name);
            !name.isEmpty() && Manifest(entrant.source.files).name.isEmpty())
            entrant.name = name;
        if (!build.interface.isEmpty())
            entrant.source.interface = build.interface;
        entrant.findings = std::move(build.findings);
        if (withTrial && build.bot &&
            (*std::ranges::find(allRecipes(), entrant.source.interface, &Recipe::name))->hasTrial()) {
            if (const std::optional<Finding> failure = Trial(context).run(*build.bot))
                entrant.findings.push_back(*failure);
        }
        entrant.isBuilt = build.bot != nullptr;
        entrant.isChecked = true;
    } else if (!build.bot) {
        throw Error(
            Text::tr(
                "%1 was built when it entered, and cannot be built now. It has lost nothing by this.\n%2")
                .arg(entrant.name, build.findings.front().detail));
    }
    return build.bot;
}

std::vector<BotPointer> checkAll(std::vector<Entrant>& entrants, const Rules& rules, const Machine& machine,
                                 const std::stop_token& stop, const CheckProgress& progress, bool withTrial) {
    Workshop::pruneCache();
    std::vector<BotPointer> bots(entrants.size());
    forEachInParallel(
        static_cast<int>(entrants.size()), machine.jobs, stop, [&](int index, const std::stop_token& abort) {
            bots[index] = checkEntrant(
                entrants[index], {rules, Workshop(machine.isolation, abort), machine.isDebug}, withTrial);
            if (progress)
                progress(index, entrants[index]);
        });
    tellApart(entrants);
    return bots;
}

} // namespace

std::vector<BotPointer> checkEntrants(std::vector<Entrant>& entrants, const Rules& rules,
                                      const Machine& machine, const std::stop_token& stop,
                                      const CheckProgress& progress) {
    return checkAll(entrants, rules, machine, stop, progress, true);
}

std::vector<BotPointer> buildEntrants(std::vector<Entrant>& entrants, const Rules& rules,
                                      const Machine& machine, const std::stop_token& stop) {
    return checkAll(entrants, rules, machine, stop, {}, false);
}

void tellApart(std::vector<Entrant>& entrants) {
    QStringList names;
    for (const Entrant& entrant : entrants)
        names << entrant.name;
    names = distinctNames(names);
    for (int index = 0; Entrant & entrant : entrants)
        entrant.name = names[index++];
}

} // namespace ringside
