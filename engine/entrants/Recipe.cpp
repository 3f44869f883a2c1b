#include "entrants/Recipe.h"

#include "core/Text.h"
#include "entrants/LabRecipe.h"

namespace ringside {
namespace {

class BuiltinRecipe : public Recipe {
public:
    QString name() const override { return "builtin"; }

    Build build(const BotSource& source, const BuildContext& context) const override {
        return {builtinBot(context.rules.game->builtin(source.entry)), {}, {}};
    }
};

} // namespace

const std::vector<const Recipe*>& allRecipes() {
    static const BuiltinRecipe builtin;
    static const std::vector<const Recipe*> recipes{&builtin, &labRecipe()};
    return recipes;
}

Build buildBot(const BotSource& source, const BuildContext& context) {
    const auto recipe = std::ranges::find(allRecipes(), source.interface, &Recipe::name);
    if (recipe == allRecipes().end()) {
        return Build::refused({"no-bot-found", Status::Rejected,
                               Text::tr("%1 is not a bot that Ringside can run in %2.")
                                   .arg(source.entry, context.rules.game->title()),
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
