#include "formats/DoubleElimination.h"

#include "core/Text.h"
#include "formats/BestOf.h"
#include "formats/Elimination.h"

namespace ringside {
namespace {

class TierPairing : public EliminationPairing {
public:
    explicit TierPairing(const PairingSetup& setup)
        : EliminationPairing(setup, 2),
          m_seed(setup.seed),
          m_seeds(setup.isSeeded ? setup.field : std::vector<EntrantId>()) {}

    std::vector<ScheduledMatch> nextMatches() override {
        const std::vector<EntrantId> winners = survivors(0);
        const std::vector<EntrantId> losers = survivors(1);
        std::vector<ScheduledMatch> tables;
        if (winners.size() + losers.size() < 2)
            return tables;
        ++m_tier;
        if (m_finalists.empty() && winners.size() == 1 && losers.size() == 1)
            m_finalists = {winners.front(), losers.front()};
        if (m_tier == 1 && !m_seeds.empty()) {
            pairSeeds(tables);
        } else if (m_finalists.empty()) {
            pairBracket(Section::Winners, winners, tables);
            pairBracket(Section::Losers, losers, tables);
        } else {
            tables.push_back(tableOf(Section::Final, 0, m_finalists));
        }
        return tables;
    }

private:
    /// The best meets the worst, or has the bye.
    void pairSeeds(std::vector<ScheduledMatch>& tables) const {
        const int byes = static_cast<int>(m_seeds.size() % 2);
        const int pairs = static_cast<int>(m_seeds.size() / 2);
        for (int table = 0; table < pairs; ++table)
            tables.push_back(
                tableOf(Section::Winners, table, {m_seeds[byes + table], m_seeds.rbegin()[table]}));
        if (byes > 0)
            tables.push_back(tableOf(Section::Winners, pairs, {m_seeds.front()}));
    }

    void pairBracket(Section section, std::vector<EntrantId> bracket,
                     std::vector<ScheduledMatch>& tables) const {
        Random random(matchSeed(m_seed, SeedPurpose::Pairing, {0, section, m_tier, 0}));
        std::optional<EntrantId> bye;
        if (bracket.size() % 2 == 1) {
            bye = drawBye(bracket, random);
            std::erase(bracket, *bye);
        }
        random.shuffle(bracket);
        int table = 0;
        for (std::size_t first = 0; first < bracket.size(); first += 2)
            tables.push_back(tableOf(section, table++, {bracket[first], bracket[first + 1]}));
        if (bye)
            tables.push_back(tableOf(section, table, {*bye}));
    }

    EntrantId drawBye(std::vector<EntrantId> candidates, Random& random) const {
        const int min =
            byesOf(std::ranges::min(candidates, {}, [this](EntrantId entrant) { return byesOf(entrant); }));
        std::erase_if(candidates, [&](EntrantId entrant) { return byesOf(entrant) > min; });
        return candidates[random.below(static_cast<int>(candidates.size()))];
    }

    Seed m_seed;
    /// Best first, after an earlier stage.
    std::vector<EntrantId> m_seeds;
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
        return playedAsSeries(std::make_unique<TierPairing>(setup), setup);
    }
};

} // namespace

const Format& doubleElimination() {
    static const DoubleElimination instance;
    return instance;
}

} // namespace ringside
