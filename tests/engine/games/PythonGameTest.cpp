#include "bots/Starters.h"
#include "core/SafeSvg.h"
#include "export/Tables.h"
#include "games/ExchangeTranscript.h"
#include "model/RulesFile.h"
#include "run/LoadGame.h"
#include "run/TournamentRunner.h"
#include "run/Verify.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// Loading a Python game, and what a tournament of one stores.
class PythonGameTest : public QObject {
    Q_OBJECT

    static QString standingsOf(const QString& path) {
        const Tournament tournament = loadTournament(path);
        const std::unique_ptr<Report> report = standingsReport(tournament);
        QStringList rows;
        for (int row = 0; row < report->rowCount(); ++row)
            rows << column(*report, "rank")[row] + u' ' + column(*report, "name")[row] + u' ' +
                        column(*report, "score")[row];
        return rows.join(", ");
    }

private slots:
    void theShippedRulesGiveThePublishedValues() {
        const CliRun run =
            script(sourcePath("tests/engine/games"), "/usr/bin/python3 -B published_values.py");
        QCOMPARE(run.err + run.out, "[4, 12, 56, 244, 1396, 8200, 55092, 390216]\n[7, 49, 238, 1120, 4263, "
                                    "16422, 54859, 184275]\n[131184, 77904, 46080]\n[9, 14] [True, False]\n");
    }

    void aGamesFewRepeatsAreNotUsedAgainstBaselines() {
        const auto settingsOf = [](const QString& format) {
            return cliOk({"settings", "--game", "connect-four", "--format", format});
        };
        VERIFY_CONTAINS(settingsOf("round-robin"), " repeats=2 ");
        VERIFY_CONTAINS(settingsOf("baselines"), " repeats=100 ");
        VERIFY_CONTAINS(settingsOf("baselines,round-robin"),
                        QRegularExpression("(?s) 1.repeats=100 .* 2.repeats=2 "));
    }

    void theDefectorIsFourth() {
        const Scratch scratch;
        const QStringList field = QString("builtin:cooperator builtin:defector builtin:tit-for-tat "
                                          "builtin:grudger builtin:go-by-majority --game prisoners-dilemma")
                                      .split(u' ');
        cliOk(QStringList{"run", scratch.filePath("score")} + field);
        QCOMPARE(standingsOf(scratch.filePath("score")),
                 "1 tit-for-tat 99, 1 grudger 99, 1 go-by-majority 99, 4 defector 92, 5 cooperator 90");
        cliOk(QStringList{"run", scratch.filePath("points"), "--set", "rank-by=points"} + field);
        VERIFY_CONTAINS(standingsOf(scratch.filePath("points")), "1 defector 92");
    }

    void eachShippedGameHasAStarterThatPassesAndBaselinesThatImprove_data() {
        QTest::addColumn<QString>("weakest");
        QTest::newRow("connect-four") << "leftmost";
        QTest::newRow("othello") << "first";
        QTest::newRow("prisoners-dilemma") << "cooperator";
    }

    void eachShippedGameHasAStarterThatPassesAndBaselinesThatImprove() {
        QFETCH(QString, weakest);
        const Scratch scratch;
        const Rules rules = rulesFor(QTest::currentDataTag());
        writeStarter(scratch.filePath("kim"), *rules.game, "c");
        const Entrant starter = checked({scratch.filePath("kim")}, rules).at(0);
        QCOMPARE(starter.name + u' ' + keyOf(starter.status()), "kim ok");
        const QString strong = weakest == u"cooperator" ? "builtin:defector" : "builtin:minimax";
        QCOMPARE(Played({"builtin:" + weakest, strong}, rules).record.result.winner(), 1);
    }

    void keywordArgumentsAreSettingsAndEightCanPlay() {
        const Scratch scratch;
        const QString game = scratch.write(
            "Pick One.py", "'Pick one.\\n\\nThe rules.'\nfrom ringside import ask\nfrom helper import "
                           "SIGN\nseats = range(3, 9)\ndefaults = {'move_time': 77, 'format': 'table'}\n"
                           "def play(players, max_turns=9, share=0.5, loud=False, word='a', other=None):\n"
                           "    assert (max_turns, loud, word, other) == (3, True, 'b c', None)\n"
                           "    return [SIGN * share * ask(player.f, legal=[seat]) for seat, player in "
                           "enumerate(players)]\n");
        scratch.write("helper.py", "SIGN = -1\n");
        const Rules rules =
            rulesFor(game, {{"max-turns", "3"}, {"share", "0.25"}, {"loud", "on"}, {"word", "b c"}});
        QCOMPARE(rules.game->title() + u'|' + rules.game->description() + u'|' + rules.format->name() + u'|' +
                     rules.settings.text("move-time"),
                 "Pick one|The rules.|table|77");
        const Played match(QStringList(8, "builtin:random"), rules);
        QCOMPARE(match.scores(), "0--0.25--0.5--0.75--1--1.25--1.5--1.75");
        QCOMPARE(match.record.result.seats[7].rank, 8);
        VERIFY_CONTAINS(messageOf([&] { rules.with({{"share", "half"}}); }), "share needs a number");
    }

    void aGameThatCannotBeUsedSaysWhy_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("problem");
        const QByteArray play = "\ndef play(players): pass";
        QTest::newRow("syntax") << QByteArray("x = 1\ndef play(players)\n") << "(game.py, line 2)";
        QTest::newRow("import") << "import absent" + play << "No module named 'absent' (game.py, line 1)";
        QTest::newRow("no play") << QByteArray("x = 1") << "must define a function play(players)";
        QTest::newRow("two arguments")
            << QByteArray("def play(a, b): pass") << "The players all come in one list";
        QTest::newRow("seats") << "seats = 1" + play << "seats must be a number from 2";
        QTest::newRow("taken name") << QByteArray("def play(players, memory=1): pass")
                                    << "its own setting called memory";
        QTest::newRow("unknown default")
            << "defaults = {'rankby': 'score'}" + play << "There is no setting \"rankby\"";
        QTest::newRow("bad default") << "defaults = {'rank-by': 'luck'}" + play
                                     << "rank-by cannot be \"luck\"";
        QTest::newRow("a folder for bots")
            << "defaults = {'support': '/etc'}" + play << "cannot choose the setting support";
    }

    void aGameThatCannotBeUsedSaysWhy() {
        QFETCH(QByteArray, code);
        QFETCH(QString, problem);
        const Scratch scratch;
        VERIFY_CONTAINS(messageOf([&] { loadGame(scratch.write("game.py", code)); }), problem);
    }

    void aGameWithoutAskHasNoRandomBotAndTriesBotsAgainstABaseline() {
        const Scratch scratch;
        scratch.write("g/baselines/always_one.py", "def f(): return 1\n");
        const Rules rules = rulesFor(
            scratch.write("g/game.py", "def play(players): return [player.f() for player in players]\n"));
        VERIFY_CONTAINS(messageOf([&] { checked({"builtin:human"}, rules); }),
                        "only a game that uses ringside.ask()");
        VERIFY_CONTAINS(checked({scratch.write("b.py", "def f(): raise KeyError(1)")}, rules)
                            .at(0)
                            .findings.at(0)
                            .detail.text(),
                        "against builtin:always-one");
        QVERIFY(checked({scratch.write("c.py",
                                       "import os\ndef f(): return int.from_bytes(os.urandom(4), 'big')")},
                        rules)
                    .at(0)
                    .hasFinding("not-repeatable"));
    }

    void theFileHoldsTheGameAndMakesPicturesOnRequest() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        writeStarterGame(scratch.filePath("game"));
        const auto run = [&](const QString& file, const QStringList& more) {
            cliOk(QStringList{"run", file, "builtin:random", "builtin:greedy", "--game",
                              scratch.filePath("game"), "--seed", "3"} +
                  more);
        };
        run(path, {"--jobs", "1"});
        run(path + "-bare", {"--jobs", "2", "--set", "frames=none"});
        run(path + "-large", {"--set", "repeats=1001", "--no-play"});
        QVERIFY(QDir(scratch.filePath("game")).removeRecursively());

        QVERIFY(recordsIn(path + "-bare").at(1).playthroughs.at(0).lacksFrames());
        QCOMPARE(playMatchAgain(path + "-bare", 2, {}, {}), recordsIn(path).at(1));
        QCOMPARE(cliOk({"log", path + "-bare", "--pictures"}), cliOk({"log", path, "--pictures"}));
        VERIFY_CONTAINS(cliOk({"verify", path}), "All results match");
        // With no bubblewrap to be found, nothing could be run.
        VERIFY_CONTAINS(script(scratch.path(), "PATH=/absent $cli log t.ringside 1 --pictures").out,
                        "    . . .\n");

        struct FirstResult : RunListener {
            void resultsStored(const Tournament& /*tournament*/,
                               std::span<const MatchRecord> /*records*/) override {
                control.stop();
            }
            RunControl control;
        } first;
        try {
            TournamentRunner(path + "-large", {}, first.control, first).play();
            QFAIL("It was not stopped");
        } catch (const Cancelled&) {
            QVERIFY(recordsIn(path + "-large").at(0).playthroughs.at(0).lacksFrames());
        }
    }

    void aPersonPlaysAndSeesOnlyTheirOwnFrames() {
        const Scratch scratch;
        const QString game = scratch.write(
            "cards.py", "import ringside\ndef play(players):\n    for seat in 0, 1:\n        "
                        "ringside.show(text=f'hand {seat}', to=seat)\n"
                        "    return [ringside.ask(player.f, legal=[1, 10]) for player in players]\n");
        const QString path = scratch.filePath("t.ringside");
        const CliRun run = cli(
            {"run", path, "builtin:human", "builtin:random", "--game", game, "--format", "table"}, "7\n10\n");
        VERIFY_CONTAINS(run.err, "hand 0\nhuman: f()");
        QVERIFY(!run.err.contains("hand 1"));
        QCOMPARE(recordsIn(path).at(0).result.seats[0].score, 10'000);
        VERIFY_CONTAINS(cliOk({"verify", path}), "All results match");

        ExchangeTranscript transcript({"a", "b"}, {});
        transcript.read(recordsIn(path).at(0).playthroughs.at(0), LogReader::allTurns);
        QCOMPARE(transcript.contentAt(1).text, "hand 1");
        transcript.showOnlyWhatIsSeenFrom(0);
        QCOMPARE(transcript.contentAt(1).text, "hand 0");
        QCOMPARE(transcript.turnText(2), "a < f()\na > 10\nb < ?\nb > ?\n");
    }

    void picturesPastTheLimitAreLeftOut() {
        const Scratch scratch;
        const QString game = scratch.write(
            "big.py", "from ringside import *\ndef play(players):\n    for _ in range(50): show(text='x' * "
                      "250_000)\n    return [ask(p.f, legal=[0]) for p in players]\n");
        const std::vector<Frame> frames =
            Played(QStringList(2, "builtin:random"), rulesFor(game)).record.playthroughs.at(0).frames;
        QCOMPARE(frames.size(), 34);
        VERIFY_CONTAINS(FrameContent::of(frames.back().content).text, "limit of 8 MiB");
    }

    void svgCanFetchNothing() {
        QCOMPARE(
            safeSvg(
                "<?xml-stylesheet href='/etc/passwd'?><svg xmlns='http://www.w3.org/2000/svg' "
                "xmlns:x='http://www.w3.org/1999/xlink' onload='f()'>"
                "<image x:href='/etc/passwd'/><use href='#a'/><style>@import 'a'</style><script>f()</script>"
                "<rect id='a' fill='url(#b)' stroke='url(file:a)' x:href='a'/><text>a &lt; b</text></svg>"),
            "<svg xmlns=\"http://www.w3.org/2000/svg\"><rect id=\"a\" fill=\"url(#b)\"/><text>a &lt; "
            "b</text></svg>");
        QCOMPARE(safeSvg("<!DOCTYPE svg [<!ENTITY e SYSTEM 'file:a'>]><svg>&e;</svg>"), "");
    }

    void pathsInARulesFileStayInItsFolder() {
        const Scratch scratch;
        writeStarterGame(scratch.filePath("kit/game"));
        scratch.write("kit/files/extra.py", "");
        QVERIFY(QFile::link("/etc", scratch.filePath("kit/link")));
        const auto rulesFile = [&](const QByteArray& game, const QByteArray& support) {
            return scratch.write("kit/rules.json", "{\"game\": \"" + game +
                                                       "\", \"settings\": {\"size\": 2, \"support\": \"" +
                                                       support + "\"}}");
        };
        VERIFY_CONTAINS(
            cliOk({"match", "builtin:greedy", "builtin:random", "--rules", rulesFile("./game", "files")}),
            "greedy wins 1-0");
        for (const QByteArray outside : {"/etc", "../other", "link"}) {
            VERIFY_CONTAINS(messageOf([&] { RulesFile::read(rulesFile("rps", outside)); }), "is not inside");
            VERIFY_CONTAINS(messageOf([&] { RulesFile::read(rulesFile(outside + "/.", "")); }),
                            "is not inside");
        }
    }
};

RINGSIDE_TEST(PythonGameTest)

} // namespace ringside::test

#include "PythonGameTest.moc"
