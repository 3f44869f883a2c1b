#include "export/MatchLog.h"
#include "games/highlow/HighLowTranscript.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class HighLowBotTest : public QObject {
    Q_OBJECT

    static QString bot(const QString& name) { return sourcePath("tests/bots/highlow/" + name + ".c"); }

private slots:
    void aBotIsToldWhatTheRulesSay() {
        const Played match({"builtin:always-low", "builtin:always-high", bot("counter"), "builtin:never"},
                           rulesFor("highlow", {{"games", "4"}}));
        QCOMPARE(match.tournament.nameOf(2), "The Count");
        const auto transcript = transcriptOf(match.tournament.rules(), {"a", "b", "c", "d"}, match.record, 0);
        const highlow::History& history =
            static_cast<const highlow::HighLowTranscript&>(*transcript).history();
        const auto number = [&](int game) {
            return int{std::ranges::find(history.parts(game), 2, &highlow::Part::seat)->number};
        };
        QCOMPARE(
            match.note(2).output,
            QString("play %1 0 3 0\nchoose %1 3\nplay %2 3 0 2\nchoose %2 3\nplay %3 2 1 1\nchoose %3 3\n"
                    "play %4 1 2 0\ndestroyed after 4\n")
                .arg(number(0))
                .arg(number(1))
                .arg(number(2))
                .arg(number(3)));
    }

    void eachSeatHasItsOwnStateDestroyedOnce() {
        const Played match({bot("counter")}, rulesFor("highlow", {{"games", "9"}, {"copies", "2"}}));
        for (const int seat : {0, 1}) {
            QCOMPARE(match.moves(seat).count("yes"), 3);
            QCOMPARE(match.note(seat).output.count("destroyed"), 1);
            QVERIFY(match.note(seat).output.endsWith("destroyed after 9\n"));
        }
    }

    void aRemovedPlayerIsDestroyedOnce() {
        const Played match({bot("counter"), "builtin:never"}, rulesFor("highlow", {{"start-score", "4"}}));
        QCOMPARE(match.note(0).output.count("destroyed"), 1);
        QVERIFY(match.note(0).output.endsWith("destroyed after 1\n"));
    }

    void theProvidedVoterFollowsTheMajority() {
        const Played match({bot("trio"), "builtin:never"}, rulesFor("highlow", {{"games", "2"}}));
        QCOMPARE(match.tournament.nameOf(0), "trio");
        QCOMPARE(match.moves(0).join(u' '), "yes high yes high");
        QCOMPARE(match.note(0).output, "no yes ");
    }

    void aBotThatFailsLeavesAndTheOthersPlayOn() {
        const Played match({bot("crasher"), bot("hanger"), "builtin:never", "builtin:never"},
                           rulesFor("highlow", {{"games", "9"}, {"move-time", "300"}}));
        VERIFY_CONTAINS(match.note(0).cause.text(), "segmentation fault in game 2");
        VERIFY_CONTAINS(match.note(1).cause.text(), "no answer in 300 ms in game 3");
        QCOMPARE(match.scores(), "69-77-71-71");
        QCOMPARE(match.record.result.seats[0].rank, 4);
        QCOMPARE(match.record.result.seats[1].rank, 3);
    }

    void aFolderIsLinkedWithoutItsOwnRunner() {
        const Scratch scratch;
        scratch.write("kim/bot.c", readAll(bot("hanger")).replace("return 0;\n}", "return helper();\n}"));
        scratch.write("kim/helper.c", "int helper(void) { return 1; }");
        scratch.write("kim/runner.c", "int main(void) { return !new_player(); }");
        const Played match({scratch.filePath("kim"), "builtin:never"}, rulesFor("highlow", {{"games", "1"}}));
        QCOMPARE(match.tournament.nameOf(0), "kim");
        QCOMPARE(match.moves(0).join(u' '), "yes low");
    }

    void theExampleTableBuilds() {
        const std::vector<Entrant> entrants =
            checked({sourcePath("resources/examples/highlow")}, rulesFor("highlow"));
        QCOMPARE(std::ranges::count(entrants, Status::Ok, &Entrant::status), 8);
    }
};

RINGSIDE_TEST(HighLowBotTest)

} // namespace ringside::test

#include "HighLowBotTest.moc"
