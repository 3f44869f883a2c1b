#include "export/MatchLog.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class ProgramBotTest : public QObject {
    Q_OBJECT

    /// A `file` bot that plays its first playable card, and then runs `after` with that card in $card.
    static QString fileBot(const Scratch& scratch, const QByteArray& after) {
        scratch.write("bot/bot.json", R"({"interface": "file", "run": ["sh", "bot.sh"]})");
        scratch.write("bot/bot.sh", R"(card=$(awk -v v=A23456789TJQK 'NR == 1 { n = split($0, hand) }
            NR > 1 { ends[substr($0, 1, 1)] = substr($0, 2) }
            END { if (ends["D"] == "") { print "7D"; exit }
                  for (i = 1; i <= n; i++) {
                      e = ends[substr(hand[i], 2)]; at = index(v, substr(hand[i], 1, 1))
                      if (e == "" ? at == 7 : at == index(v, substr(e, 1, 1)) - 1 || at == index(v, substr(e, 2)) + 1) {
                          print hand[i]; exit } } }' input.txt)
            )" + after + '\n');
        return scratch.filePath("bot");
    }

    static Played sevensWith(const QString& bot) {
        return {{bot, "builtin:blocker", "builtin:random"}, rulesFor("sevens", {{"move-time", "200"}})};
    }

private slots:
    void aCardIsTakenHoweverItIsWritten_data() {
        QTest::addColumn<QByteArray>("writing");
        QTest::newRow("bare") << QByteArray("printf $card >move.txt");
        QTest::newRow("lower case, with 10") << QByteArray("echo $card | sed s/T/10/ | tr A-Z a-z >move.txt");
        QTest::newRow("BOM, spaces and CRLF")
            << QByteArray(R"(printf "\357\273\277 \t$card \r\n\r\n" >move.txt)");
        QTest::newRow("UTF-16") << QByteArray("echo $card | iconv -t UTF-16 >move.txt");
        QTest::newRow("a status of its own") << QByteArray("echo $card >move.txt; exit 3");
    }

    void aCardIsTakenHoweverItIsWritten() {
        QFETCH(QByteArray, writing);
        const Scratch scratch;
        const Played played = sevensWith(fileBot(scratch, writing));
        QCOMPARE(played.note(0).cause.text(), "");
        QCOMPARE(played.moves(0), sevensWith("builtin:first").moves(0));
    }

    void aFileBotForfeitsAndTheGameFinishes_data() {
        QTest::addColumn<QByteArray>("failure");
        QTest::addColumn<QString>("cause");
        QTest::newRow("illegal") << QByteArray("echo H2 >move.txt") << "(illegal): answered \"H2\"";
        QTest::newRow("empty") << QByteArray(": >move.txt") << "(illegal): left move.txt empty";
        QTest::newRow("missing, with a stale one") << QByteArray(":") << "(illegal): wrote no move.txt";
        QTest::newRow("link") << QByteArray("echo $card >real; ln -s real move.txt")
                              << "(illegal): wrote no move.txt";
        QTest::newRow("pipe") << QByteArray("mkfifo move.txt") << "(illegal): wrote no move.txt";
        QTest::newRow("too long") << QByteArray("head -c 70000 /dev/zero >move.txt") << "(output)";
        QTest::newRow("crash") << QByteArray("kill -SEGV $$") << "(crash): segmentation fault";
        QTest::newRow("hang") << QByteArray("sleep 20") << "(timeout): no answer in 200 ms";
    }

    void aFileBotForfeitsAndTheGameFinishes() {
        QFETCH(QByteArray, failure);
        QFETCH(QString, cause);
        const Scratch scratch;
        const Played played = sevensWith(fileBot(scratch, "if [ -e seen ]; then echo my words; " + failure +
                                                              "; else : >seen; echo $card >move.txt; fi"));
        QString log;
        writeMatchLog(played.tournament, played.record, LogDetail::MovesAndOutput,
                      [&](const QString& piece) { log += piece; });
        VERIFY_CONTAINS(log, "bot forfeits " + cause);
        VERIFY_CONTAINS(
            log, QRegularExpression(R"(in this position:\n\t(\w\w ?)+\n\tH\w*\n\tC\w*\n\tD\w\w\n\tS)"));
        VERIFY_CONTAINS(log, "| my words");
        QCOMPARE(played.record.result.seats[0].rank, 3);
        QVERIFY(played.record.result.winner());
    }

    void aLineBotHearsTheWholeProtocol() {
        const Scratch scratch;
        const QString bot = scratch.write("echo.sh", R"(#!/bin/sh
            while read -r line; do echo "$line" >&2
                case $line in start*) echo " Ready ";; move*) printf 'PAPER\r\n';; play*) echo yes;; choose*) echo low;; esac
            done)");
        const QString rps = Played({bot, "builtin:rock"}, rulesFor("rps", {{"rounds", "2"}})).note(0).output;
        VERIFY_CONTAINS(
            rps,
            QRegularExpression(
                R"(^start game=rps seat=1 seats=2 seed=\d+ rounds=2 .*\n)"
                "move round=0 stake=1\nmove round=1 stake=1 you=paper opponent=rock\nend rank=1 score=2\n$"));
        const QString highLow =
            Played({bot, "builtin:never"}, rulesFor("highlow", {{"games", "1"}})).note(0).output;
        VERIFY_CONTAINS(
            highLow, QRegularExpression(R"(\nplay game=1 score=80 number=(\d+) before=0 after=1 playing=0\n)"
                                        R"(choose number=\1 playing=1\nend rank=2 score=75\n$)"));
    }

    void aLineBotThatDoesNotFlushIsToldSo() {
        const Scratch scratch;
        const QString bot = scratch.write("slow.c", R"(#include <stdio.h>
            int main(void) { char line[200]; while (fgets(line, 200, stdin)) puts("ready"); })");
        const Played played({bot, "builtin:rock"}, rulesFor("rps", {{"start-time", "300"}}));
        QCOMPARE(played.note(0).cause.text(),
                 "no answer in 300 ms in round 0: check for an infinite loop, or output that is not flushed");
    }

    void aFailedQualifyingPositionIsSavedAndFailsAgain() {
        const Scratch scratch;
        const QString bot =
            fileBot(scratch, "case $card in K*) echo kings; exit 9;; esac; echo $card >move.txt");
        const CliRun run = cli({"check", bot, "--game", "sevens", "--save-positions", scratch.path()});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "exited with status 9");
        VERIFY_CONTAINS(run.out, "kings");
        VERIFY_CONTAINS(run.out, readAll(bot + "/input.txt").split('\n').first());
        runIn(bot, {"sh", "-c", "sh bot.sh; test $? = 9"});
    }

    void debuggingGivesACrashItsLineAndShowsOutputBetweenMoves() {
        const Scratch scratch;
        const QString bot = scratch.write(
            "player_oops.c", "rps player_oops(int round, rps *mine, rps *theirs) {\n"
                             "  int *few = calloc(2, sizeof(int)); printf(\"at %d\\n\", round);\n"
                             "  return few[round];\n}\n");
        const QString log = cli({"match", bot, "builtin:paper", "--debug"}).out;
        VERIFY_CONTAINS(log, "oops| at 1\nround 1:");
        VERIFY_CONTAINS(log, "player_oops.c:3");
    }
};

RINGSIDE_TEST(ProgramBotTest)

} // namespace ringside::test

#include "ProgramBotTest.moc"
