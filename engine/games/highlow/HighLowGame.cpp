#include "games/highlow/HighLowGame.h"

#include "core/Text.h"
#include "games/highlow/HighLowBuiltins.h"
#include "games/highlow/HighLowTranscript.h"
#include "games/highlow/LateJoins.h"

namespace ringside::highlow {
namespace {

constexpr int maxSeats = 200;
/// A replay holds 16 bytes for each of these.
constexpr qint64 maxSeatGames = 50'000'000;

class HighLowGame : public Game {
public:
    QString name() const override { return "highlow"; }
    Message deferredTitle() const override { return Text::deferred("High/Low"); }
    QString description() const override {
        return Text::tr("A betting game. Each player gets a number, and can pay to bet that it is the "
                        "highest or lowest. The winners split the pot.");
    }
    QString rulesInBrief(const Settings& settings) const override {
        return Text::tr("Each gets a secret number from 1 to 100, and pays %1 to play or %2 to pass. Those "
                        "who play choose high or low. The highest of the high and the lowest of the low each "
                        "win half the pot. A player with less than 0 is out.")
            .arg(settings.text("play-cost"), settings.text("pass-cost"));
    }

    SeatRange seats() const override { return {2, maxSeats}; }
    QString defaultFormat() const override { return "table"; }

    SettingSpecs settings() const override {
        constexpr qint64 million = 1'000'000;
        return {
            SettingSpec::integer("games", 100, 1, 10 * million, Text::tr("Games per match"),
                                 Text::tr("In each game, every player gets a new number.")),
            joinsSetting(),
            SettingSpec::integer("copies", 1, 1, maxSeats, Text::tr("Copies of each bot"),
                                 Text::tr("How many seats each bot takes. Each copy plays independently.")),
            SettingSpec::integer(
                "start-score", 80, 0, million * million, Text::tr("Starting score"),
                Text::tr("The points that each player starts with. A player is eliminated below 0.")),
            SettingSpec::integer("play-cost", 10, 0, million, Text::tr("Cost of playing"),
                                 Text::tr("The points that a player pays into the pot.")),
            SettingSpec::integer("pass-cost", 1, 0, million, Text::tr("Cost of passing"),
                                 Text::tr("The points that a player pays into the pot.")),
        };
    }

    int copies(const Settings& settings) const override { return settings.integer("copies"); }
    bool takesLatecomers() const override { return true; }

    QString seatingProblem(const Settings& settings, int entered, int seats) const override {
        if (settings.largeInteger("games") * seats > maxSeatGames) {
            return Text::tr("With %1 players, a match can have at most %2 games.")
                .arg(seats)
                .arg(maxSeatGames / seats);
        }
        return joinsProblem(settings, entered, seats);
    }

    std::vector<Builtin> builtins() const override { return highLowBuiltins(); }
    QStringList calledNames() const override { return {"play", "choose"}; }

    Keyword moveKeyword(Move move) const override {
        switch (move) {
        case No:
            return {"no", Text::tr("Pass")};
        case Yes:
            return {"yes", Text::tr("Play")};
        case Low:
            return {"low", Text::tr("Low")};
        default:
            return {"high", Text::tr("High")};
        }
    }

    Message turnName(int number) const override { return Text::deferred("game %1").arg(number); }

    std::unique_ptr<Referee> start(const MatchSetup& setup) const override {
        return std::make_unique<HighLowReferee>(setup);
    }

    std::unique_ptr<Transcript> transcript(const MatchSetup& setup, QStringList names) const override {
        return std::make_unique<HighLowTranscript>(setup, names);
    }
};

} // namespace

const Game& game() {
    static const auto instance = std::make_shared<const HighLowGame>();
    return *instance;
}

} // namespace ringside::highlow
