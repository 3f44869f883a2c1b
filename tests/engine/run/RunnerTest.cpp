#include "run/TournamentRunner.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class RunnerTest : public QObject {
    Q_OBJECT

    static QStringList mixedField() {
        QStringList field = builtinField("rps", 5);
        for (const QString id :
             {"beatlast", "chatty", "clockseed", "coin", "counter", "modern", "segfault", "typo"})
            field << sampleBot(id);
        return field;
    }

    static Rules admittingAll(Seed seed = 1) { return rulesFor("rps", {{"admit", "all"}}, seed); }

    static std::vector<MatchRecord> playedOn(int jobs, const QStringList& field, const Rules& rules) {
        const Scratch scratch;
        createTournament(scratch.filePath("t"), field, rules);
        finishTournament(scratch.filePath("t"), jobs);
        return recordsIn(scratch.filePath("t"));
    }

    /// Runs at `pace` until the step ends, and stops there.
    static void takeStep(const QString& path, RunControl::Pace pace) {
        struct Stopper : RunListener {
            RunControl control;
            void stepEnded() override { control.stop(); }
        } stopper;
        stopper.control.setPace(pace);
        try {
            TournamentRunner(path, {4}, stopper.control, stopper).play();
        } catch (const Cancelled&) {
            QCOMPARE(stopper.control.pace(), RunControl::Pace::Paused);
        }
    }

private slots:
    void oneSeedGivesOneTournamentOnAnyNumberOfWorkers() {
        const std::vector<MatchRecord> alone = playedOn(1, mixedField(), admittingAll());
        QCOMPARE(
            std::ranges::count_if(alone, [](const MatchRecord& record) { return !record.result.isBye(); }),
            2 * 12 - 2);
        QCOMPARE(playedOn(8, mixedField(), admittingAll()), alone);
        QVERIFY(playedOn(8, mixedField(), admittingAll(2)) != alone);
        QCOMPARE(playedOn(8, builtinField("rps", 300), rulesFor("rps")),
                 playedOn(1, builtinField("rps", 300), rulesFor("rps")));
    }

    void stoppingAfterEveryMatchChangesNothing() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path, mixedField(), admittingAll());
        for (int played = 1; played <= 22; ++played) {
            takeStep(path, RunControl::Pace::OneMatch);
            QCOMPARE(loadTournament(path).schedule()->playedMatches(), played);
        }
        QCOMPARE(recordsIn(path), playedOn(2, mixedField(), admittingAll()));
    }

    void aStepCanBeATier() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        createTournament(path, builtinField("rps", 9), rulesFor("rps"));
        for (const int tier : {1, 2, 3}) {
            takeStep(path, RunControl::Pace::OneRound);
            const Tournament tournament = loadTournament(path);
            QCOMPARE(tournament.results().back().slot.round, tier);
            QCOMPARE(tournament.schedule()->pending().front().slot.round, tier + 1);
        }
    }

    void aDrawIsReplayedAndThenTossed() {
        std::array<int, 2> wins{};
        for (Seed seed = 0; seed < 12; ++seed) {
            const MatchRecord first =
                playedOn(1, {"builtin:rock", "builtin:rock"}, rulesFor("rps", {{"replays", "2"}}, seed))
                    .front();
            QCOMPARE(first.result.decidedBy, DecidedBy::Coin);
            QCOMPARE(first.playthroughs.size(), 3U);
            ++wins[first.result.winner().value()];
        }
        QVERIFY(wins[0] > 0 && wins[1] > 0);
    }

    void aReplayHasFreshSeeds() {
        const std::vector<MatchRecord> records =
            playedOn(1, QStringList(20, "builtin:random"), rulesFor("rps", {{"rounds", "1"}}));
        const auto replayed = std::ranges::find(
            records, DecidedBy::Replay, [](const MatchRecord& record) { return record.result.decidedBy; });
        QVERIFY(replayed != records.end());
        const std::vector<Move>& drawn = replayed->playthroughs.front().log.moves;
        const std::vector<Move>& decided = replayed->playthroughs.back().log.moves;
        QVERIFY(drawn[0] == drawn[1] && decided[0] != decided[1]);
    }

    void whenBothForfeitACoinDecides() {
        const MatchRecord first =
            playedOn(1, {sampleBot("segfault"), sampleBot("segfault")}, admittingAll()).front();
        QCOMPARE(first.result.decidedBy, DecidedBy::Coin);
        QCOMPARE(first.playthroughs.size(), 4U);
        QCOMPARE(std::ranges::count(first.result.seats, Verdict::Crash, &SeatResult::verdict), 2);
    }

    void tooFewThatBuildIsAnError() {
        VERIFY_CONTAINS(messageOf([] { playedOn(1, {sampleBot("typo"), "builtin:rock"}, rulesFor("rps")); }),
                        "at least 2 bots");
    }
};

RINGSIDE_TEST(RunnerTest)

} // namespace ringside::test

#include "RunnerTest.moc"
