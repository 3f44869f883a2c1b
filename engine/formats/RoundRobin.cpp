#include "formats/RoundRobin.h"

#include "core/Text.h"
#include "formats/Points.h"
#include "formats/TableDesign.h"
#include "games/python/PythonGame.h"

#include <deque>

namespace ringside {
namespace {

class RoundRobinPairing : public Pairing {
public:
    explicit RoundRobinPairing(const PairingSetup& setup)
        : m_field(setup.field),
          m_count(static_cast<int>(m_field.size())),
          m_size(tableSizeOf(setup)),
          m_repeats(setup.settings->integer("repeats")),
          m_seed(setup.seed),
          m_points(setup, m_size),
          m_design(m_size == 2 ? nullptr : tableDesign(m_count, m_size, setup.revision)),
          m_present(m_field) {
        if (m_design && !setup.voided.empty())
            m_points.rankPerMatch();
    }

    std::vector<ScheduledMatch> nextMatches() override {
        constexpr std::size_t enoughAtOnce = 1024;
        std::vector<ScheduledMatch> tables;
        while (m_round < qint64{m_repeats} * roundsInRepeat() && tables.size() < enoughAtOnce) {
            if (m_design)
                addLargerTable(tables);
            else
                addRoundOfPairs(tables);
        }
        for (; !m_latecomers.empty() && tables.size() < enoughAtOnce; ++m_round) {
            addRoundOfLatecomer(m_latecomers.front(), tables);
            if (++m_latecomers.front().repeatsPlanned == m_repeats)
                m_latecomers.pop_front();
        }
        return tables;
    }

    bool plansAhead() const override { return true; }
    bool takesLatecomers() const override { return true; }

    void apply(const Change& change) override {
        if (change.voidsResults())
            std::erase(m_present, change.entrant);
        if (change.kind != Change::Kind::Join)
            return;
        // At larger tables it plays about as often as the others have, and meets them all.
        const auto others = std::ssize(m_present);
        const qint64 tables = m_design ? std::max<qint64>((others + m_size - 2) / (m_size - 1),
                                                          m_design->tableCount() * m_size / m_count)
                                       : others;
        m_latecomers.push_back({change.entrant, m_present, static_cast<int>(tables)});
        m_lateMatches += tables * m_repeats;
        m_present.push_back(change.entrant);
        m_points.addEntrant(change.entrant);
        if (m_design)
            m_points.rankPerMatch();
    }

    void record(const MatchResult& result) override { m_points.add(result); }

    std::vector<Standing> standings() const override {
        std::vector<Standing> standings = m_points.standings();
        m_points.rank(standings);
        return standings;
    }

    qint64 expectedMatches() const override {
        return m_lateMatches +
               m_repeats * (m_design ? m_design->tableCount() : qint64{m_count} * (m_count - 1) / 2);
    }

private:
    struct Latecomer {
        EntrantId entrant = 0;
        std::vector<EntrantId> opponents;
        int tablesInRepeat = 0;
        int repeatsPlanned = 0;
    };

    void addRoundOfLatecomer(const Latecomer& late, std::vector<ScheduledMatch>& tables) const {
        std::vector<EntrantId> waiting;
        for (int table = 0; table < late.tablesInRepeat; ++table) {
            std::vector<EntrantId> seats{late.entrant};
            for (const auto size = std::min<std::size_t>(m_size, late.opponents.size() + 1);
                 seats.size() < size;) {
                if (waiting.empty()) {
                    waiting = late.opponents;
                    Random(deriveSeed(m_seed, SeedPurpose::Pairing,
                                      {-5, late.entrant, m_design ? m_round : 0, table}))
                        .shuffle(waiting);
                }
                if (std::ranges::count(seats, waiting.back()) == 0)
                    seats.push_back(waiting.back());
                waiting.pop_back();
            }
            std::ranges::rotate(seats, seats.begin() + (table + late.repeatsPlanned) % std::ssize(seats));
            tables.push_back({{0, Section::Main, m_round + 1, table}, std::move(seats)});
        }
    }

    int roundsInRepeat() const { return m_size == 2 ? pairRounds(m_count) : 1; }

    void addRoundOfPairs(std::vector<ScheduledMatch>& tables) {
        const bool isSwapped = m_round / roundsInRepeat() % 2 == 1;
        const auto pairs = pairsOfRound(m_count, m_round++ % roundsInRepeat());
        for (int table = 0; const auto& [first, second] : pairs) {
            tables.push_back({{0, Section::Main, m_round, table++},
                              {m_field[isSwapped ? second : first], m_field[isSwapped ? first : second]}});
        }
    }

    /// A round is a repeat, and each has the same design. An uneven one has its entrants shuffled, so that
    /// its unevenness averages out.
    void addLargerTable(std::vector<ScheduledMatch>& tables) {
        if (m_table == 0) {
            m_shuffledField = m_field;
            if (!m_design->hasEveryTable())
                Random(deriveSeed(m_seed, SeedPurpose::Pairing, {-1, m_round})).shuffle(m_shuffledField);
        }
        std::vector<int> seats = m_design->table(m_table);
        for (int& entrant : seats)
            entrant = m_shuffledField[entrant];
        // The same order in every repeat, moved on by one.
        Random(deriveSeed(m_seed, SeedPurpose::Pairing, {m_table})).shuffle(seats);
        std::ranges::rotate(seats, seats.begin() + m_round % m_size);
        tables.push_back({{0, Section::Main, m_round + 1, m_table}, std::move(seats)});
        if (++m_table == m_design->tableCount()) {
            m_table = 0;
            ++m_round;
        }
    }

    std::vector<EntrantId> m_field;
    int m_count;
    int m_size;
    int m_repeats;
    Seed m_seed;
    Points m_points;
    /// Null for tables of two.
    std::unique_ptr<TableDesign> m_design;
    std::vector<EntrantId> m_shuffledField;
    /// Those whom the next latecomer has to meet.
    std::vector<EntrantId> m_present;
    /// Their matches follow all the others, so that no earlier one changes.
    std::deque<Latecomer> m_latecomers;
    qint64 m_lateMatches = 0;
    /// The next to be planned, each from 0.
    int m_round = 0;
    int m_table = 0;
};

class RoundRobin : public Format {
public:
    QString name() const override { return "round-robin"; }
    QString title() const override { return Text::tr("Round robin"); }
    QString description() const override {
        return Text::tr(
            "Every bot plays every other. With enough matches, this gives the most reliable ranking.");
    }
    SettingSpecs settings(const Game& game) const override {
        const SettingSpec size = tableSizeSetting(game, 4);
        const int seats = size.defaultValue.toInt();
        // Nothing is known of what a seat is worth in somebody's own game.
        const int repeats = seats > 2 && python::isPythonGame(game) ? seats : 1;
        return Points::settings(
            {seats > 2
                 ? SettingSpec::integer("repeats", repeats, 1, 1'000'000, Text::tr("Matches per table"),
                                        Text::tr("The seats rotate each time. Use a multiple of the bots per "
                                                 "match, so that every bot has every seat equally often."))
                 : SettingSpec::integer(
                       "repeats", repeats, 1, 1'000'000, Text::tr("Matches per pair"),
                       Text::tr("How many times each pair plays. They swap seats each time.")),
             size});
    }
    QString problem(const PairingSetup& setup) const override { return twoEntrantsProblem(setup); }
    bool takesGroups() const override { return true; }
    bool hasAllMeet(const PairingSetup& /*setup*/, EntrantId /*guest*/) const override { return true; }
    std::vector<Column> figures() const override { return {Points::column()}; }
    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<RoundRobinPairing>(setup);
    }
};

} // namespace

int pairRounds(int entrants) {
    return entrants - 1 + entrants % 2;
}

// The circle method: one stays, or sits out, while the others turn.
std::vector<std::pair<int, int>> pairsOfRound(int entrants, int round) {
    const int circle = pairRounds(entrants);
    std::vector<std::pair<int, int>> pairs;
    if (entrants % 2 == 0)
        pairs.push_back(round % 2 == 0 ? std::pair(round, circle) : std::pair(circle, round));
    for (int step = 1; step <= circle / 2; ++step)
        pairs.emplace_back((round + step) % circle, (round - step + circle) % circle);
    return pairs;
}

const Format& roundRobin() {
    static const RoundRobin instance;
    return instance;
}

} // namespace ringside
