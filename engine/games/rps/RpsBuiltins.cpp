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
class Tactician : public Player {
public:
    Move decide(const Question& question) override {
        const auto& round = static_cast<const RpsQuestion&>(question);
        if (round.ownLast != Unknown && round.opponentLast != Unknown)
            m_tactic.observe(round.ownLast, round.opponentLast);
        return m_tactic.choose();
    }

private:
    Chooser m_tactic;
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
        {"cycle", Text::tr("Rock, paper, scissors, and round again"), createUnseeded<Tactician<Cycle>>},
        {"beat-last", Text::tr("Beats the opponent's last move"), createUnseeded<Tactician<BeatLast>>},
        {"frequency", Text::tr("Beats the opponent's commonest move"), createUnseeded<Tactician<Frequency>>},
        {"markov", Text::tr("Beats what usually follows the opponent's last move"),
         createUnseeded<Tactician<Markov>>},
        {"history", Text::tr("Looks for the latest rounds earlier in the match"),
         createUnseeded<Tactician<HistoryMatch>>},
        {"meta", Text::tr("Follows whichever prediction is doing best"),
         createUnseeded<Tactician<MetaPredictor>>},
    };
}

} // namespace ringside::rps
