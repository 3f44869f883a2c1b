#include "bots/Starters.h"
#include "export/Tables.h"
#include "formats/GraphMatching.h"
#include "formats/TableDesign.h"
#include "stats/CrossTable.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// The formats' rules, for every field from 2 to 130.
class FormatsTest : public QObject {
    Q_OBJECT

    static constexpr int largestField = 130;

    static Tournament unplayed(const QString& format, int count, const SettingValues& values = {},
                               const QString& game = "rps") {
        std::vector<Entrant> entrants(count, {.isChecked = true, .isBuilt = true});
        return {Rules(findGame(game), findFormat(format, findGame(game)), values, count), entrants};
    }

    /// Played out with random ranks, draws and forfeits; or with the lower entrant always winning.
    static Tournament played(const QString& format, int count, const SettingValues& values = {},
                             bool byChance = true, const QString& game = "rps") {
        Tournament tournament = unplayed(format, count, values, game);
        Random random(count);
        while (!tournament.isFinished()) {
            const ScheduledMatch& table = tournament.schedule()->pending().front();
            MatchResult result = table.isBye ? MatchResult::bye(table) : MatchResult::unplayed(table);
            std::vector<int> merits;
            for (SeatResult& seat : result.seats) {
                seat.verdict =
                    byChance && !table.isBye && random.below(8) == 0 ? Verdict::Crash : Verdict::Ok;
                const int merit = byChance ? random.below(3) : -seat.entrant;
                merits.push_back(seat.verdict == Verdict::Ok ? merit : -1000);
            }
            for (int seat = 0; const int rank : ranksBy(merits))
                result.seats[seat++].rank = rank;
            if (table.replays && !result.winner()) {
                result.decidedBy = DecidedBy::Coin;
                result.seats[random.below(2)].rank = 2;
            }
            tournament.record(result);
        }
        return tournament;
    }

    static CrossTable crossTableOf(const Tournament& tournament) {
        CrossTable table;
        for (const MatchResult& result : tournament.results())
            table.add(result);
        return table;
    }

    static bool nobodyPlaysTwiceInARound(const Tournament& tournament) {
        std::set<std::pair<int, EntrantId>> seated;
        return std::ranges::all_of(tournament.results(), [&](const MatchResult& result) {
            return std::ranges::all_of(result.seats, [&](const SeatResult& seat) {
                return seated.emplace(result.slot.round, seat.entrant).second;
            });
        });
    }

    /// The most that can be paired, by trying every way.
    static int maxPaired(unsigned left, const std::function<bool(int, int)>& mayMeet) {
        if (left == 0)
            return 0;
        const int first = std::countr_zero(left);
        left &= left - 1;
        int max = maxPaired(left, mayMeet);
        for (unsigned others = left; others != 0; others &= others - 1) {
            if (const int other = std::countr_zero(others); mayMeet(first, other))
                max = std::max(max, 2 + maxPaired(left & ~(1U << other), mayMeet));
        }
        return max;
    }

private slots:
    void eightSeedsMeetAsInSport() {
        const Tournament tournament = unplayed("single-elimination", 8);
        std::vector<std::vector<EntrantId>> pairs;
        for (const ScheduledMatch& table : tournament.schedule()->pending())
            pairs.push_back(table.entrants);
        QCOMPARE(pairs, (std::vector<std::vector<EntrantId>>{{0, 7}, {3, 4}, {1, 6}, {2, 5}}));
        // From the tests of brackets-manager.
        QCOMPARE(played("single-elimination", 16).schedule()->playedMatches(), 15);
        QCOMPARE(played("seeded-double-elimination", 16).schedule()->playedMatches(), 30);
    }

    void seededBrackets_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<SettingValues>("values");
        QTest::addColumn<int>("lives");
        QTest::newRow("single") << "single-elimination" << SettingValues() << 1;
        QTest::newRow("double") << "seeded-double-elimination" << SettingValues() << 2;
        QTest::newRow("double, with a reset")
            << "seeded-double-elimination" << SettingValues{{"final-reset", "on"}} << 2;
    }

    void seededBrackets() {
        QFETCH(QString, format);
        QFETCH(SettingValues, values);
        QFETCH(int, lives);
        for (int count = 2; count <= largestField; ++count) {
            const Tournament tournament = played(format, count, values);
            const std::vector<Standing> standings = tournament.schedule()->standings();
            std::vector<int> losses(count);
            std::vector<EntrantId> byes;
            for (const MatchResult& result : tournament.results()) {
                for (const SeatResult& seat : result.seats) {
                    QVERIFY(losses[seat.entrant] < lives &&
                            (result.slot.section == Section::Final ||
                             losses[seat.entrant] == (result.slot.section == Section::Losers ? 1 : 0)));
                    losses[seat.entrant] += seat.rank - 1;
                    byes.insert(byes.end(), result.isBye() ? 1 : 0, seat.entrant);
                }
            }
            QCOMPARE(tournament.schedule()->playedMatches(), tournament.schedule()->expectedMatches());
            QCOMPARE(standings[0].entrant, tournament.results().back().winningEntrant());
            QVERIFY(standings[1].rank == 2 && nobodyPlaysTwiceInARound(tournament));
            // Without a reset, the finalist may be out after one loss.
            QVERIFY(std::ranges::count(losses, lives) >= count - (lives == 2 && values.empty() ? 2 : 1));
            QCOMPARE(byes.size(), std::bit_ceil<std::size_t>(count) - count);
            QVERIFY(byes.empty() || std::ranges::max(byes) == std::ssize(byes) - 1);

            const std::vector<Standing> bySeed = played(format, count, values, false).schedule()->standings();
            QVERIFY(bySeed[0].entrant == 0 && bySeed[1].entrant == 1);
        }
    }

    void theFirstDropsMeetNobodyAgain() {
        for (const int count : {8, 16, 32, 64, 128}) {
            const Tournament tournament = played("seeded-double-elimination", count);
            CrossTable met;
            for (const MatchResult& result : tournament.results()) {
                QVERIFY(result.slot.round > 3 ||
                        met.between(result.seats[0].entrant, result.seats[1].entrant).played() == 0);
                met.add(result);
            }
        }
    }

    void seedsByRatingComeFromARoundRobin() {
        const Scratch scratch;
        cliOk({"run", scratch.filePath("t"), "builtin:rock", "builtin:beat-last", "builtin:meta", "--format",
               "single-elimination", "--set", "seeding=rating"});
        const Tournament tournament = loadTournament(scratch.filePath("t"));
        QCOMPARE(tournament.schedule()->playedMatches(), 3 + 2);
        QVERIFY(tournament.results()[3].isBye());
        QCOMPARE(tournament.namesIn(tournament.results()[3]), {"meta"});
    }

    void inARoundRobinEveryPairMeetsInBothSeats() {
        for (int count = 2; count <= largestField; ++count) {
            const Tournament tournament = played("round-robin", count, {{"repeats", "2"}});
            std::set<std::pair<EntrantId, EntrantId>> seatings;
            double points = 0;
            for (const MatchResult& result : tournament.results()) {
                seatings.emplace(result.seats[0].entrant, result.seats[1].entrant);
                points += std::ranges::count(result.seats, Verdict::Ok, &SeatResult::verdict) > 0 ? 1 : 0;
            }
            QCOMPARE(std::ssize(seatings), count * (count - 1));
            QCOMPARE(std::ssize(tournament.results()), count * (count - 1));
            QVERIFY(nobodyPlaysTwiceInARound(tournament));
            for (const Standing& place : tournament.schedule()->standings())
                points -= std::get<Figure>(place.figures[0]).value;
            QCOMPARE(points, 0.0);
        }
    }

    void atLargerTablesAllPlayEquallyAndMeetNearlySo() {
        for (int count = 3; count <= largestField; ++count) {
            const int size = std::min(3 + count % 5, count);
            const Tournament tournament =
                played("round-robin", count, {{"table-size", QString::number(size)}}, true, "sevens");
            QCOMPARE(std::ssize(tournament.results()), tournament.schedule()->expectedMatches());
            QStringList matches = column(*standingsReport(tournament), "played");
            QCOMPARE(matches.removeDuplicates(), count - 1);
            const CrossTable table = crossTableOf(tournament);
            const double mean = matches.first().toDouble() * (size - 1) / (count - 1);
            int unmet = 0;
            for (EntrantId entrant = 0; entrant < count; ++entrant) {
                unmet += count - 1 - static_cast<int>(table.recordsOf(entrant).size());
                for (const auto& [other, record] : table.recordsOf(entrant))
                    QVERIFY2(std::abs(record.played() - mean) <= 3, qPrintable(QString::number(count)));
            }
            QVERIFY2(unmet == 0, qPrintable(QString("%1 of %2 at %3").arg(unmet).arg(count).arg(size)));
        }
    }

    // The checksums are of the matches that release 1 played, with the field's size as the seed.
    void largerTablesAreSeatedAsInRelease1_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<SettingValues>("values");
        QTest::addColumn<int>("matches");
        QTest::addColumn<quint32>("checksum");
        const auto row = [](int count, const QString& size, const QString& repeats, int matches,
                            quint32 sum) {
            QTest::addRow("%d", count)
                << count << SettingValues{{"table-size", size}, {"repeats", repeats}} << matches << sum;
        };
        row(9, "3", "3", 252, 3500483344);
        row(23, "4", "2", 138, 274848466);
        row(60, "7", "2", 360, 3740202800);
        row(230, "5", "1", 3266, 2988642047);
        row(520, "7", "2", 16640, 3834787994);
        row(1000, "7", "1", 29000, 900639310);
    }

    void largerTablesAreSeatedAsInRelease1() {
        QFETCH(int, count);
        QFETCH(SettingValues, values);
        const Tournament tournament = played("round-robin", count, values, false, "sevens");
        quint32 checksum = 0;
        for (const MatchResult& result : tournament.results()) {
            for (const SeatResult& seat : result.seats)
                checksum = checksum * 31 + seat.entrant;
        }
        QTEST(static_cast<int>(tournament.results().size()), "matches");
        QCOMPARE(tournament.schedule()->expectedMatches(), std::ssize(tournament.results()));
        QTEST(checksum, "checksum");
    }

    void inAVastFieldAllPlayEquallyAndEveryPairMeets() {
        for (const auto& [count, size] : {std::pair(2001, 3), std::pair(2002, 7), std::pair(2048, 60)}) {
            const std::unique_ptr<TableDesign> design = tableDesign(count, size, 2);
            std::vector<char> hasMet(count * count);
            std::vector<int> matches(count);
            for (int index = 0; index < design->tableCount(); ++index) {
                const std::vector<int> table = design->table(index);
                QCOMPARE(std::ssize(std::set(table.begin(), table.end())), size);
                for (const int entrant : table) {
                    ++matches[entrant];
                    for (const int other : table)
                        hasMet[entrant * count + other] = 1;
                }
            }
            QCOMPARE(std::ranges::count(hasMet, 0), 0);
            QCOMPARE(std::ranges::count(matches, matches.front()), count);
        }
    }

    // The runner looks for a stop between one lot of tables and the next.
    void aRoundRobinOfTenThousandIsPlannedInSmallLotsOrRefused() {
        const Tournament tournament = unplayed("round-robin", maxEntrants, {}, "sevens");
        QCOMPARE(tournament.fieldProblem(), "");
        QCOMPARE(tournament.schedule()->pending().size(), 1024U);
        QVERIFY(tournament.schedule()->expectedMatches() < 8'600'000);
        VERIFY_CONTAINS(unplayed("round-robin", maxEntrants, {{"table-size", "3"}}, "sevens").fieldProblem(),
                        "can have at most 10000000 matches");

        Rules ofRelease1 = tournament.rules();
        ofRelease1.revision = 1;
        QCOMPARE(Tournament(ofRelease1, tournament.entrants()).schedule()->pending().size(), 1024U);
    }

    void swissHasNoRematchAndNoSecondBye() {
        for (int count = 2; count <= largestField; ++count) {
            // In up to half as many rounds as entrants a pairing with no rematch always exists (Dirac).
            for (const int rounds : {0, count / 2}) {
                const Tournament tournament =
                    played("swiss", count, {{"swiss-rounds", QString::number(rounds)}});
                const int expected = rounds == 0 ? qCeil(std::log2(count)) : rounds;
                QCOMPARE(std::ssize(tournament.results()), expected * ((count + 1) / 2));
                std::set<std::pair<EntrantId, EntrantId>> meetings;
                for (const MatchResult& result : tournament.results())
                    QVERIFY(
                        meetings
                            .insert(std::minmax(result.seats.front().entrant, result.seats.back().entrant))
                            .second);
                QVERIFY(nobodyPlaysTwiceInARound(tournament));
            }
        }
    }

    void swissPairsLikeScoresAndBreaksTiesByBuchholz() {
        const Tournament tournament = played("swiss", 16, {}, false);
        QCOMPARE(column(*standingsReport(tournament), "points").count("4"), 1);
        const std::vector<Standing> standings = tournament.schedule()->standings();
        const auto figuresOf = [](const Standing& place) {
            return std::pair(std::get<Figure>(place.figures[0]).value,
                             std::get<Figure>(place.figures[1]).value);
        };
        QVERIFY(std::ranges::is_sorted(standings, std::greater{}, figuresOf));
        double buchholz = 0;
        for (const CrossTable table = crossTableOf(tournament);
             const auto& [opponent, record] : table.recordsOf(standings[0].entrant))
            buchholz += figuresOf(*std::ranges::find(standings, opponent, &Standing::entrant)).first;
        QCOMPARE(figuresOf(standings[0]).second, buchholz);
    }

    void aPairingIsFoundWheneverOneExists() {
        Random random(1);
        for (int trial = 0; trial < 1500; ++trial) {
            const int count = 2 + 2 * random.below(5);
            std::vector<int> chances(count * count);
            for (int& chance : chances)
                chance = random.below(10);
            const auto mayMeet = [&](int one, int other) {
                return chances[std::min(one, other) * count + std::max(one, other)] < 2 + trial % 5;
            };
            const std::vector<int> partners = pairFromTheTop(count, mayMeet);
            int paired = 0;
            for (int one = 0; one < count; ++one) {
                QVERIFY(partners[one] != one && partners[partners[one]] == one);
                paired += mayMeet(one, partners[one]) ? 1 : 0;
            }
            QCOMPARE(paired, maxPaired((1U << count) - 1, mayMeet));
        }
    }

    void aGauntletsFirstMeetsEachOfTheOthers() {
        for (int count = 2; count <= largestField; ++count) {
            const Tournament tournament = played("gauntlet", count, {{"repeats", "4"}});
            const CrossTable table = crossTableOf(tournament);
            QCOMPARE(std::ssize(tournament.results()), 4 * (count - 1));
            for (EntrantId rival = 1; rival < count; ++rival)
                QCOMPARE(table.between(0, rival).played(), 4);
            QCOMPARE(std::ranges::count(tournament.results(), 0,
                                        [](const MatchResult& result) { return result.seats[0].entrant; }),
                     2 * (count - 1));
        }
    }

    void aGauntletStopsForEachRivalAtTheMatchThatDecides_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow("two seats") << "rps";
        QTest::newRow("three seats") << "sevens";
    }

    void aGauntletStopsForEachRivalAtTheMatchThatDecides() {
        QFETCH(QString, game);
        const StoppingRule rule{0, 60};
        for (int count = findGame(game).seats().min; count <= 9; ++count) {
            const Tournament tournament =
                played("gauntlet", count, {{"repeats", "10000"}, {"sprt", "0,60"}}, true, game);
            std::map<EntrantId, HeadToHead> records;
            std::set<EntrantId> decided;
            for (const MatchResult& result : tournament.results()) {
                QVERIFY(!decided.contains(result.slot.table + 1));
                const SeatResult own = *std::ranges::find(result.seats, 0, &SeatResult::entrant);
                for (const SeatResult& seat : result.seats) {
                    if (seat.entrant == 0 || (own.verdict != Verdict::Ok && seat.verdict != Verdict::Ok))
                        continue;
                    records[seat.entrant].add(own.rank, seat.rank);
                    if (rule.evidence(records[seat.entrant]) != StoppingRule::Evidence::Undecided)
                        decided.insert(seat.entrant);
                }
            }
            QCOMPARE(std::ssize(decided), count - 1);
            QCOMPARE(tournament.schedule()->expectedMatches(), std::ssize(tournament.results()));
        }
    }

    void nobodyPlaysOnlyItsOwnCopies() {
        for (const Format* format : formatsFor(findGame("highlow"))) {
            for (int count = 2; count <= 15; ++count) {
                for (const QString copies : {"2", "40", "70"}) {
                    const Tournament tournament =
                        unplayed(format->name(), count, {{"copies", copies}, {"games", "1"}}, "highlow");
                    // One table cannot hold that many, and none is a student.
                    if (!tournament.schedule() && (format->seatsEveryoneTogether() || format->hasBaselines()))
                        continue;
                    for (const ScheduledMatch& table : tournament.schedule()->pending())
                        QVERIFY2(table.isBye || table.entrants.front() != table.entrants.back(),
                                 qPrintable(format->name()));
                }
            }
        }
        VERIFY_CONTAINS(unplayed("ladder", 1, {{"copies", "2"}}, "highlow").fieldProblem(), "two bots");
        VERIFY_CONTAINS(unplayed("ladder", 7, {{"copies", "101"}}, "highlow").fieldProblem(), "two bots");
    }

    void aMatchThatBothForfeitEarnsNoSeeding() {
        Tournament tournament = unplayed("single-elimination", 3, {{"seeding", "rating"}});
        // 0 forfeits both its matches, as do its opponents, and the other two draw.
        for (const ScheduledMatch& table : std::deque(tournament.schedule()->pending())) {
            MatchResult result = MatchResult::unplayed(table);
            for (SeatResult& seat : result.seats)
                seat.verdict = std::ranges::count(table.entrants, 0) > 0 ? Verdict::Crash : Verdict::Ok;
            tournament.record(result);
        }
        QVERIFY(tournament.schedule()->pending().front().isBye);
        QCOMPARE(tournament.schedule()->pending().front().entrants.front(), 1);
    }

    void whatCannotBePlayedIsRefusedFirst() {
        VERIFY_CONTAINS(unplayed("swiss", 6, {{"swiss-rounds", "6"}}).fieldProblem(),
                        "at most 5 Swiss rounds");
        VERIFY_CONTAINS(messageOf([] { findFormat("swiss", findGame("sevens")); }),
                        "Use one of these: ladder, round-robin, gauntlet, table, baselines, knockout.");
        VERIFY_CONTAINS(messageOf([] { unplayed("gauntlet", 2, {{"sprt", "5,5"}}); }), "lower first");
        VERIFY_CONTAINS(unplayed("round-robin", 1, {{"copies", "2"}}, "highlow").fieldProblem(), "two bots");
    }

    void eachIsTheSameOnAnyNumberOfWorkers() {
        for (const Game* game : gamesWithBuiltins()) {
            for (const Format* format : formatsFor(*game)) {
                const Scratch scratch;
                const SettingValues values = format->name() == u"gauntlet"
                                                 ? SettingValues{{"repeats", "500"}, {"sprt", "0,60"}}
                                                 : SettingValues();
                for (const int jobs : {1, 8}) {
                    const QString path = scratch.filePath(QString::number(jobs));
                    QStringList bots(format->seatsEveryoneTogether() ? game->seats().min : 9,
                                     "builtin:random");
                    if (format->hasBaselines())
                        bots = {bots[0],
                                writeStarter(scratch.filePath(QString("bot%1").arg(jobs)), *game, "c")};
                    createTournament(path, bots, Rules(*game, *format, values, 1));
                    finishTournament(path, jobs);
                }
                QCOMPARE(recordsIn(scratch.filePath("8")), recordsIn(scratch.filePath("1")));
            }
        }
    }
};

RINGSIDE_TEST(FormatsTest)

} // namespace ringside::test

#include "FormatsTest.moc"
