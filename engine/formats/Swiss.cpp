#include "formats/Swiss.h"

#include "core/Text.h"
#include "formats/GraphMatching.h"
#include "formats/Points.h"
#include "formats/RoundRobin.h"

#include <bit>
#include <set>

namespace ringside {
namespace {

int swissRounds(const PairingSetup& setup) {
    const int given = setup.settings->integer("swiss-rounds");
    return given > 0 ? given : static_cast<int>(std::bit_width(setup.field.size() - 1));
}

/// So that the top half of the seeds meets the bottom half.
std::vector<EntrantId> halvesInterleaved(const std::vector<EntrantId>& seeds) {
    std::vector<EntrantId> order = seeds;
    const std::size_t half = seeds.size() / 2;
    for (std::size_t place = 0; place < 2 * half; ++place)
        order[place] = seeds[place / 2 + place % 2 * half];
    return order;
}

class SwissPairing : public Pairing {
public:
    explicit SwissPairing(const PairingSetup& setup)
        : m_field(setup.field),
          m_rounds(swissRounds(setup)),
          m_seed(setup.seed),
          m_isSeeded(setup.isSeeded),
          m_points(setup, 2) {
        for (const EntrantId entrant : m_field)
            m_histories[entrant] = {};
    }

    std::vector<ScheduledMatch> nextMatches() override {
        std::vector<ScheduledMatch> tables;
        if (m_round == m_rounds)
            return tables;
        std::vector<EntrantId> order = m_field;
        Random(deriveSeed(m_seed, SeedPurpose::Pairing, {++m_round})).shuffle(order);
        if (m_isSeeded && m_round == 1)
            order = halvesInterleaved(m_field);
        std::ranges::stable_sort(order, std::greater{},
                                 [this](EntrantId entrant) { return m_points.meritOf(entrant); });
        // In an odd field, one more place stands for the bye.
        const int count = static_cast<int>(order.size());
        const std::vector<int> partners = pairFromTheTop(count + count % 2, [&](int one, int other) {
            const History& history = m_histories.at(order[one]);
            return other == count ? !history.hadBye : !history.opponents.contains(order[other]);
        });
        for (int one = 0; one < count; ++one) {
            if (partners[one] < one || partners[one] == count)
                continue;
            std::vector<EntrantId> pair{order[one], order[partners[one]]};
            std::ranges::stable_sort(
                pair, {}, [this](EntrantId entrant) { return m_histories.at(entrant).timesFirst; });
            tables.push_back({{0, Section::Main, m_round, static_cast<int>(tables.size())}, pair});
        }
        if (count % 2 == 1)
            tables.push_back({{0, Section::Main, m_round, static_cast<int>(tables.size())},
                              {order[partners[count]]},
                              true});
        return tables;
    }

    void record(const MatchResult& result) override {
        m_points.add(result);
        History& first = m_histories.at(result.seats.front().entrant);
        first.hadBye |= result.isBye();
        if (result.isBye())
            return;
        ++first.timesFirst;
        first.opponents.insert(result.seats.back().entrant);
        m_histories.at(result.seats.back().entrant).opponents.insert(result.seats.front().entrant);
    }

    std::vector<Standing> standings() const override {
        std::vector<Standing> standings = m_points.standings();
        std::map<EntrantId, qint64> buchholz;
        for (Standing& place : standings) {
            for (const EntrantId opponent : m_histories.at(place.entrant).opponents)
                buchholz[place.entrant] += m_points.unitsOf(opponent);
            place.figures.emplace_back(m_points.pointsFor(buchholz[place.entrant]));
        }
        if (m_points.hasTieBreaks())
            m_points.rank(standings);
        else
            rankStandings(standings, [&](EntrantId entrant) {
                return std::pair(m_points.meritOf(entrant), buchholz.at(entrant));
            });
        return standings;
    }

    qint64 expectedMatches() const override { return m_rounds * (std::ssize(m_field) / 2); }

private:
    struct History {
        std::multiset<EntrantId> opponents;
        int timesFirst = 0;
        bool hadBye = false;
    };

    std::vector<EntrantId> m_field;
    int m_rounds;
    Seed m_seed;
    bool m_isSeeded;
    Points m_points;
    std::map<EntrantId, History> m_histories;
    int m_round = 0;
};

class Swiss : public Format {
public:
    QString name() const override { return "swiss"; }
    QString title() const override { return Text::tr("Swiss"); }
    QString description() const override {
        return Text::tr("In each round, every bot plays an opponent with a similar score, avoiding repeat "
                        "pairings where possible.");
    }
    bool seatsOnlyTwo() const override { return true; }
    bool takesGroups() const override { return true; }
    SettingSpecs settings(const Game& /*game*/) const override {
        return Points::settings({SettingSpec::integer(
            "swiss-rounds", 0, 0, 10'000, Text::tr("Number of rounds"),
            Text::tr("0 = automatic: as many rounds as single elimination would need."))});
    }
    QString problem(const PairingSetup& setup) const override {
        const int max = pairRounds(static_cast<int>(setup.field.size()));
        if (swissRounds(setup) <= max)
            return {};
        return Text::tr(
                   "%1 bots can play at most %2 Swiss rounds, not %3. For more matches, use a round robin.")
            .arg(setup.field.size())
            .arg(max)
            .arg(swissRounds(setup));
    }
    std::vector<Column> figures() const override {
        return {Points::column(), {"buchholz", Text::tr("Buchholz"), Column::Kind::Number}};
    }
    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<SwissPairing>(setup);
    }
};

} // namespace

const Format& swiss() {
    static const Swiss instance;
    return instance;
}

} // namespace ringside
