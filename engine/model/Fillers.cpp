#include "model/Fillers.h"

#include "core/Names.h"

#include <algorithm>

namespace ringside {
namespace {

/// Stored in tournament files: never change it.
constexpr QStringView fillerOrigin = u"(fills a seat)";

} // namespace

std::vector<Entrant> withFillers(const Rules& rules, std::vector<Entrant> entrants) {
    if (!rules.format->hasChallenger() || entrants.size() < 2 ||
        std::ssize(entrants) >= rules.tableSize().min)
        return entrants;
    const bool hasRandom = std::ranges::count(rules.game->builtins(), QString("random"), &Builtin::name) > 0;
    const Entrant rival = entrants[1];
    const auto [min, max] = rules.tableSize();
    while (std::ssize(entrants) < std::clamp(rules.settings.integer("table-size"), min, max)) {
        QStringList names;
        for (const Entrant& entrant : entrants)
            names << entrant.name;
        // Checked if the rival is, so that a preview of checked entrants has a schedule.
        entrants.push_back({distinctNames(names << "filler").last(), fillerOrigin.toString(),
                            hasRandom ? BotSource{Interface::Builtin, {}, "random"} : rival.source,
                            rival.isChecked, rival.isBuilt});
    }
    return entrants;
}

bool isFiller(const Entrant& entrant) {
    return entrant.origin == fillerOrigin;
}

} // namespace ringside
