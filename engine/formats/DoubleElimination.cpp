#include "formats/DoubleElimination.h"

#include "core/Text.h"
#include "formats/Elimination.h"

namespace ringside {
namespace {

class TierPairing : public EliminationPairing {
public:
    explicit TierPairing(const PairingSetup& setup) : EliminationPairing(setup, 2), m_seed(setup.seed) {}

    std::vector<ScheduledMatch> nextMatches() override {
        const std::vector<EntrantId> winners = survivors(0);
        const std::vector<EntrantId> losers = survivors(1);
        std::vector<ScheduledMatch> tables;
        if (winners.size() + losers.size() < 2)
            return tables;
        ++m_tier;
        if (m_finalists.empty() && winners.size() == 1 && losers.size() == 1)
            m_finalists = {winners.front(), losers.front()};
        if (m_finalists.empty()) {
            pairBracket(Stage::Winners, winners, tables);
            pairBracket(Stage::Losers, losers, tables);
        } else {
            tables.push_back(tableOf(Stage::Final, 0, m_finalists));
        }
        return tables;
    }

private:
    void pairBracket(Stage stage, std::vector<EntrantId> bracket, std::vector<ScheduledMatch>& tables) const {
        Random random(matchSeed(m_seed, SeedPurpose::Pairing, {0, stage, m_tier, 0}));
        std::optional<EntrantId> bye;
        if (bracket.size() % 2 == 1) {
            bye = drawBye(bracket, random);
            std::erase(bracket, *bye);
        }
        random.shuffle(bracket);
        int table = 0;
        for (std::size_t first = 0; first < bracket.size(); first += 2)
            tables.push_back(tableOf(stage, table++, {bracket[first], bracket[first + 1]}));
        if (bye)
            tables.push_back(tableOf(stage, table, {*bye}));
    }

    EntrantId drawBye(std::vector<EntrantId> candidates, Random& random) const {
        const int min =
            byesOf(std::ranges::min(candidates, {}, [this](EntrantId entrant) { return byesOf(entrant); }));
        std::erase_if(candidates, [&](EntrantId entrant) { return byesOf(entrant) > min; });
        return candidates[random.below(static_cast<int>(candidates.size()))];
    }

    Seed m_seed;
    std::vector<EntrantId> m_finalists;
};

class DoubleElimination : public EliminationFormat {
public:
    QString name() const override { return "double-elimination"; }
    QString title() const override { return Text::tr("Double elimination"); }
    QString description() const override {
        return Text::tr("Bots are paired at random in each round. A bot moves to the losers' bracket after "
                        "one loss, and is eliminated after two.");
    }
    bool gradesByTier() const override { return true; }
    SettingSpecs settings(const Game& /*game*/) const override { return EliminationPairing::settings(2); }
    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<TierPairing>(setup);
    }
};

} // namespace

const Format& doubleElimination() {
    static const DoubleElimination instance;
    return instance;
}

} // namespace ringside
