#include "entrants/Recipe.h"

#include "bots/Voter.h"
#include "core/Error.h"
#include "core/Text.h"
#include "entrants/Discovery.h"
#include "entrants/HighLowRecipe.h"
#include "entrants/LabRecipe.h"
#include "entrants/Manifest.h"
#include "entrants/ProgramRecipe.h"
#include "entrants/RoshamboRecipe.h"

#include <ranges>

namespace ringside {
namespace {

class BuiltinRecipe : public Recipe {
public:
    QString name() const override { return "builtin"; }

    Build build(const BotSource& source, const BuildContext& context) const override {
        return {builtinBot(source.entry, *context.rules.game), {}, {}};
    }
};

class VoterRecipe : public Recipe {
public:
    QString name() const override { return "voter"; }

    Build build(const BotSource& source, const BuildContext& context) const override {
        Build voter;
        std::vector<VoterMember> members;
        QStringList names;
        for (const BotSource& memberSource : source.members) {
            Build member = buildBot(memberSource, context);
            names << (member.name.isEmpty() ? memberSource.memberName : tidyName(member.name));
            for (Finding& finding : member.findings) {
                finding.detail = Text::tr("Its member %1: %2").arg(names.last(), finding.detail);
                voter.findings.push_back(std::move(finding));
            }
            if (member.bot)
                members.push_back({names.last(), member.bot});
        }
        if (source.members.size() != voterMembers)
            return Build::refused(
                {"no-bot-found", Status::Rejected, Text::tr("A voter needs three bots."), {}});
        voter.name = voterName(names);
        voter.bot = members.size() == voterMembers ? voterBot(std::move(members)) : nullptr;
        return voter;
    }
};

QString otherGameHint(const BotSource& source) {
    for (const Game* game : allGames()) {
        const auto isForGame = [&](const BotFile& file) {
            return labRecipe().recognises(file, *game) || highLowRecipe().recognises(file, *game);
        };
        if (std::ranges::any_of(source.files, isForGame))
            return u' ' + Text::tr("It looks like one for %1: choose that game.").arg(game->title());
    }
    return {};
}

Finding noBotFinding(const BotSource& source, const Game& game) {
    if (!source.leftOut.isEmpty())
        return {"unreadable", Status::Rejected, source.leftOut.trimmed()};
    QStringList files;
    for (const BotFile& file : source.files | std::views::take(10))
        files << file.path;
    QString detail = Text::tr("%1 is not a bot that Ringside can run in %2.").arg(source.entry, game.title());
    if (source.entry.isEmpty())
        detail = files.isEmpty() ? Text::tr("It holds no files.")
                                 : Text::tr("No bot for %1 was found among its files: %2.")
                                       .arg(game.title(), files.join(", "));
    return {"no-bot-found", Status::Rejected, detail + otherGameHint(source), source.entry};
}

Build buildByRecipe(const BotSource& source, const BuildContext& context) {
    const auto recipe = std::ranges::find(allRecipes(), source.interface, &Recipe::name);
    if (recipe == allRecipes().end())
        return Build::refused(noBotFinding(source, *context.rules.game));
    try {
        if (context.rules.game->isRefereed() && source.interface != untriedInterface &&
            source.interface != u"line")
            return Build::refused({"no-bot-found", Status::Rejected,
                                   Text::tr("Only a whole program can play under a referee.")});
        if (source.interface == roshamboRecipe().name() &&
            !context.rules.settings.values().contains("rounds"))
            return Build::refused(noBotFinding(source, *context.rules.game));
        Build build = (*recipe)->build(source, context);
        if (!source.leftOut.isEmpty())
            build.findings.push_back(
                {"left-out", Status::Warning,
                 Text::tr("Not all that was handed in could be taken.") + u'\n' + source.leftOut.trimmed()});
        return build;
    } catch (const MissingToolchain& missing) {
        return Build::refused({missingToolchainCode,
                               Status::Rejected,
                               Text::tr("This bot needs %1, which is not installed. Install the package %2.")
                                   .arg(missing.program, missing.package),
                               {}});
    }
}

} // namespace

const std::vector<const Recipe*>& allRecipes() {
    static const BuiltinRecipe builtin;
    static const VoterRecipe voter;
    static const std::vector<const Recipe*> recipes = [] {
        std::vector<const Recipe*> all{&builtin, &voter, &labRecipe(), &highLowRecipe(), &roshamboRecipe()};
        std::ranges::copy(programRecipes(), std::back_inserter(all));
        return all;
    }();
    return recipes;
}

Build buildBot(BotSource source, const BuildContext& context) {
    std::optional<Manifest> manifest;
    try {
        manifest.emplace(source.files);
    } catch (const Error& error) {
        return Build::refused({"build-failed", Status::Rejected, error.message(), manifestName});
    }
    if (!manifest->interface.isEmpty())
        source.interface = manifest->interface;
    else if (!manifest->run.isEmpty() && source.interface != u"file" && source.interface != u"line")
        source.interface = untriedInterface;
    Build build = buildByRecipe(source, context);
    build.name = manifest->name.isEmpty() ? build.name : manifest->name;
    build.author = manifest->author;
    build.interface = build.interface.isEmpty() ? source.interface : build.interface;
    return build;
}

} // namespace ringside
