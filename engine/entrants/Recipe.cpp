#include "entrants/Recipe.h"

#include "bots/Voter.h"
#include "core/Text.h"
#include "entrants/Discovery.h"
#include "entrants/HighLowRecipe.h"
#include "entrants/LabRecipe.h"
#include "entrants/ProgramRecipe.h"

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
        if (source.entryFile() && std::ranges::any_of(allRecipes(), [&](const Recipe* recipe) {
                return recipe->recognises(*source.entryFile(), *game);
            }))
            return u' ' + Text::tr("It looks like one for %1: choose that game.").arg(game->title());
    }
    return {};
}

} // namespace

const std::vector<const Recipe*>& allRecipes() {
    static const BuiltinRecipe builtin;
    static const VoterRecipe voter;
    static const std::vector<const Recipe*> recipes = [] {
        std::vector<const Recipe*> all{&builtin, &voter, &labRecipe(), &highLowRecipe()};
        std::ranges::copy(programRecipes(), std::back_inserter(all));
        return all;
    }();
    return recipes;
}

Build buildBot(const BotSource& source, const BuildContext& context) {
    const auto recipe = std::ranges::find(allRecipes(), source.interface, &Recipe::name);
    if (recipe == allRecipes().end()) {
        return Build::refused({"no-bot-found", Status::Rejected,
                               Text::tr("%1 is not a bot that Ringside can run in %2.")
                                       .arg(source.entry, context.rules.game->title()) +
                                   otherGameHint(source),
                               source.entry});
    }
    try {
        return (*recipe)->build(source, context);
    } catch (const MissingToolchain& missing) {
        return Build::refused({missingToolchainCode,
                               Status::Rejected,
                               Text::tr("This bot needs %1, which is not installed. Install the package %2.")
                                   .arg(missing.program, missing.package),
                               {}});
    }
}

} // namespace ringside
