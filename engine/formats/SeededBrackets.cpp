#include "formats/SeededBrackets.h"

#include "core/Text.h"
#include "formats/BestOf.h"
#include "formats/Elimination.h"
#include "formats/RoundRobin.h"
#include "stats/CrossTable.h"

#include <deque>
#include <set>

namespace ringside {
namespace {

/// Places in a bracket, top to bottom. Neighbours meet, and a place may be empty.
using Lines = std::vector<std::optional<EntrantId>>;

/// 1 8 4 5 2 7 3 6 for eight. The places beyond the field are the top seeds' byes.
Lines seededLines(const std::vector<EntrantId>& seeds) {
    std::vector<std::size_t> order{0};
    while (order.size() < seeds.size()) {
        std::vector<std::size_t> doubled;
        for (const std::size_t seed : order)
            doubled.insert(doubled.end(), {seed, 2 * order.size() - 1 - seed});
        order = std::move(doubled);
    }
    Lines lines;
    for (const std::size_t seed : order)
        lines.push_back(seed < seeds.size() ? std::optional(seeds[seed]) : std::nullopt);
    return lines;
}

class FixedPairing : public EliminationPairing {
public:
    FixedPairing(const PairingSetup& setup, int lives)
        : EliminationPairing(setup, lives),
          m_field(setup.field),
          m_hasLosers(lives > 1),
          m_qualifies(setup.settings->text("seeding") == u"rating"),
          m_revision(setup.revision) {}

    std::vector<ScheduledMatch> nextMatches() override {
        if (m_qualifies && m_halfPoints.empty())
            return qualifyingTables();
        if (m_tier == 0)
            m_winners = seededLines(seeds());
        std::vector<ScheduledMatch> tables;
        m_tier += isDecided() ? 0 : 1;
        // With many byes, a step of the losers' side may have no match in it.
        while (tables.empty() && !isDecided())
            tables = takeStep();
        return tables;
    }

    void record(const MatchResult& result) override {
        if (result.slot.section == Section::Main) {
            recordQualifier(result);
            return;
        }
        EliminationPairing::record(result);
        if (!result.isBye())
            m_justBeaten.insert(result.seats[1 - result.winner().value()].entrant);
    }

    qint64 expectedMatches() const override {
        return EliminationPairing::expectedMatches() +
               (m_qualifies ? std::ssize(m_field) * (std::ssize(m_field) - 1) / 2 : 0);
    }

private:
    std::vector<ScheduledMatch> qualifyingTables() const {
        std::vector<ScheduledMatch> tables;
        for (int round = 0; round < pairRounds(static_cast<int>(m_field.size())); ++round) {
            for (const auto& [first, second] : pairsOfRound(static_cast<int>(m_field.size()), round))
                tables.push_back({{0, Section::Main, 1, static_cast<int>(tables.size())},
                                  {m_field[first], m_field[second]}});
        }
        return tables;
    }

    void recordQualifier(const MatchResult& result) {
        const std::vector<Finish> pair = comparedFinishesOf(result, m_revision);
        for (int seat = 0; seat < 2; ++seat) {
            HeadToHead record;
            addMeeting(record, pair[seat], pair[1 - seat]);
            m_halfPoints[pair[seat].entrant] += 2 * record.won + record.drawn;
        }
    }

    std::vector<EntrantId> seeds() const {
        if (!m_qualifies)
            return m_field;
        // Where all have met equally often, the ratings are in the order of the scores. These are exact on
        // any machine.
        std::vector<EntrantId> order = m_field;
        std::ranges::stable_sort(order, std::greater{},
                                 [this](EntrantId entrant) { return m_halfPoints.at(entrant); });
        return order;
    }

    /// Halves `lines` to those who go on from each pair, and gives those who do not.
    Lines settle(Lines& lines) const {
        Lines beaten;
        for (std::size_t pair = 0; pair < lines.size() / 2; ++pair) {
            const bool firstGoesOn = lines[2 * pair] && !m_justBeaten.contains(*lines[2 * pair]);
            beaten.push_back(lines[2 * pair + (firstGoesOn ? 1 : 0)]);
            lines[pair] = lines[2 * pair + (firstGoesOn ? 0 : 1)];
        }
        lines.resize(lines.size() / 2);
        return beaten;
    }

    /// Those who drop meet the far end of the losers' side, and the next ones its near end, so that rematches
    /// come late.
    void takeDrops() {
        Lines drops = std::move(m_drops.front());
        m_drops.pop_front();
        if (m_dropCount++ % 2 == 0)
            std::ranges::reverse(drops);
        Lines merged;
        for (std::size_t line = 0; line < drops.size(); ++line)
            merged.insert(merged.end(), {drops[line], m_losers[line]});
        m_losers = std::move(merged);
    }

    std::vector<ScheduledMatch> takeStep() {
        if (m_step++ > 0 && m_losers.size() > 1)
            settle(m_losers);
        if (m_step > 1 && m_winners.size() > 1 && m_hasLosers)
            m_drops.push_back(settle(m_winners));
        else if (m_step > 1 && m_winners.size() > 1)
            settle(m_winners);
        m_justBeaten.clear();
        if (m_losers.empty() && !m_drops.empty()) {
            m_losers = std::move(m_drops.front());
            m_drops.pop_front();
        } else if (!m_drops.empty() && m_drops.front().size() == m_losers.size()) {
            takeDrops();
        }
        std::vector<ScheduledMatch> tables;
        if (!m_hasLosers && m_winners.size() == 2) {
            if (const std::vector<EntrantId> pair = thirdPlacePair(); !pair.empty())
                tables.push_back(tableOf(Section::ThirdPlace, 0, pair));
            tables.push_back(tableOf(Section::Final, 0, {m_winners[0].value(), m_winners[1].value()}));
            return tables;
        }
        if (m_winners.size() == 1 && m_losers.size() == 1)
            return {tableOf(Section::Final, 0, {m_winners[0].value(), m_losers[0].value()})};
        addTables(Section::Winners, m_winners, tables);
        addTables(Section::Losers, m_losers, tables);
        return tables;
    }

    void addTables(Section section, const Lines& lines, std::vector<ScheduledMatch>& tables) const {
        for (int pair = 0; pair < std::ssize(lines) / 2; ++pair) {
            if (lines[2 * pair] && lines[2 * pair + 1])
                tables.push_back(tableOf(section, pair, {*lines[2 * pair], *lines[2 * pair + 1]}));
            else if (section == Section::Winners)
                tables.push_back(tableOf(section, pair, {lines[2 * pair].value()}));
        }
    }

    std::vector<EntrantId> m_field;
    bool m_hasLosers;
    bool m_qualifies;
    int m_revision;
    /// Of the qualifying round robin.
    std::map<EntrantId, int> m_halfPoints;
    Lines m_winners;
    Lines m_losers;
    /// Each round's losers from the winners' side, until the losers' side is down to their number.
    std::deque<Lines> m_drops;
    std::set<EntrantId> m_justBeaten;
    int m_step = 0;
    int m_dropCount = 0;
};

class SeededBracket : public EliminationFormat {
public:
    explicit SeededBracket(int lives) : m_lives(lives) {}

    QString name() const override {
        return m_lives == 1 ? "single-elimination" : "seeded-double-elimination";
    }
    QString title() const override {
        return m_lives == 1 ? Text::tr("Single elimination") : Text::tr("Seeded double elimination");
    }
    QString description() const override {
        return m_lives == 1 ? Text::tr("A fixed bracket, in which the top seeds meet last. A bot is "
                                       "eliminated after one loss.")
                            : Text::tr("A fixed bracket, in which the top seeds meet last. A bot is "
                                       "eliminated after two losses.");
    }
    SettingSpecs settings(const Game& /*game*/) const override {
        SettingSpecs specs = EliminationPairing::settings(m_lives);
        specs.push_back(SettingSpec::choice(
            "seeding", {{"entry", Text::tr("In the order added")}, {"rating", Text::tr("By a round robin")}},
            Text::tr("Seeding"),
            Text::tr("Seed the bots in the order added, or by their rating in a round robin that is played "
                     "first.")));
        return specs;
    }
    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return playedAsSeries(std::make_unique<FixedPairing>(setup, m_lives), setup);
    }

private:
    int m_lives;
};

} // namespace

const Format& singleElimination() {
    static const SeededBracket instance(1);
    return instance;
}

const Format& seededDoubleElimination() {
    static const SeededBracket instance(2);
    return instance;
}

} // namespace ringside
