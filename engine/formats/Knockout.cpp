#include "formats/Knockout.h"

#include "core/Text.h"
#include "formats/Points.h"

#include <deque>

namespace ringside {

namespace {

/// How a round of `entrants` is seated.
struct KnockoutRound {
    KnockoutRound(int entrants, int size, int smallest)
        : tables(std::min((entrants + size - 1) / size, entrants / smallest)),
          byes(std::max(entrants - tables * size, 0)) {}

    bool isFinal() const { return tables == 1 && byes == 0; }

    int tables;
    int byes;
};

class KnockoutPairing : public Pairing {
public:
    explicit KnockoutPairing(const PairingSetup& setup)
        : m_setup(setup),
          m_size(tableSizeOf(setup)),
          m_smallest(std::max(setup.seats.min, 2)),
          m_repeats(setup.settings->integer("repeats")),
          m_stillIn(setup.field) {
        for (int entrants = static_cast<int>(m_stillIn.size());; ++m_lastRound) {
            const KnockoutRound round(entrants, m_size, m_smallest);
            m_tableCount += round.tables;
            if (round.isFinal())
                break;
            const auto [each, larger] = std::div(entrants - round.byes, round.tables);
            entrants = std::max(round.byes + larger * qualifiersOf(each + 1) +
                                    (round.tables - larger) * qualifiersOf(each),
                                m_smallest);
        }
        for (const EntrantId entrant : m_stillIn)
            m_places[entrant] = {m_lastRound + 1, {entrant}};
    }

    std::vector<ScheduledMatch> nextMatches() override {
        std::vector<ScheduledMatch> matches;
        if (m_round == m_lastRound)
            return matches;
        const KnockoutRound round(static_cast<int>(m_stillIn.size()), m_size, m_smallest);
        Slot slot{0, round.isFinal() ? Section::Final : Section::Winners, ++m_round, 0};
        m_firstOfRound = m_series.size();
        m_points.clear();
        putByesFirst(round.byes);
        for (std::vector<EntrantId>& seats :
             dealEvenly(std::span(m_stillIn).subspan(round.byes), round.tables)) {
            m_series.push_back({slot, seats});
            m_points.emplace_back(PairingSetup{seats, m_setup.seats, m_setup.settings, m_setup.seed},
                                  static_cast<int>(seats.size()));
            Random(matchSeed(m_setup.seed, SeedPurpose::Pairing, slot)).shuffle(seats);
            for (ScheduledMatch match{slot, seats}; match.slot.deal < m_repeats; ++match.slot.deal) {
                matches.push_back(match);
                std::ranges::rotate(match.entrants, match.entrants.begin() + 1);
            }
            ++slot.table;
        }
        m_stillIn.resize(round.byes);
        for (const EntrantId entrant : m_stillIn) {
            m_series.push_back({slot, {entrant}, true});
            matches.push_back({slot, {entrant}, true});
            ++slot.table;
        }
        m_awaited = matches.size();
        return matches;
    }

    void record(const MatchResult& result) override {
        Series& series = m_series[m_firstOfRound + result.slot.table];
        series.matches.push_back(result.slot.number);
        series.slot.number = series.matches.front();
        if (series.isBye) {
            series.result = result;
            series.winners = series.entrants;
        } else {
            Points& points = m_points[result.slot.table];
            points.add(result);
            series.points.clear();
            for (const EntrantId entrant : series.entrants)
                series.points.push_back(ranksByScore(*m_setup.settings)
                                            ? points.meritOf(entrant) / m_setup.scoreScale
                                            : points.pointsFor(points.unitsOf(entrant)).value);
        }
        if (--m_awaited == 0)
            endRound();
    }

    std::vector<Standing> standings() const override {
        std::vector<Standing> standings;
        for (const auto& [entrant, place] : m_places)
            standings.emplace_back(place.standing).note = noteOn(place);
        rankStandings(standings, [this](EntrantId entrant) {
            const Place& place = m_places.at(entrant);
            return std::pair(place.lastRound, -place.standing.rank);
        });
        return standings;
    }

    qint64 expectedMatches() const override { return m_tableCount * m_repeats; }
    std::span<const Series> series() const override { return m_series; }
    QString roundName(int round) const override {
        return QStringList{Text::tr("final"), Text::tr("semi-finals")}.value(m_lastRound - round);
    }

private:
    struct Place {
        /// Beyond the last while it is still in.
        int lastRound = 0;
        /// At its last table.
        Standing standing;
    };

    /// The best seeds among those who have had the fewest.
    void putByesFirst(int byes) {
        for (auto next = m_stillIn.begin(); next != m_stillIn.begin() + byes; ++next) {
            const auto taker = std::ranges::min_element(
                next, m_stillIn.end(), {}, [this](EntrantId entrant) { return m_byes[entrant]; });
            ++m_byes[*taker];
            std::rotate(next, taker, taker + 1);
        }
    }

    int qualifiersOf(int seated) const {
        const int wanted = m_setup.settings->integer("qualify");
        return std::min(wanted > 0 ? wanted : m_size / 2, seated - 1);
    }

    /// Best first. Somebody must go on, so a lot parts those whom nothing else does.
    std::vector<Standing> orderAt(int table) const {
        std::vector<Standing> order = m_points[table].standings();
        m_points[table].rank(order);
        breakTiesByLot(order, deriveSeed(m_setup.seed, SeedPurpose::Coin, {m_round}));
        return order;
    }

    void endRound() {
        struct Finisher {
            Standing place;
            Series* table;
            bool goesOn;
        };
        std::vector<Finisher> finishers;
        for (int table = 0; table < std::ssize(m_points); ++table) {
            const std::vector<Standing> order = orderAt(table);
            const int going = m_round == m_lastRound ? 1 : qualifiersOf(static_cast<int>(order.size()));
            Series& series = m_series[m_firstOfRound + table];
            series.wasTossed = order[going - 1].tieBreak.key == u"lot" && order[going].tieBreak.key == u"lot";
            for (const Standing& place : order)
                finishers.push_back({place, &series, place.rank <= going});
        }
        // The next table may need more than have qualified.
        std::ranges::stable_sort(finishers, {}, [](const Finisher& one) {
            return std::tuple(!one.goesOn, one.place.rank, -std::get<Figure>(one.place.figures[0]).value);
        });
        for (auto& [place, table, goesOn] : finishers) {
            const bool isLast = m_round == m_lastRound;
            if (goesOn || (!isLast && std::ssize(m_stillIn) < m_smallest)) {
                table->winners.push_back(place.entrant);
                m_stillIn.push_back(place.entrant);
            }
            place.figures.clear();
            if (isLast || !table->isWonBy(place.entrant))
                m_places[place.entrant] = {m_round, place};
        }
    }

    Keyword noteOn(const Place& place) const {
        if (place.lastRound > m_lastRound)
            return {"still in", Text::tr("Still in")};
        if (place.lastRound < m_lastRound)
            return {QString("out in round %1").arg(place.lastRound),
                    Text::tr("Out in round %1").arg(place.lastRound)};
        return place.standing.rank == 1 ? Keyword{"champion", Text::tr("Champion")}
                                        : Keyword{"finalist", Text::tr("Finalist")};
    }

    PairingSetup m_setup;
    int m_size;
    int m_smallest;
    int m_repeats;
    int m_lastRound = 1;
    qint64 m_tableCount = 0;
    int m_round = 0;
    /// Best first. During a round, only those who have a bye.
    std::vector<EntrantId> m_stillIn;
    std::map<EntrantId, Place> m_places;
    std::map<EntrantId, int> m_byes;
    std::vector<Series> m_series;
    std::size_t m_firstOfRound = 0;
    /// One for each table of the round.
    std::deque<Points> m_points;
    std::size_t m_awaited = 0;
};

class Knockout : public Format {
public:
    QString name() const override { return "knockout"; }
    QString title() const override { return Text::tr("Knockout at tables"); }
    QString description() const override {
        return Text::tr("Bots play at tables of any size. The best at each table go on to the next round, "
                        "until one table plays the final.");
    }
    SettingSpecs settings(const Game& game) const override {
        SettingSpecs specs =
            Points::settings({tableSizeSetting(game, 4, Text::tr("The most bots at one table.")),
                              SettingSpec::integer("repeats", 12, 1, 10'000, Text::tr("Matches per table"),
                                                   Text::tr("How many matches each table plays in a round.")),
                              SettingSpec::integer("qualify", 0, 0, maxSeatsInMatch,
                                                   Text::tr("Bots that go on from each table"),
                                                   Text::tr("0 = half of a full table."))});
        specs.back().defaultValue = "head-to-head score-difference";
        return specs;
    }
    bool hasBracket() const override { return true; }
    QString problem(const PairingSetup& setup) const override { return twoEntrantsProblem(setup); }
    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<KnockoutPairing>(setup);
    }
};

} // namespace

const Format& knockout() {
    static const Knockout instance;
    return instance;
}

} // namespace ringside
