#include "actions/FindEntrants.h"
#include "model/RulesFile.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class RoshamboTest : public QObject {
    Q_OBJECT

    static QString suite(const QString& function = {}) {
        return sourcePath("tests/bots/roshambo/suite.c") + (function.isEmpty() ? "" : u'#' + function);
    }
    static Rules competition() { return rulesFor("rps", RulesFile::read("roshambo").values); }

private slots:
    void thePublishedCells_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("margin");
        QTest::newRow("rock, rotate") << "steady" << "rotate" << 0;
        QTest::newRow("rock, beat-last") << "steady" << "chaser" << -1000;
        QTest::newRow("rotate, beat-last") << "rotate" << "chaser" << -1;
    }

    void thePublishedCells() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(int, margin);
        const MatchResult result = Played({suite(first), suite(second)}, competition()).record.result;
        QCOMPARE(result.seats[0].score - result.seats[1].score, margin);
        QCOMPARE(result.winner().has_value(), margin == -1000);
    }

    void aFileEntersAllThatLookLikeBots() {
        QStringList names;
        for (const Entrant& entrant : checked({suite()}, competition())) {
            QCOMPARE(entrant.status(), Status::Ok);
            names << entrant.name;
        }
        QCOMPARE(names, (QStringList{"steady", "rotate", "chaser", "rooted"}));
        VERIFY_CONTAINS(messageOf([] { findEntrants(suite("rotat"), findGame("rps")); }),
                        "Did you mean \"rotate\"?");
    }

    void whatAFileLacksIsProvided_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char* name, const char* code, const char* moves) {
            QTest::newRow(name) << QByteArray(code) << moves;
        };
        row("nothing of its own",
            "int b() { return my_history[0] == trials - 1 ? scissors : biased_roshambo(0, 1); }",
            "paper paper scissors");
        row("coins",
            "int b() { return flip_biased_coin(1) + flip_biased_coin(0) + (random() >= maxrandom); }",
            "paper paper paper");
        row("its own enum", "enum {rock, paper, scissors}; const int trials = 3; int b() { return paper; }",
            "paper paper paper");
        row("static histories",
            "static int my_history[99], opp_history[99]; int b() { return opp_history[1]; }",
            "rock scissors scissors");
        row("declared histories", "extern int my_history[1001]; int b() { return -my_history[0]; }",
            "rock scissors paper");
        row("no headers", "int b() { FILE* f = NULL; int rock = RAND_MAX; return rock; }",
            "paper paper paper");
        row("a name that libraries took later",
            "#include <stdio.h>\nint getline(x) { return x; } int b() { return getline(2); }",
            "scissors scissors scissors");
        row("scribbles",
            "int b() { int n = my_history[0] + my_history[1]; my_history[0] = my_history[1] = 7; return n; }",
            "rock paper scissors");
    }

    void whatAFileLacksIsProvided() {
        QFETCH(QByteArray, code);
        QFETCH(QString, moves);
        const Scratch scratch;
        const Played played({scratch.write("one.c", code) + "#b", "builtin:scissors"},
                            rulesFor("rps", {{"rounds", "3"}}));
        QCOMPARE(played.moves(0).join(u' '), moves);
    }

    void historiesThatAreTooShortAreRefused() {
        VERIFY_CONTAINS(
            checked({suite("steady")}, rulesFor("rps", {{"rounds", "1001"}}))[0].findings.at(0).detail.text(),
            "written for fewer rounds than 1001");
    }

    void theFunctionIsStored() {
        const Scratch scratch;
        createTournament(scratch.filePath("t"), {suite("steady"), suite("chaser")}, competition());
        finishTournament(scratch.filePath("t"));
        QCOMPARE(cli({"export", scratch.filePath("t"), "pairs"}).out,
                 "name,against,won,drawn,lost,margin\r\nchaser,steady,2,0,0,2000\r\nsteady,chaser,0,0,2,-"
                 "2000\r\n");
    }
};

RINGSIDE_TEST(RoshamboTest)

} // namespace ringside::test

#include "RoshamboTest.moc"
