#include "formats/Ladder.h"

#include "actions/LadderRounds.h"
#include "actions/WithdrawEntrant.h"
#include "export/Csv.h"
#include "export/Tables.h"
#include "store/Database.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class LadderTest : public QObject {
    Q_OBJECT

    static Rules ladderOf(const QString& game, const SettingValues& values) {
        return {findGame(game), ladder(), values, 1};
    }

    static Tournament unplayed(const QString& game, int count, const SettingValues& values) {
        Entrant entrant;
        entrant.isChecked = entrant.isBuilt = true;
        return {ladderOf(game, values), std::vector<Entrant>(count, entrant)};
    }

    /// Plays one round, in which the highest entrant at each table wins.
    static void playRound(Tournament& tournament) {
        for (const ScheduledMatch& table : std::deque(tournament.schedule()->pending())) {
            MatchResult result = MatchResult::unplayed(table);
            for (SeatResult& seat : result.seats)
                seat.rank = seat.entrant == std::ranges::max(table.entrants) ? 1 : 2;
            tournament.record(result);
        }
    }

    static QString standingOf(const QString& path, const QString& name, const QString& key) {
        const Tournament tournament = loadTournament(path);
        const std::unique_ptr<Report> standings = standingsReport(tournament);
        return column(*standings, key).value(column(*standings, "name").indexOf(name));
    }

private slots:
    void aShortLastTableTakesFromThoseAbove() {
        QCOMPARE(ladderTables(7, 6, {3, 7}), (std::vector{4, 3}));
        QCOMPARE(ladderTables(13, 6, {3, 7}), (std::vector{6, 4, 3}));
        QCOMPARE(ladderTables(14, 6, {3, 7}), (std::vector{6, 5, 3}));
        QCOMPARE(ladderTables(9, 4, {3, 7}), (std::vector{3, 3, 3}));
        QCOMPARE(ladderTables(5, 4, {3, 7}), (std::vector{5}));
        QCOMPARE(ladderTables(11, 3, {3, 7}), (std::vector{4, 4, 3}));
    }

    void everyFieldIsSeatedLegallyAtEveryTableSize() {
        for (int size = 3; size <= 7; ++size) {
            for (int count = 3; count <= 100; ++count) {
                const Tournament tournament =
                    unplayed("sevens", count, {{"table-size", QString::number(size)}, {"deals", "1"}});
                EntrantId next = 0;
                for (ScheduledMatch table : tournament.schedule()->pending()) {
                    QVERIFY(table.entrants.size() >= 3 && table.entrants.size() <= 7);
                    std::ranges::sort(table.entrants);
                    for (const EntrantId entrant : table.entrants)
                        QCOMPARE(entrant, next++);
                }
                QCOMPARE(next, count);
            }
        }
    }

    void theOrderGoesByRatioAndEqualsKeepTheirs() {
        Tournament tournament = unplayed("sevens", 7, {{"deals", "2"}});
        playRound(tournament);
        QCOMPARE(tournament.schedule()->ladderState().order, (std::vector{3, 6, 0, 1, 2, 4, 5}));
        QCOMPARE(column(*standingsReport(tournament), "won_per_expected").first(2),
                 (QStringList{"4.000000", "3.000000"}));
    }

    void theOddOneOutTakesTurns() {
        Tournament tournament = unplayed("rps", 5, {{"deals", "1"}, {"ladder-rounds", "5"}});
        while (!tournament.isFinished())
            playRound(tournament);
        QCOMPARE(column(*standingsReport(tournament), "played"), QStringList(5, "4"));
    }

    void oneLeftOverJoinsATableThoughItsCopiesCouldFillOne() {
        const Tournament tournament = unplayed("highlow", 7, {{"copies", "2"}});
        QCOMPARE(tournament.schedule()->ladderState().tableSizes, (std::vector{5, 2}));

        Rules ofRelease1 = tournament.rules();
        ofRelease1.revision = 1;
        QCOMPARE(Tournament(ofRelease1, tournament.entrants()).schedule()->ladderState().tableSizes,
                 (std::vector{6, 1}));
    }

    void aRotatedDealGivesEveryoneEveryHand() {
        const Tournament tournament = unplayed("sevens", 4, {{"deals", "2"}, {"rotate-deals", "on"}});
        std::set<std::tuple<Seed, int, EntrantId>> held;
        std::set<Seed> deals;
        for (const ScheduledMatch& table : tournament.schedule()->pending()) {
            const Seed deal = *deals.insert(tournament.rules().setupFor(table.slot, {}, 0).deal).first;
            for (int seat = 0; const EntrantId entrant : table.entrants)
                held.emplace(deal, seat++, entrant);
        }
        QCOMPARE(deals.size(), 2U);
        QCOMPARE(held.size(), 2U * 4 * 4);
    }

    void aProvisionalEntrantCannotLead() {
        Tournament tournament =
            unplayed("rps", 3, {{"deals", "1"}, {"ladder-rounds", "2"}, {"min-played", "2"}});
        while (!tournament.isFinished())
            playRound(tournament);
        QCOMPARE(column(*standingsReport(tournament), "note"),
                 (QStringList{"", "provisional", "provisional"}));
    }

    void threeRoundsAtOnceEqualThreeWithTheFileClosedBetween_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"sevens", "rps", "highlow"})
            QTest::newRow(game) << game;
    }

    void threeRoundsAtOnceEqualThreeWithTheFileClosedBetween() {
        QFETCH(QString, game);
        const Scratch scratch;
        const QString once = scratch.filePath("once");
        const QString weekly = scratch.filePath("weekly");
        createTournament(once, builtinField(game, 13),
                         ladderOf(game, {{"deals", "5"}, {"ladder-rounds", "3"}}));
        finishTournament(once, 1);
        createTournament(weekly, builtinField(game, 13), ladderOf(game, {{"deals", "5"}}));
        finishTournament(weekly, 4);
        for (int week = 0; week < 2; ++week)
            QCOMPARE(cli({"resume", weekly, "--rounds", "1"}).status, 0);
        QCOMPARE(recordsIn(weekly).back().result.slot.round, 3);
        QCOMPARE(recordsIn(weekly), recordsIn(once));
        QCOMPARE(cli({"export", weekly, "standings"}).out, cli({"export", once, "standings"}).out);
    }

    void entrantsComeGoAndChangeBetweenRounds_data() {
        QTest::addColumn<QString>("newVersion");
        QTest::addColumn<QString>("played");
        QTest::newRow("keep") << "keep" << "6";
        QTest::newRow("reset") << "reset" << "3";
    }

    void entrantsComeGoAndChangeBetweenRounds() {
        QFETCH(QString, newVersion);
        QFETCH(QString, played);
        const Scratch scratch;
        const QString path = scratch.filePath("l.ringside");
        const auto writeKim = [&](const QByteArray& move) {
            return scratch.write("player_kim.c",
                                 "rps player_kim(int r, rps *a, rps *b) { return " + move + "; }");
        };
        createTournament(path, {writeKim("Rock"), "builtin:paper", "builtin:rock", "builtin:cycle"},
                         ladderOf("rps", {{"deals", "3"}, {"new-version", newVersion}}));
        finishTournament(path);
        const std::vector<MatchRecord> firstRound = recordsIn(path);
        QCOMPARE(cli({"add", path, writeKim("Rock")}).out, "kim is unchanged.\n");
        VERIFY_CONTAINS(cli({"add", path, writeKim("oops")}).out, "kim is rejected");
        QCOMPARE(cli({"add", path, writeKim("Scissors"), "builtin:meta"}).out,
                 "kim has a new version.\nmeta joins at the bottom.\n");
        VERIFY_CONTAINS(cli({"withdraw", path, "cycel"}).err, "Did you mean \"cycle\"?");
        QCOMPARE(cli({"withdraw", path, "cycle"}).status, 0);
        QCOMPARE(standingOf(path, "meta", "rank"), "4");
        QCOMPARE(cli({"resume", path, "--rounds", "1"}).status, 0);

        QCOMPARE(standingOf(path, "kim", "played"), played);
        QCOMPARE(standingOf(path, "meta", "played"), "3");
        QCOMPARE(standingOf(path, "cycle", "played"), "3");
        QCOMPARE(standingOf(path, "cycle", "note"), "withdrawn");
        QVERIFY(std::ranges::equal(firstRound,
                                   std::span<const MatchRecord>(recordsIn(path)).first(firstRound.size())));
        VERIFY_CONTAINS(cli({"log", path}).out, "kim scissors");
        const Database database(path, path);
        Statement old = database.run("SELECT contents.bytes, until_match FROM old_versions JOIN bot_files "
                                     "USING (bot) JOIN contents ON contents.id = bot_files.content");
        QVERIFY(old.next());
        VERIFY_CONTAINS(old.text(0), "return Rock");
        QCOMPARE(old.integer(1), 6);
    }

    void onlyALadderThatKeepsEnoughEntrantsIsChanged() {
        const Scratch scratch;
        createTournament(scratch.filePath("bracket"), builtinField("rps", 2), rulesFor("rps"));
        VERIFY_CONTAINS(messageOf([&] { addRounds(scratch.filePath("bracket"), 1); }), "only for a ladder");
        createTournament(scratch.filePath("three"), builtinField("sevens", 3),
                         rulesFor("sevens", {{"deals", "1"}}));
        finishTournament(scratch.filePath("three"));
        VERIFY_CONTAINS(messageOf([&] { withdrawEntrant(scratch.filePath("three"), "first"); }),
                        "at least 3");
    }

    void exportedRulesHaveNoSeedAndAreReadBack() {
        const Scratch scratch;
        const QString rules = scratch.filePath("rules.json");
        createTournament(scratch.filePath("l"), builtinField("sevens", 3),
                         rulesFor("sevens", {{"opening", "7S"}}, 987654321));
        QCOMPARE(cli({"export", scratch.filePath("l"), "rules", "-o", rules}).status, 0);
        QVERIFY(!readAll(rules).contains("987654321"));
        const QString log = cli(QStringList{"match", "--rules", rules} + builtinField("sevens", 3)).out;
        VERIFY_CONTAINS(log, QRegularExpression("turn 1: \\w+ 7S"));
        VERIFY_CONTAINS(
            cli({"check", "builtin:first", "--rules", scratch.write("bad", "{\n\"game\" 1}")}).err, "line 2");
    }
};

RINGSIDE_TEST(LadderTest)

} // namespace ringside::test

#include "LadderTest.moc"
