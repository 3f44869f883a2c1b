#include "games/rps/RpsGame.h"

#include "core/Text.h"
#include "games/rps/RpsBuiltins.h"
#include "games/rps/RpsTranscript.h"

#include <limits>

namespace ringside::rps {
namespace {

class RpsGame : public Game {
public:
    QString name() const override { return "rps"; }
    Message deferredTitle() const override { return Text::deferred("Rock-paper-scissors"); }
    QString description() const override {
        return Text::tr("Two bots choose at the same time, for many rounds. Each tie doubles the points for "
                        "the next round.");
    }
    QString rulesInBrief(const Settings& settings) const override {
        return Text::tr("Rock beats scissors, scissors beat paper, and paper beats rock.") + u' ' +
               (settings.isOn("doubling")
                    ? Text::tr("A round is worth 1 point, but each tie doubles the stake, so a run of ties "
                               "can make one round worth thousands.")
                    : Text::tr("Each round is worth 1 point."));
    }

    SeatRange seats() const override { return {2, 2}; }
    QString defaultFormat() const override { return "double-elimination"; }

    SettingSpecs settings() const override {
        return {
            SettingSpec::integer("rounds", 50, 1, 100'000, Text::tr("Rounds per match"),
                                 Text::tr("How many rounds one match lasts.")),
            SettingSpec::onOff(
                "doubling", true, Text::tr("A tie doubles the stake"),
                Text::tr(
                    "The stake is the points for winning a round. When off, every round is worth 1 point.")),
            SettingSpec::integer("draw-margin", 0, 0, std::numeric_limits<Score>::max(),
                                 Text::tr("Draw margin"),
                                 Text::tr("A match whose scores differ by at most this much is a draw.")),
        };
    }

    std::vector<Preset> presets() const override {
        return {{{"roshambo", Text::tr("RoShamBo competition")},
                 {{"rounds", "1000"}, {"doubling", "off"}, {"draw-margin", "50"}}}};
    }

    std::vector<Builtin> builtins() const override { return rpsBuiltins(); }
    QStringList calledNames() const override { return {"move"}; }

    QStringList historyProbes() const override { return {"rock", "paper", "scissors", "cycle", "random"}; }

    Keyword moveKeyword(Move move) const override {
        switch (move) {
        case Rock:
            return {"rock", Text::tr("Rock")};
        case Paper:
            return {"paper", Text::tr("Paper")};
        case Scissors:
            return {"scissors", Text::tr("Scissors")};
        default:
            return {"unknown", Text::tr("Unknown")};
        }
    }

    Message turnName(int number) const override { return Text::deferred("round %1").arg(number); }

    std::unique_ptr<Referee> start(const MatchSetup& setup) const override {
        return std::make_unique<RpsReferee>(*setup.settings);
    }

    std::unique_ptr<Transcript> transcript(const MatchSetup& setup, QStringList names) const override {
        return std::make_unique<RpsTranscript>(*setup.settings, names);
    }
};

} // namespace

const Game& game() {
    static const auto instance = std::make_shared<const RpsGame>();
    return *instance;
}

} // namespace ringside::rps
