#include "games/rps/RpsBuiltins.h"

#include "core/Text.h"
#include "games/RandomPlayer.h"
#include "games/rps/Predictors.h"

namespace ringside::rps {
namespace {

template <Hand Always>
class Constant : public Player {
public:
    Move decide(const Question& /*question*/) override { return Always; }
};

template <typename Chooser>
class StrategyPlayer : public Player {
public:
    Move decide(const Question& question) override {
        const auto& round = static_cast<const RpsQuestion&>(question);
        if (round.ownLast != Unknown && round.opponentLast != Unknown)
            m_strategy.observe(round.ownLast, round.opponentLast);
        return m_strategy.choose();
    }

private:
    Chooser m_strategy;
};

template <typename Kind>
std::unique_ptr<Player> createUnseeded(const Settings& /*settings*/, Seed /*seed*/) {
    return std::make_unique<Kind>();
}

} // namespace

std::vector<Builtin> rpsBuiltins() {
    return {
        {"rock", Text::tr("Always rock"), createUnseeded<Constant<Rock>>},
        {"paper", Text::tr("Always paper"), createUnseeded<Constant<Paper>>},
        {"scissors", Text::tr("Always scissors"), createUnseeded<Constant<Scissors>>},
        randomBuiltin(),
        {"cycle", Text::tr("Plays rock, paper and scissors in turn"), createUnseeded<StrategyPlayer<Cycle>>},
        {"beat-last", Text::tr("Beats the opponent's last move"), createUnseeded<StrategyPlayer<BeatLast>>},
        {"frequency", Text::tr("Beats the opponent's most frequent move"),
         createUnseeded<StrategyPlayer<Frequency>>},
        {"markov", Text::tr("Beats what usually follows the opponent's last move"),
         createUnseeded<StrategyPlayer<Markov>>},
        {"history", Text::tr("Predicts the opponent from earlier rounds that match the latest ones"),
         createUnseeded<StrategyPlayer<HistoryMatch>>},
        {"meta", Text::tr("Follows whichever prediction is doing best"),
         createUnseeded<StrategyPlayer<MetaPredictor>>},
    };
}

} // namespace ringside::rps
