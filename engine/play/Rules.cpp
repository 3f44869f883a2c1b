#include "play/Rules.h"

#include "core/Text.h"
#include "sandbox/Limits.h"

namespace ringside {

std::vector<SettingGroup> Rules::settingGroups(const Game& game, const Format& format) {
    SettingSpecs forBots = Limits::specs();
    forBots.push_back(
        SettingSpec::choice("admit", {"passed", "all"}, Text::tr("Who plays"),
                            Text::tr("passed: rejected entrants are left out. all: every entrant "
                                     "that builds plays.")));
    return {{game.title(), game.settings()},
            {format.title(), format.settings(game)},
            {Text::tr("Bots"), forBots}};
}

Rules::Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed)
    : game(&game), format(&format), seed(seed) {
    SettingSpecs specs;
    for (const SettingGroup& group : settingGroups(game, format))
        specs.insert(specs.end(), group.specs.begin(), group.specs.end());
    settings = Settings(specs, values);
}

MatchSetup Rules::setupFor(const Slot& slot, int seats, int attempt) const {
    return {&settings, seats, tableSeed(seed, Chance::Deal, slot, attempt)};
}

MatchSetup Rules::setupFor(const MatchRecord& record, int attempt) const {
    return setupFor(record.result.slot, static_cast<int>(record.result.seats.size()), attempt);
}

} // namespace ringside
