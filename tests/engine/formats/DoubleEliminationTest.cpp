#include "formats/Schedule.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

#include <numeric>
#include <set>

#include <rapidcheck.h>

namespace ringside::test {

/// Plays a bracket with random winners, keeping its own count of losses and byes to hold the format to.
class BracketAudit {
public:
    BracketAudit(int size, Seed seed, bool finalReset)
        : m_rules(rulesFor("rps", {{"final-reset", finalReset ? "on" : "off"}}, seed)),
          m_finalReset(finalReset),
          m_random(seed),
          m_losses(size),
          m_byes(size),
          m_lastTier(size) {}

    void run() {
        std::vector<EntrantId> field(m_losses.size());
        std::iota(field.begin(), field.end(), 0);
        Schedule schedule(m_rules.format->start({field, {2, 2}, &m_rules.settings, m_rules.seed}));
        for (int tier = 1; !schedule.isFinished(); ++tier) {
            const std::deque<ScheduledMatch> tables = schedule.pending();
            auditTier(tables, tier);
            for (const ScheduledMatch& table : tables)
                schedule.record(resultOf(table));
        }
        const bool wasReset = m_finalReset && m_finalWinners.front() == 1;
        RC_ASSERT(m_finalWinners.size() == (wasReset ? 2U : 1U));
        RC_ASSERT(schedule.playedMatches() == 2 * std::ssize(field) - 2 + (wasReset ? 1 : 0));
        RC_ASSERT(schedule.expectedMatches() == schedule.playedMatches());
        auditPlaces(schedule.standings());
    }

private:
    void auditTier(const std::deque<ScheduledMatch>& tables, int tier) const {
        const auto alive = std::ranges::count_if(m_losses, [](int losses) { return losses < 2; });
        std::set<EntrantId> seated;
        std::set<Section> stagesWithBye;
        for (const ScheduledMatch& table : tables) {
            RC_ASSERT(table.slot.round == tier);
            RC_ASSERT(table.entrants.size() == (table.isBye ? 1U : 2U));
            RC_ASSERT((table.slot.section == Section::Final) == (alive == 2 && tier > 1));
            for (const EntrantId entrant : table.entrants) {
                RC_ASSERT(seated.insert(entrant).second);
                RC_ASSERT(table.slot.section == Section::Final ||
                          m_losses[entrant] == (table.slot.section == Section::Losers ? 1 : 0));
            }
            if (table.isBye) {
                RC_ASSERT(stagesWithBye.insert(table.slot.section).second);
                RC_ASSERT(hasFewestByes(table.entrants.front()));
            }
        }
        RC_ASSERT(std::ssize(seated) == alive);
    }

    bool hasFewestByes(EntrantId entrant) const {
        for (std::size_t other = 0; other < m_losses.size(); ++other) {
            if (m_losses[other] == m_losses[entrant] && m_byes[other] < m_byes[entrant])
                return false;
        }
        return true;
    }

    MatchResult resultOf(const ScheduledMatch& table) {
        if (table.isBye) {
            ++m_byes[table.entrants.front()];
            return MatchResult::bye(table);
        }
        const int winner = m_random.below(2);
        m_champion = table.entrants[winner];
        ++m_losses[table.entrants[1 - winner]];
        m_lastTier[table.entrants[1 - winner]] = table.slot.round;
        if (table.slot.section == Section::Final)
            m_finalWinners.push_back(winner);
        return {table.slot,
                DecidedBy::Play,
                {{table.entrants[0], 0, 1 + winner}, {table.entrants[1], 0, 2 - winner}}};
    }

    void auditPlaces(const std::vector<Standing>& standings) const {
        RC_ASSERT(standings.size() == m_losses.size());
        RC_ASSERT(standings[0].entrant == m_champion);
        RC_ASSERT(standings[0].rank == 1);
        RC_ASSERT(standings[1].rank == 2);
        for (int index = 2; index < std::ssize(standings); ++index) {
            const int tier = m_lastTier[standings[index].entrant];
            const int tierAbove = m_lastTier[standings[index - 1].entrant];
            RC_ASSERT(m_losses[standings[index].entrant] == 2);
            RC_ASSERT(tier <= tierAbove);
            RC_ASSERT(standings[index].rank == (tier == tierAbove ? standings[index - 1].rank : index + 1));
        }
    }

    Rules m_rules;
    bool m_finalReset;
    Random m_random;
    std::vector<int> m_losses;
    std::vector<int> m_byes;
    std::vector<int> m_lastTier;
    std::vector<int> m_finalWinners;
    EntrantId m_champion = -1;
};

class DoubleEliminationTest : public QObject {
    Q_OBJECT

    static Schedule scheduleOfFive(const Rules& rules) {
        return Schedule(rules.format->start({{0, 1, 2, 3, 4}, {2, 2}, &rules.settings, rules.seed}));
    }

private slots:
    void everyFieldFrom2To1024KeepsTheRules() {
        // Each of the property's 100 cases takes its share of the sizes.
        int nextSize = 2;
        QVERIFY(rc::check([&](Seed seed, bool finalReset) {
            for (const int end = std::min(nextSize + 11, 1025); nextSize < end; ++nextSize)
                BracketAudit(nextSize, seed + nextSize, finalReset).run();
        }));
        QCOMPARE(nextSize, 1025);
    }

    void anySeedKeepsTheRules() {
        QVERIFY(rc::check([](Seed seed, bool finalReset) {
            BracketAudit(*rc::gen::inRange(2, 130), seed, finalReset).run();
        }));
    }

    void byesAndPairingsAreEven() {
        std::array<int, 5> byes{};
        int meetings = 0;
        for (Seed seed = 0; seed < 2000; ++seed) {
            const Rules rules = rulesFor("rps", {}, seed);
            const std::deque<ScheduledMatch> tables = scheduleOfFive(rules).pending();
            ++byes[tables.back().entrants.front()];
            meetings += static_cast<int>(std::ranges::count_if(tables, [](const ScheduledMatch& table) {
                return !table.isBye && table.entrants[0] + table.entrants[1] == 1;
            }));
        }
        // Each is expected 400 times, give or take 18.
        for (const int count : {byes[0], byes[1], byes[2], byes[3], byes[4], meetings})
            QVERIFY2(count > 330 && count < 470, qPrintable(QString::number(count)));
    }

    void aResultOutOfTurnIsRefused() {
        const Rules rules = rulesFor("rps");
        Schedule schedule = scheduleOfFive(rules);
        VERIFY_CONTAINS(messageOf([&] { schedule.record(MatchResult::bye(schedule.pending().back())); }),
                        "does not match the tournament's schedule");
    }
};

RINGSIDE_TEST(DoubleEliminationTest)

} // namespace ringside::test

#include "DoubleEliminationTest.moc"
