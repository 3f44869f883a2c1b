#include "export/MatchLog.h"
#include "export/MatchesTable.h"
#include "export/Tables.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "support/Simulated.h"

#include <QTest>

namespace ringside::test {

/// Brackets whose tables have several matches, for every small field.
class SeriesTest : public QObject {
    Q_OBJECT

    static void requireEndedInTime(const Tournament& tournament, const Series& series, int length) {
        double lead = 0;
        EntrantId wasFirst = -1;
        for (int played = 0; const int number : series.isBye ? std::vector<int>() : series.matches) {
            QVERIFY(played <= length && std::abs(lead) <= length - played);
            const MatchResult result = tournament.results()[number - 1];
            QVERIFY(std::exchange(wasFirst, result.seats[0].entrant) != result.seats[0].entrant);
            if (const std::optional<EntrantId> winner = result.winningEntrant())
                lead += series.isWonBy(*winner) ? 1 : -1;
            ++played;
        }
        QVERIFY(series.isBye || lead > std::max<qint64>(length - std::ssize(series.matches), 0));
    }

    /// `reached` has each entrant's round.
    static void requireBestGoOn(const Series& series, std::vector<int>& reached) {
        double worstIn = 99;
        double bestOut = 0;
        for (int seat = 0; const EntrantId entrant : series.entrants) {
            QCOMPARE(reached[entrant], series.slot.round);
            const double points = series.isBye ? 0 : series.points[seat++];
            reached[entrant] += series.isWonBy(entrant) ? 1 : 0;
            worstIn = series.isWonBy(entrant) ? std::min(worstIn, points) : worstIn;
            bestOut = series.isWonBy(entrant) ? bestOut : std::max(bestOut, points);
        }
        QVERIFY(worstIn >= bestOut);
    }

private slots:
    void aSeriesEndsOnceItCannotBeCaught() {
        for (const QString format :
             {"single-elimination", "double-elimination", "seeded-double-elimination"}) {
            for (int count = 2; count <= 33; ++count) {
                const int length = 2 + count % 4;
                const Tournament tournament = playedOut(
                    unplayed(format, count, {{"best-of", QString::number(length)}}), byChance(count));
                QCOMPARE(tournament.schedule()->expectedMatches(), tournament.schedule()->playedMatches());
                for (const Series& series : tournament.stage(0)->series()) {
                    requireEndedInTime(tournament, series, length);
                }
                QVERIFY(tournament.stage(0)->series().back().isWonBy(
                    tournament.schedule()->standings()[0].entrant));
            }
        }
    }

    void whereTheFirstSeatWinsTheFirstListedHasNoAdvantage() {
        int wins = 0;
        for (Seed seed = 0; seed < 200; ++seed) {
            const Tournament tournament =
                playedOut(unplayed("single-elimination", 2, {{"best-of", "5"}}, "rps", 0, seed),
                          [](const ScheduledMatch&, int seat) { return 1 - seat; });
            QCOMPARE(column(*matchesReport(tournament), "match_in_series").join(""), "1122334455");
            wins += namesInOrder(tournament) == u"s0 s1" ? 1 : 0;
        }
        QVERIFY2(wins > 75 && wins < 125, qPrintable(QString::number(wins)));
    }

    void oneWinAmongDrawsTakesTheSeries() {
        const Tournament tournament = playedOut(unplayed("single-elimination", 2, {{"best-of", "5"}}),
                                                [](const ScheduledMatch& table, int seat) {
                                                    return table.slot.deal == 0 ? table.entrants[seat] : 0;
                                                });
        QCOMPARE(tournament.stage(0)->series()[0].points, (std::vector{2.0, 3.0}));
        QCOMPARE(namesInOrder(tournament), "s1 s0");
    }

    void theSemiFinalsLosersPlayForThirdPlace() {
        for (int count = 2; count <= 40; ++count) {
            const Tournament tournament =
                playedOut(unplayed("single-elimination", count, {{"third-place", "on"}}), byEntryOrder);
            QCOMPARE(tournament.schedule()->playedMatches(), count - (count > 3 ? 0 : 1));
            QCOMPARE(tournament.schedule()->expectedMatches(), tournament.schedule()->playedMatches());
            QCOMPARE(column(*standingsReport(tournament), "rank").mid(0, 4).join(""),
                     QString("1234").left(count));
            QVERIFY(QString("s0 s1 s2 s3").startsWith(namesInOrder(tournament).left(11)));
        }
    }

    void roundsHaveNamesOnlyForPeople() {
        const Tournament tournament = playedOut(unplayed("single-elimination", 16), byEntryOrder);
        QStringList names;
        for (const int match : {8, 9, 13, 15})
            names << matchTitle(tournament, tournament.results()[match - 1].slot);
        QCOMPARE(names.join("; "),
                 "Match 8, round 1; Match 9, quarter-finals; Match 13, semi-finals; Match 15, final");
        QCOMPARE(column(*standingsReport(tournament), "note")[2], "out in tier 3");
        QCOMPARE(column(*matchesReport(tournament), "round").last(), "4");
    }

    void nobodyHasASecondByeWhileOthersHaveHadNone() {
        const Tournament tournament = playedOut(unplayed("knockout", 9), byEntryOrder);
        std::multiset<EntrantId> takers;
        for (const Series& series : tournament.stage(0)->series()) {
            if (series.isBye)
                takers.insert(series.entrants.front());
        }
        QCOMPARE(takers.size(), 3);
        QCOMPARE(takers.count(0), 1);
    }

    void theBestOfEachLargerTableGoOnToAFinal() {
        for (int count = 3; count <= 60; ++count) {
            for (int size = 3; size <= 7; ++size) {
                const SettingValues values{{"table-size", QString::number(size)},
                                           {"qualify", QString::number(count % 4)},
                                           {"repeats", "3"}};
                const Tournament tournament =
                    playedOut(unplayed("knockout", count, values, "sevens"), byChance(count));
                QCOMPARE(tournament.schedule()->expectedMatches(), tournament.schedule()->playedMatches());
                std::vector<int> reached(count, 1);
                for (const Series& series : tournament.stage(0)->series()) {
                    QVERIFY(series.isBye ||
                            (series.entrants.size() >= 3 && std::ssize(series.entrants) <= size &&
                             series.matches.size() == 3));
                    requireBestGoOn(series, reached);
                }
                QCOMPARE(tournament.stage(0)->series().back().slot.section, Section::Final);
                const std::vector<Standing> standings = tournament.schedule()->standings();
                QVERIFY(standings[1].rank == 2 &&
                        std::ranges::is_sorted(standings, std::greater{}, [&](const Standing& place) {
                            return reached[place.entrant];
                        }));
                QVERIFY(namesInOrder(playedOut(unplayed("knockout", count, values, "sevens"), byEntryOrder))
                            .startsWith("s0 "));
            }
        }
    }
};

RINGSIDE_TEST(SeriesTest)

} // namespace ringside::test

#include "SeriesTest.moc"
