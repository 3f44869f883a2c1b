#include "model/Rules.h"

#include "core/Text.h"
#include "model/CourseSettings.h"
#include "platform/SandboxOptions.h"

namespace ringside {

std::vector<SettingGroup> Rules::settingGroups(const Game& game, const Format& format) {
    SettingSpecs forBots = BotLimits::specs();
    forBots.push_back(
        SettingSpec::choice("admit", {"passed", "all"}, Text::tr("Who plays"),
                            Text::tr("passed: rejected entrants are left out. all: every entrant "
                                     "that builds plays.")));
    forBots.push_back(SettingSpec::onOff(
        "lockstep", true, Text::tr("Many matches in a process"),
        Text::tr("For the bots that suit it. It is far quicker, and changes no honest bot's result.")));
    return {{game.title(), game.settings()},
            {format.title(), format.settings(game)},
            {Text::tr("Course"), courseSettings()},
            {Text::tr("Rubric"), rubricSettings()},
            {Text::tr("Bots"), forBots}};
}

Rules::Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed)
    : game(&game), format(&format), seed(seed) {
    SettingSpecs specs;
    for (const SettingGroup& group : settingGroups(game, format))
        specs.insert(specs.end(), group.specs.begin(), group.specs.end());
    settings = Settings(specs, values);
}

Rules Rules::with(const SettingValues& changed) const {
    SettingValues all = changed;
    all.insert(settings.values().begin(), settings.values().end());
    Rules other(*game, *format, all, seed);
    other.revision = revision;
    other.referee = referee;
    return other;
}

SeatRange Rules::tableSize() const {
    const auto [min, max] = seats();
    return {(min + copies() - 1) / copies(), max / copies()};
}

MatchSetup Rules::setupFor(const Slot& slot, const std::vector<SeatResult>& seats, int playthrough) const {
    MatchSetup setup{&settings, {}, matchSeed(seed, SeedPurpose::Deal, slot, playthrough), {}};
    for (const SeatResult& seat : seats) {
        if (seat.lateAfter)
            setup.lateSeats.push_back(*seat.lateAfter);
        else
            setup.entrants.push_back(seat.entrant);
    }
    return setup;
}

MatchSetup Rules::setupFor(const MatchRecord& record, int playthrough) const {
    return setupFor(record.result.slot, record.result.seats, playthrough);
}

} // namespace ringside
