#include "games/sevens/SevensGame.h"

#include "core/Text.h"
#include "games/sevens/SevensBuiltins.h"
#include "games/sevens/SevensTranscript.h"

namespace ringside::sevens {
namespace {

class SevensGame : public Game {
public:
    QString name() const override { return "sevens"; }
    Message deferredTitle() const override { return Text::deferred("Sevens"); }
    QString description() const override {
        return Text::tr("A card game for 3 to 7 players, who build up each suit from its seven. The first to "
                        "play all their cards wins.");
    }
    QString rulesInBrief(const Settings& /*settings*/) const override {
        return Text::tr("In turn, each plays a seven, or the next card up or down in a suit on the table, "
                        "and passes only if there is none. The first with no cards wins.");
    }

    SeatRange seats() const override { return {3, 7}; }
    QString defaultFormat() const override { return "ladder"; }
    bool speaks(Protocol protocol) const override {
        return protocol == Protocol::Line || protocol == Protocol::File;
    }

    SettingSpecs settings() const override {
        return {SettingSpec::choice(
            "opening",
            {{"7D", Text::tr("Seven of diamonds")},
             {"7C", Text::tr("Seven of clubs")},
             {"7H", Text::tr("Seven of hearts")},
             {"7S", Text::tr("Seven of spades")},
             {"any", Text::tr("Any seven")}},
            Text::tr("Opening card"),
            Text::tr(
                "The player who holds this card starts with it. With any seven, the first seat starts."))};
    }

    std::vector<Builtin> builtins() const override { return sevensBuiltins(); }
    QStringList calledNames() const override { return {"move"}; }

    Keyword moveKeyword(Move move) const override {
        return {cardName(move), move == pass ? Text::tr("Pass") : cardName(move)};
    }
    QString usualSpelling(QString answer) const override {
        return answer.replace("10", "T").simplified().remove(u' ');
    }
    Message turnName(int number) const override { return Text::deferred("turn %1").arg(number); }

    std::unique_ptr<Referee> start(const MatchSetup& setup) const override {
        return std::make_unique<SevensReferee>(setup);
    }

    std::unique_ptr<Transcript> transcript(const MatchSetup& setup, QStringList names) const override {
        return std::make_unique<SevensTranscript>(setup, names);
    }
};

} // namespace

const Game& game() {
    static const auto instance = std::make_shared<const SevensGame>();
    return *instance;
}

} // namespace ringside::sevens
