#include "formats/TableDesign.h"

#include "core/Seed.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>

namespace ringside {
namespace {

// These decide the pairings of stored tournaments: never change one.
constexpr qint64 maxTablesPlayedInFull = 500;
/// The time to mix a field grows with the cube of its size.
constexpr int maxMixedEntrants = 2000;

/// n choose k, or anything past maxTablesPlayedInFull.
qint64 possibleTables(int entrants, int size) {
    qint64 count = 1;
    for (int taken = 0; taken < std::min(size, entrants - size) && count <= maxTablesPlayedInFull; ++taken)
        count = count * (entrants - taken) / (taken + 1);
    return count;
}

class CompleteDesign : public TableDesign {
public:
    CompleteDesign(int entrants, int size) : m_tables(possibleTables(entrants, size)) {
        std::vector<char> isSeated(entrants);
        std::fill_n(isSeated.begin(), size, 1);
        for (std::vector<int>& table : m_tables) {
            for (int entrant = 0; entrant < entrants; ++entrant)
                table.insert(table.end(), isSeated[entrant], entrant);
            std::ranges::prev_permutation(isSeated);
        }
    }

    qint64 tableCount() const override { return std::ssize(m_tables); }
    std::vector<int> table(int index) override { return m_tables[index]; }
    bool hasEveryTable() const override { return true; }

private:
    std::vector<std::vector<int>> m_tables;
};

/// Seats tables one at a time: from those who have played least, whoever has met the table least.
class TableMixer {
public:
    TableMixer(int entrants, int size, Seed seed)
        : m_entrants(entrants),
          m_size(size),
          m_random(seed),
          m_order(entrants),
          m_played(entrants),
          m_opponents(entrants),
          m_meetings(static_cast<std::size_t>(entrants) * entrants),
          m_unmetPairs(qint64{entrants} * (entrants - 1) / 2) {
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    qint64 tableCount() const { return std::ssize(m_seats) / m_size; }
    std::vector<int> table(qint64 index) const {
        return {m_seats.begin() + index * m_size, m_seats.begin() + (index + 1) * m_size};
    }
    qint64 unmetPairs() const { return m_unmetPairs; }
    /// Whether all have played equally often, and every pair has met.
    bool isEven() const { return m_unmetPairs == 0 && std::ssize(m_seats) % m_entrants == 0; }
    int maxMeetings() const { return std::ranges::max(m_meetings); }

    void addScheduledMatch() {
        m_random.shuffle(m_order);
        // The lowest is seated next. From the top bits down: matches played beyond the fewest, how many at
        // the table it has met, the sum of the squares of those meetings, and how many it has met in all.
        std::vector<quint64> costs(m_entrants);
        quint64* const cost = costs.data();
        const qint64 minPlayed = std::ssize(m_seats) / m_entrants;
        for (int entrant = 0; entrant < m_entrants; ++entrant)
            cost[entrant] = static_cast<quint64>(m_played[entrant] - minPlayed) << 60 | m_opponents[entrant];
        for (int seat = 0; seat < m_size; ++seat) {
            if (seat > 0) {
                const quint16* const meetings = meetingsOf(m_order[seat - 1]);
                for (int other = 0; other < m_entrants; ++other) {
                    const quint64 times = meetings[other];
                    cost[other] += static_cast<quint64>(times > 0) << 52 | times * times << 16;
                }
            }
            std::swap(m_order[seat], m_order[cheapestFrom(seat, cost)]);
        }
        record(std::span(m_order).first(m_size));
    }

private:
    quint16* meetingsOf(int entrant) { return m_meetings.data() + qint64{entrant} * m_entrants; }

    int cheapestFrom(int first, const quint64* cost) const {
        const int* const order = m_order.data();
        int cheapest = first;
        quint64 lowest = cost[order[first]];
        for (int place = first + 1; place < m_entrants; ++place) {
            if (cost[order[place]] < lowest) {
                lowest = cost[order[place]];
                cheapest = place;
            }
        }
        return cheapest;
    }

    void record(std::span<const int> table) {
        for (const int entrant : table) {
            m_seats.push_back(entrant);
            ++m_played[entrant];
            for (const int other : table) {
                if (other != entrant && meetingsOf(entrant)[other]++ == 0) {
                    ++m_opponents[entrant];
                    m_unmetPairs -= entrant < other ? 1 : 0;
                }
            }
        }
    }

    int m_entrants;
    int m_size;
    Random m_random;
    std::vector<int> m_order;
    std::vector<int> m_played;
    std::vector<quint16> m_opponents;
    std::vector<quint16> m_meetings;
    qint64 m_unmetPairs;
    /// Those of all its tables.
    std::vector<int> m_seats;
};

class MixedDesign : public TableDesign {
public:
    MixedDesign(int entrants, int size) : m_entrants(entrants), m_size(size) {}

    qint64 tableCount() const override {
        if (m_mixer && m_mixer->isEven())
            return m_mixer->tableCount();
        // The fewest that could let all meet and seat all equally often.
        qint64 matchesEach = (m_entrants - 2) / (m_size - 1) + 1;
        while (matchesEach * m_entrants % m_size != 0)
            ++matchesEach;
        const qint64 min = matchesEach * m_entrants / m_size;
        if (!m_mixer)
            return min;
        const qint64 stillNeeded = std::max<qint64>(m_mixer->unmetPairs() / (m_size * (m_size - 1) / 2), 1);
        return std::max(min, m_mixer->tableCount() + stillNeeded);
    }

    std::vector<int> table(int index) override {
        constexpr int maxMixedAtOnce = 500;
        if (!m_mixer)
            m_mixer = m_entrants <= maxMixedAtOnce ? maxEvenMixer() : TableMixer(m_entrants, m_size, 0);
        while (m_mixer->tableCount() <= index)
            m_mixer->addScheduledMatch();
        return m_mixer->table(index);
    }

private:
    /// The best of several tries, if the field is small.
    TableMixer maxEvenMixer() const {
        const auto faultOf = [](const TableMixer& mixer) {
            return std::pair(mixer.maxMeetings(), mixer.tableCount());
        };
        std::optional<TableMixer> best;
        for (int playthrough = 0; playthrough < std::max(400 / m_entrants, 1); ++playthrough) {
            TableMixer mixer(m_entrants, m_size, playthrough);
            while (!mixer.isEven())
                mixer.addScheduledMatch();
            if (!best || faultOf(mixer) < faultOf(*best))
                best = std::move(mixer);
        }
        return std::move(best).value();
    }

    int m_entrants;
    int m_size;
    std::optional<TableMixer> m_mixer;
};

/// With the entrants in a circle, a few base tables are each moved all the way round it. Every pair meets,
/// because every distance round the circle occurs within some base table.
class CyclicDesign : public TableDesign {
public:
    CyclicDesign(int entrants, int size)
        : m_entrants(entrants), m_isCovered(entrants / 2 + 1), m_uncovered(entrants / 2) {
        std::iota(m_uncovered.begin(), m_uncovered.end(), 1);
        while (!m_uncovered.empty()) {
            std::vector<int> base{0};
            while (std::ssize(base) < size)
                seat(m_uncovered.empty() ? freePlace(base) : bestPlace(base), base);
            m_bases.push_back(std::move(base));
        }
    }

    qint64 tableCount() const override { return std::ssize(m_bases) * m_entrants; }

    std::vector<int> table(int index) override {
        std::vector<int> table = m_bases[index / m_entrants];
        for (int& place : table)
            place = (place + index % m_entrants) % m_entrants;
        return table;
    }

private:
    int distance(int one, int other) const {
        return std::min(std::abs(one - other), m_entrants - std::abs(one - other));
    }
    int anyOf(const std::vector<int>& items) { return items[m_random.below(static_cast<int>(items.size()))]; }

    /// Of some places at a new distance from one in `base`, that which adds the most new distances.
    int bestPlace(const std::vector<int>& base) {
        constexpr int tries = 200;
        std::pair<qint64, int> best;
        for (int playthrough = 0; playthrough < tries && best.first < std::ssize(base); ++playthrough) {
            const int from = anyOf(base);
            const int place = (from + anyOf(m_uncovered)) % m_entrants;
            const qint64 added =
                std::ranges::count_if(base, [&](int other) { return !m_isCovered[distance(place, other)]; });
            best = std::max(best, {added, place});
        }
        return best.second;
    }

    int freePlace(const std::vector<int>& base) {
        int place = 0;
        while (std::ranges::count(base, place) > 0)
            place = m_random.below(m_entrants);
        return place;
    }

    void seat(int place, std::vector<int>& base) {
        for (const int other : base)
            m_isCovered[distance(place, other)] = 1;
        std::erase_if(m_uncovered, [this](int gap) { return m_isCovered[gap]; });
        base.push_back(place);
    }

    int m_entrants;
    Random m_random{0};
    /// By distance.
    std::vector<char> m_isCovered;
    std::vector<int> m_uncovered;
    std::vector<std::vector<int>> m_bases;
};

} // namespace

std::unique_ptr<TableDesign> tableDesign(int entrants, int tableSize, int revision) {
    if (possibleTables(entrants, tableSize) <= maxTablesPlayedInFull)
        return std::make_unique<CompleteDesign>(entrants, tableSize);
    if (entrants <= maxMixedEntrants || revision < 2)
        return std::make_unique<MixedDesign>(entrants, tableSize);
    return std::make_unique<CyclicDesign>(entrants, tableSize);
}

} // namespace ringside
