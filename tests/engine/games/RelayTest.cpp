#include "actions/ReadReferee.h"
#include "export/MatchLog.h"
#include "games/ExchangeDifference.h"
#include "run/GameFiles.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// What the relay protocol makes of referees and bots that are a little off.
class RelayTest : public QObject {
    Q_OBJECT

    QString shell(const QString& name, const QByteArray& code) const {
        return m_scratch.write(name, "#!/bin/sh\n" + code + '\n');
    }

    Rules rulesOf(const QByteArray& referee, SettingValues values = {}) const {
        values.insert({{"referee", shell("referee", "read seed; read start\n" + referee)},
                       {"referee-protocol", "relay"}});
        return withGameFiles(rulesFor("referee", values));
    }

    QString outcomeOf(const Rules& rules, const QByteArray& bot = "cat") const {
        const Played played(QStringList(rules.seats().max, shell("bot", bot)), rules);
        QStringList seats;
        for (const SeatResult& seat : played.record.result.seats)
            seats << QString::number(seat.rank) + u':' + keyOf(seat.verdict);
        return seats.join(u' ');
    }

    CliRun runWithoutSeedLine(const QString& file, const QString& flag) const {
        return cli({"run", file, shell("low", "read a; echo 1"), shell("high", "read a; echo 9"), "--game",
                    "referee", "--set", "referee-protocol=relay", "--set",
                    "referee=python3 \"" + sourcePath("tests/bots/referees/no_seed.py") + "\" " + flag});
    }

    Scratch m_scratch;

private slots:
    void anErrorForBothSeatsLeavesNoWinner() {
        for (const QByteArray stream : {"", ">&2"}) {
            for (const QByteArray between : {"", "printf '###Input 1\\nx\\n###Output 1 1\\n'; read a;"})
                QCOMPARE(outcomeOf(rulesOf("echo '###Error 0 bad' " + stream + ';' + between +
                                           "echo '###Error 1 bad' " + stream + "; echo '###End 1 0'")),
                         "1:illegal 1:illegal");
        }
    }

    void anErrorForOneSeatDecidesWhateverFollows() {
        for (const QByteArray rest : {"echo '###End 0 1'", "exit 3", "echo '###Nonsense'"})
            QCOMPARE(outcomeOf(rulesOf("echo '###Error 0 bad';" + rest)), "2:illegal 1:ok");
    }

    void aTournamentOfRelease1KeepsItsResults() {
        Rules rules = rulesOf("echo '###Error 0 bad'; echo '###Error 1 bad'; echo '###End 01'");
        rules.revision = 1;
        QCOMPARE(outcomeOf(rules), "2:illegal 1:ok");
    }

    void theRankingCanStandDespiteErrors() {
        for (const QByteArray stream : {"", ">&2"}) {
            const QByteArray referee =
                "printf '###Error 1 Lost knocked out\\n###Error 2 Lost knocked out\\n' " + stream +
                "; echo '###End 1 0 2'";
            QCOMPARE(outcomeOf(rulesOf(referee, {{"seats", "3"}})), "1:ok 2:illegal 2:illegal");
            QCOMPARE(outcomeOf(rulesOf(referee, {{"seats", "3"}, {"referee-errors", "ignore"}})),
                     "2:ok 1:ok 3:ok");
        }
        QCOMPARE(outcomeOf(rulesOf("echo '###Output 0 1'; read a; echo '###End 0 1'",
                                   {{"referee-errors", "ignore"}}),
                           "exit 1"),
                 "2:crash 1:ok");
    }

    void linesThatWereNotAskedForAreAWarning_data() {
        QTest::addColumn<QByteArray>("turns");
        QTest::addColumn<QByteArray>("bot");
        QTest::addColumn<bool>("isWarned");
        const QByteArray chatty = "while read a; do echo my turn took 0.0 seconds; echo C; done";
        QTest::newRow("a debug line") << QByteArray("1 2 3 4 5") << chatty << true;
        QTest::newRow("in the only turn") << QByteArray("1") << chatty << true;
        QTest::newRow("a greeting") << QByteArray("1 2") << QByteArray("echo hello; cat") << true;
        QTest::newRow("a blank line")
            << QByteArray("1 2") << QByteArray("while read a; do echo C; echo; done") << true;
        QTest::newRow("standard error")
            << QByteArray("1 2") << QByteArray("while read a; do echo hm >&2; echo C; done") << false;
    }

    void linesThatWereNotAskedForAreAWarning() {
        QFETCH(QByteArray, turns);
        QFETCH(QByteArray, bot);
        QFETCH(bool, isWarned);
        // Seat 1 is also told how it ended, and may answer that.
        const Rules rules =
            rulesOf("for turn in " + turns +
                    "; do for seat in 0 1; do printf '###Input %s\\ngo\\n###Output %s 1\\n' $seat "
                    "$seat; read a; done; done; printf '###Input 1\\nover\\n###End 01\\n'");
        const Entrant entrant = checked({shell("bot", bot)}, rules).front();
        QCOMPARE(entrant.hasFinding("extra-output"), isWarned);
        QCOMPARE(entrant.status(), isWarned ? Status::Warning : Status::Ok);
    }

    void aRefereeThatTakesNoSeedStopsTheRun() {
        for (const QString flag : {"--loud", "--silent"}) {
            const QString file = m_scratch.filePath("no-seed" + flag);
            const CliRun run = runWithoutSeedLine(file, flag);
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.err, "Set referee-seed=off");
            QVERIFY(loadTournament(file).results().empty());
            QVERIFY(!cli({"export", file, "grades"}).out.contains("high"));
            QCOMPARE(cli({"resume", file}).status, 1);
            VERIFY_CONTAINS(cli({"resume", file, "--set", "referee-seed=off"}).out, "1  high ");
            QVERIFY(!cli({"export", file, "matches"}).out.contains("illegal"));
        }
    }

    void oneThatSkipsTheStartLineLaterPlays() {
        VERIFY_CONTAINS(runWithoutSeedLine(m_scratch.filePath("skips"), "--skips").out, "1  high ");
    }

    void aRefereeCanListMovesShowFramesAndGiveScores() {
        const Rules rules = rulesOf(
            "echo '###Show {\"grid\": [[0, null, \"x\"]]}'\n"
            "for seat in 0 1; do echo '###Legal [\"1 2\"]'; echo \"###Output $seat 1\"; read a; done\n"
            "echo '###Score 7 -2'; echo '###Show Done'; echo '###End 0 1'",
            {{"referee-title", "Towers"}});
        QCOMPARE(rules.game->title(), "Towers");
        const Played played({"voter:random,random,random", shell("bot", "echo '1 2 '")}, rules);
        QCOMPARE(played.scores(), "7--2");
        QCOMPARE(played.moves(0), QStringList{"1 2"});
        const std::unique_ptr<Transcript> transcript = transcriptOf(rules, {"a", "b"}, played.record, 0);
        QCOMPARE(transcript->pictureText(0) + transcript->pictureText(1), "X . x\nDone\n");
        QCOMPARE(transcript->scoreAfter(1, 0), 7 * transcript->scoreScale());

        const Entrant wrong = checked({shell("wrong", "echo 3")}, rules).front();
        QCOMPARE(wrong.status(), Status::Rejected);
        VERIFY_CONTAINS(wrong.findings.at(0).detail.text(), "answered \"3\": the legal moves were 1 2");
    }

    void theNewLinesMustMakeSense() {
        for (const QByteArray line :
             {"###Score 1", "###Score 1 0.5", "###Legal", "###Show {\"grid\": [[2]]}", "###Show {oops"})
            VERIFY_CONTAINS(messageOf<RefereeFailure>(
                                [&] { outcomeOf(rulesOf("echo '" + line + "'; echo '###End 0 1'")); }),
                            QString(line.split(' ').first()));
    }

    void theWizardTellsTheProtocolsApart() {
        const auto protocolOf = [&](const QByteArray& code, const QString& arguments) {
            return withRefereeAndProtocol(
                       rulesFor("referee", {{"referee", shell("referee", code) + arguments}}),
                       Isolation::Bubblewrap, {})
                .settings.text("referee-protocol");
        };
        QCOMPARE(protocolOf("read a; read b; echo '###Output 0 1'; read c", ""), "relay");
        QCOMPARE(protocolOf("echo 1 0", " {players}"), "auto");
        VERIFY_CONTAINS(messageOf([&] { protocolOf("echo 1 0", ""); }), "cannot reach the bots");
    }

    void theEndsOfALongExchangeAreCompared() {
        const auto exchange = [](int firstAfterGap, const QByteArray& last) {
            std::vector<ProtocolLine> lines{{ProtocolLine::Direction::FromBot, 0, "first"},
                                            {ProtocolLine::Direction::RefereeOnly, 0, "[9 lines left out]"}};
            for (int number = firstAfterGap; number < 300; ++number)
                lines.push_back({ProtocolLine::Direction::FromBot, 0, QByteArray::number(number)});
            lines.push_back({ProtocolLine::Direction::FromBot, 0, last});
            // The more that the referee logs, the fewer of the bots' lines are kept.
            lines.resize(2 + lastLinesKept, {ProtocolLine::Direction::RefereeOnly, 0, "log"});
            return lines;
        };
        QCOMPARE(exchangeDifference(exchange(110, "x"), exchange(120, "x"), {"a", "b"}, true), "");
        QCOMPARE(exchangeDifference(exchange(110, "x"), exchange(120, "y"), {"a", "b"}, true),
                 "In line 193, a replied \"x\", and now replies \"y\".");
    }
};

RINGSIDE_TEST(RelayTest)

} // namespace ringside::test

#include "RelayTest.moc"
