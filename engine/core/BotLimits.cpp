#include "core/BotLimits.h"

#include "core/Text.h"

namespace ringside {

SettingSpecs BotLimits::specs() {
    constexpr qint64 hour = 3'600'000;
    return {
        SettingSpec::integer("move-time", 1000, 1, hour, Text::tr("Time for a move (ms)"),
                             Text::tr("Time spent waiting for a processor does not count.")),
        SettingSpec::integer("start-time", 10'000, 1, hour, Text::tr("Time to start (ms)"),
                             Text::tr("From starting a bot until it is ready for its first move.")),
        SettingSpec::integer("build-time", 60'000, 100, hour, Text::tr("Time to build (ms)"),
                             Text::tr("For each command of a bot's build.")),
        SettingSpec::integer("memory", 256, 8, 65'536, Text::tr("Memory (MiB)"),
                             Text::tr("Memory really used, by all of a bot's processes together.")),
    };
}

BotLimits::BotLimits(const Settings& settings)
    : moveTime(settings.integer("move-time")),
      startTime(settings.integer("start-time")),
      buildTime(settings.integer("build-time")),
      memoryBytes(settings.integer("memory") * mebibyte) {}

} // namespace ringside
