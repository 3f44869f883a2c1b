#include "formats/RoundRobin.h"

#include "core/Text.h"
#include "formats/Points.h"

#include <numeric>

namespace ringside {
namespace {

using Group = std::vector<int>;

constexpr qint64 mostGroupsPlayedInFull = 500;

/// n choose k, or anything past mostGroupsPlayedInFull.
qint64 groupCount(int entrants, int size) {
    qint64 count = 1;
    for (int taken = 0; taken < std::min(size, entrants - size) && count <= mostGroupsPlayedInFull; ++taken)
        count = count * (entrants - taken) / (taken + 1);
    return count;
}

/// Every possible table if those are few. Otherwise the fewest that could let all meet and seat all equally
/// often, which is a first guess.
qint64 tablesInRepeat(qint64 entrants, int size) {
    if (size == 2)
        return entrants * (entrants - 1) / 2;
    if (const qint64 all = groupCount(static_cast<int>(entrants), size); all <= mostGroupsPlayedInFull)
        return all;
    qint64 matchesEach = (entrants - 2) / (size - 1) + 1;
    while (matchesEach * entrants % size != 0)
        ++matchesEach;
    return matchesEach * entrants / size;
}

/// Seats large tables one at a time: from those who have played least, whoever has met the table least.
class TableMixer {
public:
    TableMixer(int entrants, int size, Seed seed)
        : m_size(size), m_random(seed), m_order(entrants), m_played(entrants), m_met(entrants) {
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    /// Whether all have played equally often, and every pair has met.
    bool isEven() const {
        return std::ranges::count(m_played, m_played.front()) == std::ssize(m_played) &&
               std::ranges::all_of(
                   m_met, [this](const std::map<int, int>& met) { return met.size() == m_met.size(); });
    }

    int mostMeetings() const {
        int most = 0;
        for (int entrant = 0; entrant < std::ssize(m_met); ++entrant) {
            for (const auto& [other, times] : m_met[entrant])
                most = std::max(most, other == entrant ? 0 : times);
        }
        return most;
    }

    Group next() {
        m_random.shuffle(m_order);
        Group group;
        std::vector<qint64> familiarity(m_order.size());
        std::vector<int> acquaintances(m_order.size());
        for (int seat = 0; seat < m_size; ++seat) {
            const auto unseated = m_order.begin() + seat;
            std::iter_swap(unseated, std::ranges::min_element(unseated, m_order.end(), {}, [&](int entrant) {
                               return std::tuple(m_played[entrant], acquaintances[entrant],
                                                 familiarity[entrant], m_met[entrant].size());
                           }));
            for (const auto& [other, times] : m_met[group.emplace_back(*unseated)]) {
                familiarity[other] += qint64{times} * times;
                ++acquaintances[other];
            }
        }
        for (const int entrant : group) {
            ++m_played[entrant];
            for (const int other : group)
                ++m_met[entrant][other];
        }
        return group;
    }

private:
    int m_size;
    Random m_random;
    std::vector<int> m_order;
    std::vector<int> m_played;
    std::vector<std::map<int, int>> m_met;
};

std::vector<Group> allGroups(int entrants, int size) {
    std::vector<char> isSeated(entrants);
    std::fill_n(isSeated.begin(), size, 1);
    std::vector<Group> groups(groupCount(entrants, size));
    for (Group& group : groups) {
        for (int entrant = 0; entrant < entrants; ++entrant)
            group.insert(group.end(), isSeated[entrant], entrant);
        std::ranges::prev_permutation(isSeated);
    }
    return groups;
}

/// The most even of several tries. It is the same for any tournament's seed, so that the number of matches is
/// too.
std::vector<Group> mixedGroups(int entrants, int size) {
    std::vector<Group> best;
    std::pair<int, std::size_t> bestFault;
    for (int attempt = 0; attempt < std::max(400 / entrants, 1); ++attempt) {
        TableMixer mixer(entrants, size, attempt);
        std::vector<Group> groups;
        while (!mixer.isEven())
            groups.push_back(mixer.next());
        if (const std::pair fault(mixer.mostMeetings(), groups.size()); best.empty() || fault < bestFault) {
            bestFault = fault;
            best = std::move(groups);
        }
    }
    return best;
}

class RoundRobinPairing : public Pairing {
public:
    explicit RoundRobinPairing(const PairingSetup& setup)
        : m_field(setup.field),
          m_count(static_cast<int>(m_field.size())),
          m_size(tableSizeOf(setup)),
          m_repeats(setup.settings->integer("repeats")),
          m_seed(setup.seed),
          m_points(m_field, m_size) {}

    std::vector<Table> nextTables() override {
        constexpr std::size_t enoughAtOnce = 1024;
        std::vector<Table> tables;
        while (m_round < qint64{m_repeats} * roundsInRepeat() && tables.size() < enoughAtOnce) {
            const int repeat = m_round / roundsInRepeat();
            const std::vector<Group> groups =
                m_size == 2 ? pairsOf(m_round % roundsInRepeat()) : largerTables(repeat);
            ++m_round;
            for (int table = 0; Group group : groups) {
                // The same order in every repeat, moved on by one.
                if (m_size > 2)
                    Random(deriveSeed(m_seed, Chance::Pairing, {table})).shuffle(group);
                std::ranges::rotate(group, group.begin() + repeat % m_size);
                for (int& entrant : group)
                    entrant = m_field[entrant];
                tables.push_back({{0, Stage::Main, m_round, table++}, std::move(group)});
            }
        }
        return tables;
    }

    bool plansAhead() const override { return true; }
    void record(const MatchResult& result) override { m_points.add(result); }

    std::vector<Place> places() const override {
        std::vector<Place> places = m_points.places();
        rankPlaces(places, [this](EntrantId entrant) { return m_points.unitsOf(entrant); });
        return places;
    }

    qint64 expectedMatches() const override {
        return m_repeats * (m_design.empty() ? tablesInRepeat(m_count, m_size) : std::ssize(m_design));
    }

private:
    int roundsInRepeat() const { return m_size == 2 ? pairRounds(m_count) : 1; }

    std::vector<Group> pairsOf(int round) const {
        std::vector<Group> groups;
        for (const auto& [first, second] : pairsOfRound(m_count, round))
            groups.push_back({first, second});
        return groups;
    }

    /// The same design in every repeat. An uneven one has its entrants shuffled, so that its unevenness
    /// averages out.
    std::vector<Group> largerTables(int repeat) {
        const bool playsAll = groupCount(m_count, m_size) <= mostGroupsPlayedInFull;
        if (m_design.empty())
            m_design = playsAll ? allGroups(m_count, m_size) : mixedGroups(m_count, m_size);
        std::vector<int> places(m_count);
        std::iota(places.begin(), places.end(), 0);
        if (!playsAll)
            Random(deriveSeed(m_seed, Chance::Pairing, {-1, repeat})).shuffle(places);
        std::vector<Group> groups = m_design;
        for (Group& group : groups)
            std::ranges::transform(group, group.begin(), [&](int place) { return places[place]; });
        return groups;
    }

    std::vector<EntrantId> m_field;
    int m_count;
    int m_size;
    int m_repeats;
    Seed m_seed;
    Points m_points;
    std::vector<Group> m_design;
    int m_round = 0;
};

class RoundRobin : public Format {
public:
    QString name() const override { return "round-robin"; }
    QString title() const override { return Text::tr("Round robin"); }
    QString description() const override {
        return Text::tr(
            "Everyone meets everyone. With enough repeats, it is the best evidence of who is best.");
    }
    SettingSpecs settings(const Game& game) const override {
        return {SettingSpec::integer("repeats", 1, 1, 1'000'000, Text::tr("Repeats"),
                                     Text::tr("How often each pair meets. The seats alternate.")),
                tableSizeSetting(game, 4)};
    }
    QString problem(const PairingSetup& setup) const override { return twoEntrantsProblem(setup); }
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
