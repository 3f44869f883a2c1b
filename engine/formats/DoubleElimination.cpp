#include "formats/DoubleElimination.h"

#include "core/Text.h"

#include <algorithm>
#include <limits>
#include <map>

namespace ringside {
namespace {

class TierPairing : public Pairing {
public:
    explicit TierPairing(const PairingSetup& setup)
        : m_seed(setup.seed),
          m_replays(setup.settings->integer("replays")),
          m_finalReset(setup.settings->isOn("final-reset")) {
        for (const EntrantId entrant : setup.field)
            m_runs[entrant] = {};
    }

    std::vector<Table> nextTables() override {
        const std::vector<EntrantId> winners = survivors(0);
        const std::vector<EntrantId> losers = survivors(1);
        std::vector<Table> tables;
        if (winners.size() + losers.size() < 2)
            return tables;
        ++m_tier;
        if (m_finalists.empty() && winners.size() == 1 && losers.size() == 1)
            m_finalists = {winners.front(), losers.front()};
        if (m_finalists.empty()) {
            pairBracket(Stage::Winners, winners, tables);
            pairBracket(Stage::Losers, losers, tables);
        } else {
            tables.push_back({{0, Stage::Final, m_tier, 0}, m_finalists, false, m_replays});
        }
        return tables;
    }

    void record(const MatchResult& result) override {
        if (result.isBye()) {
            ++m_runs.at(result.seats.front().entrant).byes;
            return;
        }
        const bool isFinal = result.slot.stage == Stage::Final;
        Run& loser = m_runs.at(result.seats[1 - result.winner().value()].entrant);
        if (++loser.losses == 2 || (isFinal && !m_finalReset)) {
            loser.lastTier = result.slot.round;
            m_isDecided = isFinal;
        } else if (isFinal) {
            m_wasReset = true;
        }
    }

    std::vector<Place> places() const override {
        std::vector<Place> places;
        places.reserve(m_runs.size());
        for (const auto& [entrant, run] : m_runs)
            places.push_back({entrant, 1, noteOn(run)});
        rankPlaces(places, [this](EntrantId entrant) {
            const Run& run = m_runs.at(entrant);
            return std::pair(run.lastTier, run.isIn() ? -run.losses : 0);
        });
        return places;
    }

    qint64 expectedMatches() const override {
        return 2 * static_cast<qint64>(m_runs.size()) - 2 + (m_wasReset ? 1 : 0);
    }

private:
    /// One entrant's way through the brackets.
    struct Run {
        static constexpr int stillIn = std::numeric_limits<int>::max();

        int losses = 0;
        int byes = 0;
        int lastTier = stillIn;

        bool isIn() const { return lastTier == stillIn; }
    };

    std::vector<EntrantId> survivors(int losses) const {
        std::vector<EntrantId> entrants;
        for (const auto& [entrant, run] : m_runs) {
            if (run.isIn() && run.losses == losses)
                entrants.push_back(entrant);
        }
        return entrants;
    }

    void pairBracket(Stage stage, std::vector<EntrantId> bracket, std::vector<Table>& tables) const {
        Random random(tableSeed(m_seed, Chance::Pairing, {0, stage, m_tier, 0}));
        std::optional<EntrantId> bye;
        if (bracket.size() % 2 == 1) {
            bye = drawBye(bracket, random);
            std::erase(bracket, *bye);
        }
        random.shuffle(bracket);
        int table = 0;
        for (std::size_t first = 0; first < bracket.size(); first += 2)
            tables.push_back(
                {{0, stage, m_tier, table++}, {bracket[first], bracket[first + 1]}, false, m_replays});
        if (bye)
            tables.push_back({{0, stage, m_tier, table}, {*bye}, true, std::nullopt});
    }

    EntrantId drawBye(std::vector<EntrantId> candidates, Random& random) const {
        const auto byesOf = [this](EntrantId entrant) { return m_runs.at(entrant).byes; };
        const int fewest = byesOf(std::ranges::min(candidates, {}, byesOf));
        std::erase_if(candidates, [&](EntrantId entrant) { return byesOf(entrant) > fewest; });
        return candidates[random.below(static_cast<int>(candidates.size()))];
    }

    Term noteOn(const Run& run) const {
        if (run.isIn() && m_isDecided)
            return {"champion", Text::tr("Champion")};
        if (run.isIn())
            return run.losses == 0 ? Term{"unbeaten", Text::tr("Unbeaten")}
                                   : Term{"one loss", Text::tr("One loss")};
        if (m_isDecided && run.lastTier == m_tier)
            return {"finalist", Text::tr("Finalist")};
        return {QString("out in tier %1").arg(run.lastTier), Text::tr("Out in tier %1").arg(run.lastTier)};
    }

    Seed m_seed;
    int m_replays;
    bool m_finalReset;
    std::map<EntrantId, Run> m_runs;
    std::vector<EntrantId> m_finalists;
    int m_tier = 0;
    bool m_wasReset = false;
    bool m_isDecided = false;
};

class DoubleElimination : public Format {
public:
    QString name() const override { return "double-elimination"; }
    QString title() const override { return Text::tr("Double elimination"); }
    QString description() const override {
        return Text::tr(
            "Each tier is paired at random. One loss moves an entrant to the losers' bracket, and a "
            "second puts it out.");
    }
    bool canSeat(const Game& game) const override { return game.seats().most == 2; }

    bool gradesByTier() const override { return true; }

    SettingSpecs settings(const Game& /*game*/) const override {
        return {
            SettingSpec::integer("replays", 3, 0, 100, Text::tr("Replays of a draw"),
                                 Text::tr("How often a drawn match is played again before a coin decides.")),
            SettingSpec::onOff(
                "final-reset", false, Text::tr("Second final"),
                Text::tr("A win by the finalist from the losers' bracket forces a second final.")),
        };
    }

    QString roundTitle() const override { return Text::tr("Tier"); }
    QString roundName(int round) const override { return Text::tr("tier %1").arg(round); }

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
