#include "core/BotLimits.h"

#include "core/Text.h"

namespace ringside {

SettingSpecs BotLimits::specs() {
    constexpr qint64 hour = 3'600'000;
    return {
        SettingSpec::integer(
            "move-time", 1000, 1, hour, Text::tr("Time limit per move (ms)"),
            Text::tr(
                "A bot that takes longer forfeits the match. Time spent waiting for a CPU does not count.")),
        SettingSpec::integer("match-time", 0, 0, 24 * hour, Text::tr("Time limit per match (ms)"),
                             Text::tr("The total for all of a bot's moves in one match. 0 = no limit.")),
        SettingSpec::integer("start-time", 10'000, 1, hour, Text::tr("Startup time limit (ms)"),
                             Text::tr("How long a bot can take to get ready for its first move.")),
        SettingSpec::integer("build-time", 60'000, 100, hour, Text::tr("Build time limit (ms)"),
                             Text::tr("How long each command that builds a bot can take.")),
        SettingSpec::integer(
            "memory", 256, 8, 65'536, Text::tr("Memory limit (MiB)"),
            Text::tr("A bot that uses more, in all its processes together, forfeits the match.")),
    };
}

BotLimits::BotLimits(const Settings& settings)
    : moveTime(settings.integer("move-time")),
      matchTime(settings.integer("match-time")),
      startTime(settings.integer("start-time")),
      buildTime(settings.integer("build-time")),
      memoryBytes(settings.integer("memory") * mebibyte) {}

} // namespace ringside
