#include "run/odds/MatchCost.h"

namespace ringside {
namespace {

using std::chrono::microseconds;

// Measured on a small virtual machine.
constexpr microseconds builtinMoveCost{1};
constexpr microseconds roundTripCost{25};
constexpr microseconds processCost{2000};
constexpr microseconds sandboxCost{12'000};
constexpr microseconds refereeCost{50'000};

microseconds seatCost(const Bot& bot, qint64 moves, bool hasIdleProcess) {
    if (bot.isBuiltIn())
        return moves * builtinMoveCost;
    // What a runtime is allowed is about ten times what it takes.
    const microseconds startUp = bot.program() ? microseconds(bot.program()->startUp) / 10 : microseconds();
    if (bot.readsFiles())
        return sandboxCost + moves * (processCost + startUp);
    if (hasIdleProcess && bot.program()->forks)
        return moves * roundTripCost + processCost;
    return moves * roundTripCost + (hasIdleProcess ? microseconds() : sandboxCost + startUp);
}

} // namespace

microseconds estimateMatchCost(const std::deque<ScheduledMatch>& tables, const MatchRunner& matchRunner,
                               const std::vector<BotPointer>& bots, const std::stop_token& stop) {
    const qint64 trials = std::min<qint64>(std::ssize(tables), 4);
    microseconds cost{};
    for (qint64 trial = 0; trial < trials; ++trial) {
        const ScheduledMatch& table = tables[tables.size() * trial / trials];
        for (const Playthrough& playthrough : matchRunner.play(table, stop).playthroughs) {
            const qint64 moves = std::ssize(playthrough.log.moves) + std::ssize(playthrough.exchange);
            cost += playthrough.exchange.empty() ? microseconds() : refereeCost;
            for (const EntrantId entrant : table.entrants)
                cost += seatCost(*bots[entrant], 1 + moves / std::ssize(table.entrants),
                                 matchRunner.hasIdleProcess(entrant));
        }
    }
    return cost / std::max<qint64>(trials, 1);
}

} // namespace ringside
