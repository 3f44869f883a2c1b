#include "formats/Gauntlet.h"

#include "core/Error.h"
#include "core/Text.h"
#include "formats/GauntletPairing.h"
#include "formats/Points.h"

namespace ringside {
namespace {

std::optional<StoppingRule> stoppingRuleOf(const QString& text) {
    if (text.isEmpty())
        return std::nullopt;
    std::array<bool, 2> areNumbers{};
    const StoppingRule rule{text.section(u',', 0, 0).toDouble(areNumbers.data()),
                            text.section(u',', 1).toDouble(&areNumbers[1])};
    if (areNumbers[0] && areNumbers[1] && rule.lowerElo >= -1000 && rule.lowerElo < rule.higherElo &&
        rule.higherElo <= 1000)
        return rule;
    throw UsageError(
        Text::tr("sprt needs two Elo differences from -1000 to 1000, lower first, such as 0,20, not \"%1\".")
            .arg(text));
}

class Gauntlet : public Format {
public:
    QString name() const override { return "gauntlet"; }
    QString title() const override { return Text::tr("Gauntlet"); }
    QString description() const override {
        return Text::tr(
            "The first bot plays each of the others. Use it to test whether a new version is stronger.");
    }
    SettingSpecs settings(const Game& game) const override {
        return {SettingSpec::integer("repeats", 1, 1, 1'000'000, Text::tr("Matches per pair"),
                                     Text::tr("The maximum number of matches against each opponent.")),
                SettingSpec::words(
                    "sprt", {}, Text::tr("Stop early (SPRT)"),
                    Text::tr("For example, 0,20 stops once it is clear whether the first bot is no stronger "
                             "than an opponent, or 20 Elo stronger. Set a high number of matches."),
                    stoppingRuleOf),
                tableSizeSetting(game, 2)};
    }
    bool crownsWinner() const override { return false; }
    bool hasChallenger() const override { return true; }
    bool hasAllMeet(const PairingSetup& setup, EntrantId guest) const override {
        return setup.field.front() == guest;
    }
    QString problem(const PairingSetup& setup) const override {
        return std::ssize(setup.field) - setup.fillers < 2
                   ? Text::tr(
                         "A gauntlet needs at least two bots that can play: a challenger and an opponent.")
                   : twoEntrantsProblem(setup);
    }
    std::vector<Column> figures() const override {
        return {{"share", Text::tr("Share of points"), Column::Kind::Number},
                {"elo", Text::tr("Elo"), Column::Kind::Number},
                {"elo_margin", Text::tr("±"), Column::Kind::Number},
                {"chance_better", Text::tr("Chance stronger"), Column::Kind::Number}};
    }
    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        const std::optional<StoppingRule> rule = stoppingRuleOf(setup.settings->text("sprt"));
        return setup.revision >= 2 ? gauntletPairing(setup, rule) : pooledGauntletPairing(setup, rule);
    }
};

} // namespace

const Format& gauntlet() {
    static const Gauntlet instance;
    return instance;
}

} // namespace ringside
