#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class VoterAndHumanTest : public QObject {
    Q_OBJECT

    static QString rpsMoves(const QString& voter) {
        return Played({voter, "builtin:rock"}, rulesFor("rps", {{"rounds", "3"}})).moves(0).join(u' ');
    }

private slots:
    void theMajorityStandsOrElseTheFirst() {
        QCOMPARE(rpsMoves("voter:builtin:rock,builtin:paper,builtin:cycle"), "rock paper rock");
        QCOMPARE(rpsMoves("voter:scissors,paper,rock"), "scissors scissors scissors");
        QCOMPARE(rpsMoves("voter:rock,voter:rock,paper,paper,paper"), "paper paper paper");
        const Played table({"voter:never,always-low,always-high", "builtin:never"},
                           rulesFor("highlow", {{"games", "1"}}));
        QCOMPARE(table.moves(0).first(), "yes");
    }

    void everyMemberIsAskedAndHasItsOwnState() {
        const QString counter = sampleBot("counter");
        const Played match({"voter:" + counter + u',' + counter + u',' + sampleBot("chatty"), "builtin:rock"},
                           rulesFor("rps"));
        QCOMPARE(match.scores(), "30-20");
        QCOMPARE(match.note(0).output.count("they played"), 50);
        QCOMPARE(match.tournament.nameOf(0), "voter(counter+counter+chatty)");
    }

    void aMembersFaultIsTheVoters() {
        VERIFY_CONTAINS(
            Played({"voter:paper,paper," + sampleBot("segfault"), "builtin:rock"}, rulesFor("rps"))
                .note(0)
                .cause.text(),
            "its member segfault: segmentation fault in round 12");
        const Entrant voter = checked({"voter:paper,paper," + sampleBot("typo")}, rulesFor("rps")).front();
        QVERIFY(!voter.isBuilt);
        VERIFY_CONTAINS(voter.findings.front().detail.text(), "Its member typo");
    }

    void aVoterNeedsThree() {
        for (const QString voter :
             {"voter:", "voter:rock,rock", "voter:rock,rock,rock,rock", "voter:rock,,rock"})
            VERIFY_CONTAINS(messageOf<UsageError>([&] { checked({voter}, rulesFor("rps")); }),
                            "exactly three");
    }

    void aVoterIsStoredWithItsMembers() {
        const Scratch scratch;
        const QString member = scratch.write("player_beatlast.c", readAll(sampleBot("beatlast")));
        createTournament(scratch.filePath("t"), {"voter:" + member + ",rock,paper", "builtin:rock"},
                         rulesFor("rps"));
        QFile::remove(member);
        finishTournament(scratch.filePath("t"));
        QCOMPARE(loadTournament(scratch.filePath("t")).schedule()->standings().front().entrant, 0);
    }

    void aMistypedAnswerIsAskedAgain() {
        const CliRun run =
            cli({"match", "builtin:human", "builtin:rock", "--set", "rounds=3"}, "papre\n\n  PAPER \r\ns\np");
        VERIFY_CONTAINS(run.out, "human wins 2-1.");
        QCOMPARE(run.err.count("is not one of the choices"), 2);
        VERIFY_CONTAINS(run.err,
                        "Last round you played Scissors and they played Rock. You have 1, and they have 1.");
    }

    void aPersonIsToldNothingOfTheOthers() {
        const auto promptsAgainst = [](const QString& other) {
            return cli({"match", "--game", "highlow", "--seed", "1", "--set", "games=5", "builtin:human",
                        other},
                       QByteArray("no\n").repeated(5))
                .err;
        };
        VERIFY_CONTAINS(promptsAgainst("builtin:always-high"), "Game 5. Your number is");
        QCOMPARE(promptsAgainst("builtin:always-high"), promptsAgainst("builtin:always-low"));
    }

    void theEndOfInputEndsAMatchAndStopsATournament() {
        const CliRun match = cli({"match", "builtin:human", "builtin:rock"}, "paper\n");
        QCOMPARE(match.status, 0);
        VERIFY_CONTAINS(match.out, "left (end of input) in round 1");

        const Scratch scratch;
        const QString file = scratch.filePath("t");
        const CliRun run =
            cli({"run", file, "builtin:human", "builtin:rock", "--set", "rounds=2"}, "p\np\np\n");
        VERIFY_CONTAINS(run.err, "Stopped.");
        QCOMPARE(loadTournament(file).results().size(), 1U);
        VERIFY_CONTAINS(cli({"resume", file}, "p\np\n").out, "1  human");
    }
};

RINGSIDE_TEST(VoterAndHumanTest)

} // namespace ringside::test

#include "VoterAndHumanTest.moc"
