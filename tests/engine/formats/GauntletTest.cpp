#include "actions/FindEntrants.h"
#include "export/Analysis.h"
#include "export/Tables.h"
#include "model/Fillers.h"
#include "store/TournamentFile.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class GauntletTest : public QObject {
    Q_OBJECT

    static Rules gauntletOf(const QString& game, const SettingValues& values) {
        return {findGame(game), findFormat("gauntlet", findGame(game)), values, 1};
    }

    static Tournament finished(const QStringList& bots, const Rules& rules) {
        const Scratch scratch;
        TournamentFile::create(scratch.filePath("t"), rules,
                               withFillers(rules, findEntrants(bots, *rules.game)));
        finishTournament(scratch.filePath("t"));
        return loadTournament(scratch.filePath("t"));
    }

    static QString cellOf(const Report& report, const QString& name, const QString& key) {
        return column(report, key).value(column(report, "name").indexOf(name), "no such row");
    }

    const QStringList m_worseAndOld{sourcePath("tests/bots/sevens/worse.py"),
                                    sourcePath("tests/bots/sevens/old.py")};
    const SettingValues m_untilDecided{{"repeats", "100000"}, {"sprt", "0,20"}};

private slots:
    void beatingAWeakRivalDoesNotHideLosingToAnother() {
        const Tournament tournament =
            finished(m_worseAndOld + QStringList{"builtin:random"}, gauntletOf("sevens", m_untilDecided));
        const std::unique_ptr<Report> standings = standingsReport(tournament);
        QCOMPARE(column(*standings, "name"), (QStringList{"old", "worse", "random"}));
        QCOMPARE(column(*standings, "note"),
                 (QStringList{"challenger rejected", "sprt rejected", "challenger accepted"}));
        QCOMPARE(cellOf(*standings, "worse", "elo"), u'-' + cellOf(*standings, "old", "elo"));
        const QString sentence = challengerSentence(tournament);
        VERIFY_CONTAINS(sentence, "Its lead over its strongest opponent, old, is -");
        VERIFY_CONTAINS(sentence, "Against old: The challenger's lead is less than 20 Elo.");
        VERIFY_CONTAINS(sentence, "Against random: The challenger's lead is more than 0 Elo.");
    }

    void twoBotsAreEnoughAndOnlyTheyAreTested() {
        const Tournament tournament = finished(m_worseAndOld, gauntletOf("sevens", m_untilDecided));
        const std::unique_ptr<Report> standings = standingsReport(tournament);
        QCOMPARE(column(*standings, "name"), (QStringList{"old", "worse", "filler"}));
        QCOMPARE(column(*standings, "note"), (QStringList{"", "sprt rejected", "filler"}));
        QCOMPARE(cellOf(*standings, "filler", "elo"), "");
        const std::unique_ptr<Report> ratings = ratingsReport(tournament, Analysis(tournament));
        QCOMPARE(column(*ratings, "name"), (QStringList{"old", "worse"}));
        QVERIFY(std::abs(cellOf(*ratings, "old", "better_than_next").toDouble() -
                         cellOf(*standings, "old", "chance_better").toDouble()) < 1e-5);
    }

    void runFillsTheSeatsAndSaysWhatWasFound() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        const CliRun run = cli({"run", path, "builtin:blocker", "builtin:first", "--game", "sevens",
                                "--format", "gauntlet", "--set", "table-size=4"});
        VERIFY_CONTAINS(run.out, "filler (2)");
        VERIFY_CONTAINS(run.err, "Its lead over first is");
        QCOMPARE(cli({"export", path, "standings", "--aliases"}).out, cli({"export", path, "standings"}).out);
    }

    void aGameWithNoBuiltinIsFilledWithCopiesOfTheRival() {
        const Rules rules = gauntletOf("referee", {{"seats", "4"}});
        const std::vector<Entrant> entrants = withFillers(rules, findEntrants(m_worseAndOld, *rules.game));
        QCOMPARE(column(*entrantsReport(entrants), "name"),
                 (QStringList{"worse", "old", "filler", "filler (2)"}));
        QVERIFY(entrants.back().source == entrants[1].source && !entrants.back().submission.isGraded());
        QCOMPARE(withFillers(rulesFor("sevens"), {entrants[0], entrants[1]}).size(), 2U);
    }

    void theStandingsAndTheRatingsGiveOneFigure() {
        for (const QStringList& rivals : {QStringList{"builtin:rock"}, {"builtin:rock", "builtin:paper"}}) {
            const Tournament tournament =
                finished(QStringList{"builtin:paper"} + rivals, gauntletOf("rps", {{"repeats", "6"}}));
            const std::unique_ptr<Report> standings = standingsReport(tournament);
            const std::vector<Rating> ratings = Analysis(tournament).ratings;
            QCOMPARE(ratings[0].entrant, 0);
            QVERIFY(std::abs(cellOf(*standings, "paper", "chance_better").toDouble() -
                             ratings[0].betterThanNext) < 1e-5);
            QVERIFY(std::abs(cellOf(*standings, "paper", "elo").toDouble() -
                             (ratings[0].elo - ratings[1].elo)) < 0.06);
            QVERIFY(ratings[0].betterThanNext < 0.97);
        }
    }

    void aMatchThatBothForfeitEarnsNeitherAShare() {
        const Scratch scratch;
        const auto crashingIn = [&](const QString& name, const QByteArray& round) {
            return scratch.write(
                name + ".py", "import sys\nfor line in sys.stdin:\n"
                              "    assert 'round=" +
                                  round +
                                  " ' not in line\n"
                                  "    print('ready' if line.startswith('start') else 'rock', flush=True)\n");
        };
        const Tournament tournament =
            finished({crashingIn("amy", "3"), crashingIn("ben", "3"), crashingIn("cat", "0")},
                     gauntletOf("rps", {{"admit", "all"}}));
        const std::unique_ptr<Report> standings = standingsReport(tournament);
        QCOMPARE(column(*standings, "name"), (QStringList{"amy", "ben", "cat"}));
        QCOMPARE(column(*standings, "share"), (QStringList{"0.500000", "0.000000", "0.000000"}));
        QCOMPARE(column(*pairsReport(tournament), "drawn"), QStringList(4, "0"));
        QCOMPARE(cellOf(*ratingsReport(tournament, Analysis(tournament)), "ben", "mean_result"), "0.000000");
    }

    // In Sevens it matters who plays after whom.
    void theChallengerFollowsItsRivalAsOftenAsItLeadsIt() {
        const Tournament tournament(
            gauntletOf("sevens", {{"repeats", "1000"}}),
            withFillers(gauntletOf("sevens", {}),
                        checked({"builtin:first", "builtin:first"}, rulesFor("sevens"))));
        int leads = 0;
        for (ScheduledMatch table : tournament.schedule()->pending()) {
            std::ranges::rotate(table.entrants, std::ranges::find(table.entrants, 0));
            leads += table.entrants[1] == 1 ? 1 : 0;
        }
        QVERIFY2(std::abs(leads - 500) < 80, qPrintable(QString::number(leads)));
    }
};

RINGSIDE_TEST(GauntletTest)

} // namespace ringside::test

#include "GauntletTest.moc"
