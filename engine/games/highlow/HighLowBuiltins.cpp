#include "games/highlow/HighLowBuiltins.h"

#include "core/Text.h"
#include "games/RandomPlayer.h"
#include "games/highlow/HighLowReferee.h"

namespace ringside::highlow {
namespace {

struct Costs {
    int play = 0;
    int pass = 0;
};

using Willingness = bool (*)(const HighLowQuestion&, const Costs&);

/// How many numbers are better than this one, on its own side.
int distanceFromEnd(const HighLowQuestion& question) {
    return std::min(question.number - 1, highestNumber - question.number);
}

bool alwaysPlays(const HighLowQuestion& /*question*/, const Costs& /*costs*/) {
    return true;
}

bool neverPlays(const HighLowQuestion& /*question*/, const Costs& /*costs*/) {
    return false;
}

bool playsExtremes(const HighLowQuestion& question, const Costs& /*costs*/) {
    return distanceFromEnd(question) < 15;
}

/// Needs someone else's money in the budget, and a better number the more rivals there may be.
bool playsByPosition(const HighLowQuestion& question, const Costs& /*costs*/) {
    const int rivals = question.playing + question.after / 3;
    return rivals > 0 && distanceFromEnd(question) < 60 / (rivals + 1);
}

/// Supposes that the others play the outer sixth of the numbers at each end.
bool playsForGain(const HighLowQuestion& question, const Costs& costs) {
    constexpr double joining = 1.0 / 3;
    const double better = distanceFromEnd(question) / static_cast<double>(highestNumber);
    const double beatenByPlayer = std::min(better / joining, 0.5);
    double chance = 1;
    for (int rival = 0; rival < question.playing + question.after; ++rival)
        chance *= 1 - beatenByPlayer * (rival < question.playing ? 1 : joining);
    const double players = 1 + question.playing + question.after * joining;
    const double budget =
        players * costs.play + (question.before + 1 + question.after - players) * costs.pass;
    return chance * budget / 2 - costs.play > -costs.pass;
}

class RulePlayer : public Player {
public:
    /// Without a `side`, it takes the one that its number is on.
    RulePlayer(Willingness plays, std::optional<HighLowMove> side, Costs costs)
        : m_plays(plays), m_side(side), m_costs(costs) {}

    Move decide(const Question& asked) override {
        const auto& question = static_cast<const HighLowQuestion&>(asked);
        if (question.isChoosing)
            return m_side.value_or(question.number > highestNumber / 2 ? High : Low);
        return m_plays(question, m_costs) ? Yes : No;
    }

private:
    Willingness m_plays;
    std::optional<HighLowMove> m_side;
    Costs m_costs;
};

Builtin ruleBuiltin(const QString& name, const QString& description, Willingness plays,
                    std::optional<HighLowMove> side = {}) {
    return {name, description, [plays, side](const Settings& settings, Seed /*seed*/) {
                return std::make_unique<RulePlayer>(
                    plays, side, Costs{settings.integer("play-cost"), settings.integer("pass-cost")});
            }};
}

} // namespace

std::vector<Builtin> highLowBuiltins() {
    return {
        ruleBuiltin("always-high", Text::tr("Always plays, and chooses high"), alwaysPlays, High),
        ruleBuiltin("always-low", Text::tr("Always plays, and chooses low"), alwaysPlays, Low),
        ruleBuiltin("never", Text::tr("Never plays"), neverPlays),
        randomBuiltin(),
        ruleBuiltin("threshold", Text::tr("Plays 15 or less, and 86 or more"), playsExtremes),
        ruleBuiltin("position",
                    Text::tr("Decides from its number, how many are playing and how many have yet to decide"),
                    playsByPosition),
        ruleBuiltin("expected", Text::tr("Plays when its expected gain beats passing"), playsForGain),
    };
}

} // namespace ringside::highlow
