#include "formats/Ladder.h"

#include "core/Text.h"
#include "formats/Points.h"
#include "formats/RoundRobin.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace ringside {
namespace {

class LadderPairing : public Pairing {
public:
    explicit LadderPairing(const PairingSetup& setup)
        : m_seed(setup.seed),
          m_order(setup.field),
          m_lastRound(setup.settings->integer("ladder-rounds")),
          m_history{m_order},
          m_voided(setup.voided),
          m_counts(m_voided.size() + 1) {
        readSettings(setup);
        for (Records& counted : m_counts) {
            for (const EntrantId entrant : m_order)
                counted[entrant] = {};
        }
    }

    void useSettingsOf(const PairingSetup& setup) override {
        const bool wentByChance = m_goesByChance;
        readSettings(setup);
        if (m_goesByChance != wentByChance)
            sortOrder();
    }

    // It changes nothing that lasts, so a round can be seated again after a change.
    std::vector<ScheduledMatch> nextMatches() override {
        std::vector<ScheduledMatch> tables;
        m_awaited = 0;
        if (roundsDone() >= m_lastRound)
            return tables;
        const int round = roundsDone() + 1;
        if (m_opponents > 0) {
            tables = matchesOfPairs(round);
            m_awaited = std::ssize(tables);
            return tables;
        }
        const std::vector<int> sizes = tableSizes();
        m_sittingOut = sittersOut(std::ssize(m_order) - std::accumulate(sizes.begin(), sizes.end(), 0));
        std::vector<EntrantId> seated = m_order;
        std::erase_if(seated,
                      [this](EntrantId entrant) { return std::ranges::count(m_sittingOut, entrant) > 0; });
        if (m_settings->text("seating") == u"random")
            Random(deriveSeed(m_seed, SeedPurpose::Pairing, {round})).shuffle(seated);
        auto first = seated.begin();
        for (int table = 0; const int size : sizes) {
            addDeals({0, Section::Main, round, table++}, {first, first + size}, tables);
            first += size;
        }
        m_awaited = std::ssize(tables);
        return tables;
    }

    void record(const MatchResult& result) override {
        const std::vector<EntrantId> entrants = result.entrants();
        for (std::size_t count = 0; count < m_counts.size(); ++count) {
            if (count > 0 && std::ranges::count(entrants, m_voided[count - 1]) > 0)
                break;
            for (const EntrantId entrant : entrants) {
                Record& record = m_counts[count].at(entrant);
                ++record.played;
                record.won += result.winningEntrant() == entrant ? 1 : 0;
                ++record.playedAtSize[static_cast<int>(entrants.size())];
            }
        }
        m_lastMatch = result.slot.number;
        ++m_played;
        if (--m_awaited > 0)
            return;
        for (Records& counted : m_counts) {
            for (const EntrantId entrant : m_sittingOut)
                ++counted.at(entrant).roundsOut;
        }
        sortOrder();
        m_history.push_back(m_order);
    }

    bool isBetweenRounds() const override { return m_awaited == 0 || m_awaited == matchesInRound(); }

    void apply(const Change& change) override {
        using Kind = Change::Kind;
        if (change.kind == Kind::MoreRounds)
            m_lastRound += change.rounds;
        if (change.kind == Kind::CancelRounds)
            m_lastRound = roundsDone();
        const bool isReset = change.kind == Kind::NewVersion && m_settings->text("new-version") == u"reset";
        for (Records& counted : m_counts) {
            if (isReset)
                counted[change.entrant] = {.countsAfter = m_lastMatch};
            else if (change.altersField())
                counted.try_emplace(change.entrant);
        }
        if (change.kind == Kind::Join || change.kind == Kind::Withdraw || change.kind == Kind::Disqualify)
            std::erase(m_order, change.entrant);
        if (change.kind == Kind::Join)
            m_order.push_back(change.entrant);
        if (change.voidsResults()) {
            m_counts.erase(m_counts.begin());
            m_voided.erase(m_voided.begin());
        }
        if (isReset || change.voidsResults())
            sortOrder();
    }

    std::vector<Standing> standings() const override {
        const int settled = m_settings->integer("min-played");
        std::vector<EntrantId> order = m_order;
        // Below the others, so that whoever reads rank 1 as the winner is right.
        std::ranges::stable_partition(
            order, [&](EntrantId entrant) { return records().at(entrant).played >= settled; });
        std::vector<Standing> standings;
        const auto add = [&](EntrantId entrant, const Keyword& note) {
            const Record& record = records().at(entrant);
            const std::vector<Cell> figures{record.ratio(), record.expected(), record.againstChance()};
            standings.push_back(
                {entrant, static_cast<int>(standings.size()) + 1, note, figures, record.countsAfter});
        };
        for (const EntrantId entrant : order)
            add(entrant, records().at(entrant).played < settled
                             ? Keyword{"provisional", Text::tr("Provisional")}
                             : Keyword());
        for (const auto& [entrant, record] : records()) {
            if (std::ranges::find(m_order, entrant) == m_order.end())
                add(entrant, {"withdrawn", Text::tr("Withdrawn")});
        }
        return standings;
    }

    qint64 expectedMatches() const override {
        return m_played + m_awaited +
               std::max(m_lastRound - roundsDone() - (m_awaited > 0 ? 1 : 0), 0) * matchesInRound();
    }

    LadderState ladderState() const override {
        LadderState ladderState{m_order, {}, tableSizes(), m_history, m_lastRound};
        for (const EntrantId entrant : m_order)
            ladderState.merits.push_back(meritOf(entrant));
        return ladderState;
    }

private:
    struct Record {
        qint64 won = 0;
        qint64 played = 0;
        std::map<int, qint64> playedAtSize;
        int roundsOut = 0;
        int countsAfter = 0;

        double ratio() const {
            return played == 0 ? 0 : static_cast<double>(won) / static_cast<double>(played);
        }
        // Summed afresh, so that equal records give equal figures whatever order they were made in.
        double expected() const {
            double wins = 0;
            for (const auto& [size, matches] : playedAtSize)
                wins += static_cast<double>(matches) / size;
            return wins;
        }
        double againstChance() const { return played == 0 ? 0 : static_cast<double>(won) / expected(); }
    };

    using Records = std::map<EntrantId, Record>;

    void readSettings(const PairingSetup& setup) {
        m_settings = setup.settings;
        m_seats = setup.seats;
        m_goesByChance = m_settings->text("rank-by") == u"expected";
        m_opponents = m_settings->integer("opponents");
        // One entrant's copies could fill a table, where it would only beat itself. Revision 1 allowed that.
        if (setup.revision >= 2)
            m_seats.min = std::max(m_seats.min, 2);
    }

    const Records& records() const { return m_counts.front(); }
    int roundsDone() const { return static_cast<int>(m_history.size()) - 1; }

    double meritOf(EntrantId entrant) const {
        const Record& record = records().at(entrant);
        return m_goesByChance ? record.againstChance() : record.ratio();
    }
    std::vector<int> tableSizes() const {
        if (m_opponents > 0)
            return m_order.size() < 2 ? std::vector<int>() : std::vector{static_cast<int>(m_order.size())};
        return ladderTables(static_cast<int>(m_order.size()), m_settings->integer("table-size"), m_seats);
    }

    qint64 matchesInRound() const {
        if (m_opponents > 0)
            return qint64{pairingsInRound()} * (std::ssize(m_order) / 2) * matchesOfPair();
        qint64 matches = 0;
        for (const int size : tableSizes())
            matches += m_settings->integer("deals") * (m_settings->isOn("rotate-deals") ? size : 1);
        return matches;
    }

    int pairingsInRound() const {
        return std::min(m_opponents, pairRounds(static_cast<int>(m_order.size())));
    }
    int matchesOfPair() const {
        return m_settings->integer("deals") * (m_settings->isOn("rotate-deals") ? 2 : 1);
    }

    /// The next rounds of a round robin that goes on from one ladder round to the next, so that in an
    /// unchanged field nobody meets an opponent again before having met them all.
    std::vector<ScheduledMatch> matchesOfPairs(int round) const {
        std::vector<EntrantId> circle = m_order;
        std::ranges::sort(circle, {}, [this](EntrantId entrant) {
            return deriveSeed(m_seed, SeedPurpose::Pairing, {-4, entrant});
        });
        const auto count = static_cast<int>(circle.size());
        const int sharingDeal = m_settings->isOn("rotate-deals") ? 2 : 1;
        std::vector<ScheduledMatch> tables;
        for (int step = 0, table = 0; step < pairingsInRound() && count > 1; ++step) {
            const auto [cycle, pairing] = std::div((round - 1) * pairingsInRound() + step, pairRounds(count));
            for (const auto& [first, second] : pairsOfRound(count, pairing)) {
                for (int match = 0; match < matchesOfPair(); ++match) {
                    const bool isSwapped = (match + cycle) % 2 == 1;
                    tables.push_back(
                        {{0, Section::Main, round, table, match / sharingDeal, match % sharingDeal},
                         {circle[isSwapped ? second : first], circle[isSwapped ? first : second]}});
                }
                ++table;
            }
        }
        return tables;
    }

    /// Those who have sat out least, the lowest first.
    std::vector<EntrantId> sittersOut(qint64 count) const {
        std::vector<EntrantId> queue(m_order.rbegin(), m_order.rend());
        std::ranges::stable_sort(queue, {},
                                 [this](EntrantId entrant) { return records().at(entrant).roundsOut; });
        queue.resize(count);
        return queue;
    }

    void addDeals(Slot slot, const std::vector<EntrantId>& entrants,
                  std::vector<ScheduledMatch>& tables) const {
        const int rotations = m_settings->isOn("rotate-deals") ? static_cast<int>(entrants.size()) : 1;
        for (const int deals = m_settings->integer("deals"); slot.deal < deals; ++slot.deal) {
            std::vector<EntrantId> seats = entrants;
            slot.rotation = 0;
            Random(matchSeed(m_seed, SeedPurpose::Pairing, slot)).shuffle(seats);
            for (; slot.rotation < rotations; ++slot.rotation) {
                tables.push_back({slot, seats});
                std::ranges::rotate(seats, seats.begin() + 1);
            }
        }
    }

    void sortOrder() {
        std::ranges::stable_sort(m_order, std::greater{}, [this](EntrantId entrant) {
            return std::pair(records().at(entrant).played > 0, meritOf(entrant));
        });
    }

    const Settings* m_settings = nullptr;
    SeatRange m_seats;
    Seed m_seed;
    std::vector<EntrantId> m_order;
    bool m_goesByChance = false;
    /// 0 where a round is one table for each.
    int m_opponents = 0;
    int m_lastRound;
    std::vector<std::vector<EntrantId>> m_history;
    /// Those who are still to be disqualified. Until then their results decide who meets whom.
    std::vector<EntrantId> m_voided;
    /// The records as they count now, and as they will after each of those.
    std::vector<Records> m_counts;
    std::vector<EntrantId> m_sittingOut;
    qint64 m_awaited = 0;
    qint64 m_played = 0;
    int m_lastMatch = 0;
};

class Ladder : public Format {
public:
    QString name() const override { return "ladder"; }
    QString title() const override { return Text::tr("Ladder"); }
    QString description() const override {
        return Text::tr("In each round, bots of similar rank play each other. You can add, update and "
                        "withdraw bots between rounds.");
    }
    bool takesChanges() const override { return true; }

    bool hasAllMeet(const PairingSetup& setup, EntrantId /*guest*/) const override {
        return setup.settings->integer("opponents") > 0;
    }

    SettingSpecs settings(const Game& game) const override {
        SettingSpec opponents =
            SettingSpec::integer("opponents", 0, 0, 10'000, Text::tr("Opponents per round"),
                                 Text::tr("Each bot plays this many different opponents in a round, and "
                                          "meets them all in turn. 0 = only the bot next to it."));
        opponents.isUnused = !game.hasDuels();
        return {
            SettingSpec::integer("ladder-rounds", 1, 1, maxLadderRounds, Text::tr("Rounds to play now"),
                                 Text::tr("You can play more rounds later.")),
            tableSizeSetting(game, 6, Text::tr("The last tables may have fewer, so that every bot plays.")),
            opponents,
            SettingSpec::integer("deals", 100, 1, 10'000, Text::tr("Matches per table"),
                                 Text::tr("How many matches each table plays in a round.")),
            SettingSpec::onOff("rotate-deals", false, Text::tr("Rotate each deal"),
                               Text::tr("Repeat each deal until every bot has played every hand.")),
            SettingSpec::choice(
                "rank-by", {{"ratio", Text::tr("Win rate")}, {"expected", Text::tr("Won ÷ expected")}},
                Text::tr("Rank by"),
                Text::tr("Win rate is the ratio of wins to matches played. Comparing with the wins expected "
                         "by chance is fairer when tables differ in size.")),
            SettingSpec::choice(
                "seating", {{"ladder", Text::tr("By ladder position")}, {"random", Text::tr("At random")}},
                Text::tr("Table assignment"),
                Text::tr("Whether bots play their neighbours on the ladder, or random opponents.")),
            SettingSpec::choice(
                "new-version",
                {{"keep", Text::tr("Keep its results")}, {"reset", Text::tr("Reset its results")}},
                Text::tr("When a bot is updated"),
                Text::tr("Whether to keep or reset a bot's results when you add a new version of it.")),
            SettingSpec::integer("min-played", 0, 0, 1'000'000'000, Text::tr("Minimum matches to qualify"),
                                 Text::tr("A bot with fewer matches is provisional: it is listed below the "
                                          "others, and cannot win.")),
        };
    }

    QString problem(const PairingSetup& setup) const override {
        if (setup.settings->integer("opponents") > 0 && setup.seats.min > 2)
            return Text::tr("The setting opponents needs a game that two bots can play.");
        return setup.revision >= 2 ? twoEntrantsProblem(setup) : QString();
    }

    std::vector<Column> figures() const override {
        return {{"ratio", Text::tr("Win rate"), Column::Kind::Number},
                {"expected", Text::tr("Expected"), Column::Kind::Number},
                {"won_per_expected", Text::tr("Won ÷ expected"), Column::Kind::Number}};
    }

    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<LadderPairing>(setup);
    }
};

} // namespace

std::vector<int> ladderTables(int entrants, int tableSize, SeatRange seats) {
    const int size = std::clamp(tableSize, seats.min, seats.max);
    int count = (entrants + size - 1) / size;
    if (count * seats.min > entrants) {
        std::vector<int> sizes(--count);
        for (int table = 0; table < count; ++table)
            sizes[table] = std::min((entrants + count - 1 - table) / count, seats.max);
        return sizes;
    }
    std::vector<int> sizes(count, size);
    // The last table is short, and is made up from the one above it, and so on upward.
    for (int table = count - 1, missing = count * size - entrants; missing > 0; --table) {
        const int given = std::min(missing, size - seats.min);
        sizes[table] -= given;
        missing -= given;
    }
    return sizes;
}

const Format& ladder() {
    static const Ladder instance;
    return instance;
}

} // namespace ringside
