#include "stats/CrossTable.h"
#include "stats/RunTally.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

#include <numeric>

#include <boost/math/distributions/binomial.hpp>

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), qPrintable(QString::number(actual)))

namespace ringside::test {

class StatisticsTest : public QObject {
    Q_OBJECT

    /// In entry order. Each list is one match, best first.
    static std::vector<Rating> fitted(int entrants, const std::vector<std::vector<int>>& orders,
                                      double prior) {
        Rankings rankings;
        for (const std::vector<int>& order : orders) {
            std::vector<Finish> finishes;
            finishes.reserve(order.size());
            for (const int entrant : order)
                finishes.push_back({entrant, static_cast<int>(finishes.size())});
            rankings.add(finishes);
        }
        std::vector<Rating> ratings = fitRatings(entrants, rankings, prior);
        std::ranges::sort(ratings, {}, &Rating::entrant);
        return ratings;
    }

    static double uniform(Random& random) { return (random.below(1'000'000) + 0.5) / 1'000'000; }

private slots:
    // From the tests of choix.
    void publishedRatings() {
        const std::vector<Rating> pairs = fitted(3, {{0, 1}, {0, 1}, {1, 2}, {2, 0}}, 0);
        for (int entrant = 0; const double expected : {0.419618, -0.419618, 0.0}) {
            VERIFY_NEAR(pairs[entrant].elo / eloPerLogStrength, expected, 1e-4);
            ++entrant;
        }
        const std::vector<Rating> tables = fitted(4, {{0, 1, 2}, {3, 2, 0}, {1, 3}}, 0);
        for (int entrant = 0; const double expected : {-0.4433, 0.6951, -0.6706, 0.4188}) {
            VERIFY_NEAR(tables[entrant].elo / eloPerLogStrength, expected, 1e-4);
            ++entrant;
        }
    }

    // From the tests of fastchess.
    void publishedLeadsAndRatios() {
        const HeadToHead::Lead lead = HeadToHead{136, 111, 96}.lead();
        VERIFY_NEAR(lead.elo, 40.70, 0.005);
        VERIFY_NEAR(lead.margin, 30.43, 0.005);
        VERIFY_NEAR(lead.chanceOfBeingBetter, 0.9960, 0.00005);
        VERIFY_NEAR(StoppingRule(0.5, 2.5).logLikelihoodRatio({21404, 40708, 21184}), -1.57, 0.0157);
        VERIFY_NEAR(StoppingRule(0, 2).logLikelihoodRatio({57433, 106593, 57030}), -2.59, 0.0259);
        VERIFY_NEAR(StoppingRule::bound(), 2.944, 0.0005);
    }

    void aDrawIsHalfAWinEach() {
        Rankings rankings;
        for (const int rank : {2, 1, 1})
            rankings.add({{0, 1}, {1, rank}});
        VERIFY_NEAR(2 * fitRatings(2, rankings, 0).front().elo, HeadToHead(1, 2, 0).lead().elo, 0.01);
    }

    void aChallengersLeadsAreThoseOfTheJointFit() {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            // Often one-sided, and now and then empty.
            const auto some = [&] { return random.below(2) * random.below(30); };
            std::vector<HeadToHead> records(1 + random.below(5));
            Rankings rankings;
            for (int rival = 1; HeadToHead & record : records) {
                record = {some(), some(), some()};
                for (int rank = 3; const int matches : {record.won, record.drawn, record.lost}) {
                    for (int match = 0; match < matches; ++match)
                        rankings.add({{0, 2}, {rival, rank}});
                    --rank;
                }
                ++rival;
            }
            const double prior = 1 + trial % 3;
            const std::vector<HeadToHead::Lead> leads = fitLeads(records, prior);
            const std::vector<Rating> ratings =
                fitRatings(static_cast<int>(records.size()) + 1, rankings, prior);
            const auto own = std::ranges::find(ratings, 0, &Rating::entrant);
            for (const Rating& rating : ratings) {
                if (rating.entrant > 0)
                    VERIFY_NEAR(leads[rating.entrant - 1].elo, own->elo - rating.elo, 0.01);
            }
            if (own + 1 != ratings.end())
                VERIFY_NEAR(leads[own[1].entrant - 1].chanceOfBeingBetter, own->betterThanNext, 1e-5);
        }
    }

    void theErrorsOfFewRunsCoverEveryChance() {
        for (const int runs : {2, 5, 12, 40}) {
            std::vector<EntrantOdds> byTitles;
            for (int titles = 0; titles <= runs; ++titles) {
                RunTally tally;
                for (int run = 0; run < runs; ++run) {
                    const std::array results{RunResult{0, 1, run < titles ? 1.0 : 0.0}};
                    tally.add(results, results);
                }
                byTitles.push_back(RunTally::chancesOver({&tally, 1}).front());
            }
            for (int percent = 1; percent < 100; ++percent) {
                const boost::math::binomial truth(runs, percent / 100.0);
                double coverage = 0;
                for (int titles = 0; titles <= runs; ++titles) {
                    const EntrantOdds& chances = byTitles[titles];
                    if (std::abs(chances.champion - truth.success_fraction()) <= chances.championError)
                        coverage += pdf(truth, titles);
                }
                QVERIFY2(coverage >= 0.95,
                         qPrintable(QString("%1 at %2% of %3").arg(coverage).arg(percent).arg(runs)));
            }
        }
    }

    void intervalsCoverKnownStrengths_data() {
        QTest::addColumn<int>("seats");
        QTest::newRow("pairs") << 2;
        QTest::newRow("tables") << 5;
    }

    void intervalsCoverKnownStrengths() {
        QFETCH(int, seats);
        constexpr int entrants = 8;
        constexpr int tournaments = 300;
        const auto strengthOf = [](int entrant) { return (entrant - 3.5) * 0.25; };
        Random random(1);
        int covered = 0;
        for (int tournament = 0; tournament < tournaments; ++tournament) {
            std::vector<std::vector<int>> orders(600 / seats);
            for (std::vector<int>& order : orders) {
                order.resize(entrants);
                std::iota(order.begin(), order.end(), 0);
                random.shuffle(order);
                order.resize(seats);
                // Strength plus Gumbel noise gives exactly the orders of the Plackett-Luce model.
                std::array<double, entrants> form{};
                for (const int entrant : order)
                    form[entrant] = strengthOf(entrant) - std::log(-std::log(uniform(random)));
                std::ranges::sort(order, std::greater{}, [&](int entrant) { return form[entrant]; });
            }
            for (const Rating& rating : fitted(entrants, orders, 1))
                covered +=
                    std::abs(rating.elo - strengthOf(rating.entrant) * eloPerLogStrength) <= rating.margin
                        ? 1
                        : 0;
        }
        VERIFY_NEAR(covered / static_cast<double>(entrants * tournaments), 0.95, 0.015);
    }

    void theStoppingRuleErrsAboutAsOftenAsItClaims() {
        constexpr int trials = 600;
        const StoppingRule rule{0, 50};
        Random random(1);
        for (const double truth : {rule.lowerElo, rule.higherElo}) {
            const double winning = 1 / (1 + std::exp(-truth / eloPerLogStrength)) - 0.1;
            int errors = 0;
            for (int trial = 0; trial < trials; ++trial) {
                HeadToHead record;
                while (rule.evidence(record) == StoppingRule::Evidence::Undecided) {
                    const double chance = uniform(random);
                    record.add(chance < winning + 0.2 ? 1 : 2, chance < winning ? 2 : 1);
                }
                errors +=
                    (rule.evidence(record) == StoppingRule::Evidence::ForHigher) == (truth == rule.lowerElo)
                        ? 1
                        : 0;
            }
            VERIFY_NEAR(errors / static_cast<double>(trials), 0.05, 0.025);
        }
    }

    void extremeRecordsGiveFiniteFigures() {
        for (const HeadToHead record :
             {HeadToHead{}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1000}, {0, 1000, 0}, {1000, 1, 0}}) {
            const HeadToHead::Lead lead = record.lead();
            QVERIFY(std::isfinite(lead.elo) && std::isfinite(lead.margin) && lead.margin > 0 &&
                    std::isfinite(lead.chanceOfBeingBetter));
            const HeadToHead::Lead withNoPrior = fitLeads({&record, 1}, 0).front();
            QVERIFY(std::isfinite(withNoPrior.elo) && std::isfinite(withNoPrior.margin) &&
                    withNoPrior.margin > 0);
            QVERIFY(std::isfinite(StoppingRule(-1000, 1000).logLikelihoodRatio(record)));
        }
        for (const double prior : {0.0, 1.0}) {
            const std::vector<Rating> ratings = fitted(6, {{0, 1}, {0, 1}, {1, 2}, {3, 4}}, prior);
            std::vector<int> groups;
            for (const Rating& rating : ratings) {
                QVERIFY(std::isfinite(rating.elo) && std::isfinite(rating.margin) && rating.margin > 1 &&
                        std::isfinite(rating.betterThanNext));
                groups.push_back(rating.group);
            }
            QCOMPARE(groups, (std::vector{0, 0, 0, 1, 1, 2}));
            QVERIFY(!ratings[0].wasMatched && ratings[1].wasMatched && ratings[1].matchedAnother &&
                    !ratings[2].matchedAnother);
        }
    }
};

RINGSIDE_TEST(StatisticsTest)

} // namespace ringside::test

#include "StatisticsTest.moc"
