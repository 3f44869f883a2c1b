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

QString BotUsage::against(const BotLimits& limits) const {
    if (peakBytes == 0)
        return {};
    const auto text = [](std::chrono::duration<double, std::milli> time) {
        return QString::number(time.count(), 'f', time.count() < 10 ? 1 : 0);
    };
    QStringList parts{Text::tr("Slowest move: %1 ms of %2.")
                          .arg(text(slowestMove), QString::number(limits.moveTime.count()))};
    if (limits.matchTime.count() > 0)
        parts << Text::tr("All moves: %1 ms of %2.")
                     .arg(text(allMoves), QString::number(limits.matchTime.count()));
    parts << Text::tr("Memory: %1 MiB of %2.")
                 .arg((peakBytes + mebibyte - 1) / mebibyte)
                 .arg(limits.memoryBytes / mebibyte);
    if (2 * slowestMove > limits.moveTime ||
        (limits.matchTime.count() > 0 && 2 * allMoves > limits.matchTime) ||
        2 * peakBytes > limits.memoryBytes)
        parts << Text::tr(
            "That is more than half of a limit, so another match or a slower computer may exceed it.");
    return parts.join(u' ');
}

} // namespace ringside
