#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// Opens the site and the feedback pages in Chromium.
class BrowserTest : public QObject {
    Q_OBJECT

    /// The page once its script has run, without the script and the data.
    static QString shown(const Scratch& scratch, const QString& page) {
        const CliRun run = script(
            scratch.path(),
            "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
            "--disable-component-update --disable-sync --user-data-dir=profile "
            "$([ \"$(id -u)\" = 0 ] && echo --no-sandbox) --dump-dom \"file://$PWD/" +
                page + u'"');
        QVERIFY2(run.status == 0, qPrintable(run.err));
        return QString(run.out).remove(QRegularExpression("(?s)<script.*?</script>"));
    }

private slots:
    void everyGameIsReplayed_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("drawn");
        QTest::newRow("rps") << "rps" << "<path d=";
        QTest::newRow("highlow") << "highlow" << ". Pot: ";
        QTest::newRow("sevens") << "sevens" << "♦</text>";
        QTest::newRow("connect-four") << "connect-four" << "viewBox=\"0 0 70 60\"";
    }

    void everyGameIsReplayed() {
        QFETCH(QString, game);
        QFETCH(QString, drawn);
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk(QStringList{"run", path, "--game", game, "--format", "table"} +
              QStringList(game == u"sevens" ? 3 : 2, "builtin:random"));
        cliOk({"rename", path, "random", "</script><i>&"});
        cliOk({"export", path, "site", "-o", scratch.filePath("site")});
        const QString page = shown(scratch, "site/matches-1.html#match-1");
        VERIFY_CONTAINS(page, drawn);
        VERIFY_CONTAINS(page, QRegularExpression("<input type=\"range\" max=\"[1-9]"));
        QVERIFY2(!page.contains("<i>&"), qPrintable(page));
    }

    void aFrameForOneSeatAndTheExchangeStayPrivate() {
        const Scratch scratch;
        const QString game = scratch.write(
            "cards.py", "import ringside\ndef play(players):\n    ringside.show(text='on the table')\n    "
                        "ringside.show(text='secret hand', to=0)\n    return [ringside.ask(player.f, 'told', "
                        "legal=[1, 2]) for player in players]\n");
        cliOk({"run", scratch.filePath("t"), "builtin:random", "builtin:random", "--game", game});
        cliOk({"export", scratch.filePath("t"), "site", "-o", scratch.filePath("site")});
        QVERIFY(!QString(readAll(scratch.filePath("site/matches-1.html")))
                     .contains(QRegularExpression("secret hand|told")));
        VERIFY_CONTAINS(shown(scratch, "site/matches-1.html#match-1"), "<pre>on the table</pre>");
    }

    void aLaddersSiteAndFeedbackAnswerAContestant() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        scratch.write("bots/ann/bot.py", "turn = 0\ndef move(*history):\n    global turn\n    turn += 1\n    "
                                         "return 'rock' if turn < 3 else 1 / 0\n");
        scratch.write("bots/bob/player_bob.c", labSource("bob", "Paper"));
        scratch.write("bots/bob/bot.json", R"({"author": "B. Writer"})");
        cliOk({"run", path, scratch.filePath("bots"), "--format", "ladder", "--set", "deals=1", "--set",
               "admit=all", "--set", "purpose=contest", "--set", "title=Winter <Cup>", "--set",
               "about=Mail us.\\nBy Friday."});
        scratch.write("bots/bob/player_bob.c", labSource("bob", "Papper"));
        cliOk({"add", path, scratch.filePath("bots")});
        cliOk({"resume", path, "--rounds", "1"});
        cliOk({"export", path, "site", "-o", scratch.filePath("site")});
        const QString index = readAll(scratch.filePath("site/index.html"));
        for (const QString& part : QStringList{"<h1>Winter &lt;Cup&gt;</h1>", "<p>By Friday.</p>",
                                               "round-2.html", "Ratings", "standings.csv"})
            VERIFY_CONTAINS(index, part);
        VERIFY_CONTAINS(index, QRegularExpression(R"(\d{4}-\d\d-\d\d)"));
        QString entrants;
        for (const QFileInfo& page : QDir(scratch.filePath("site")).entryInfoList({"entrant-*"}))
            entrants += readAll(page.filePath());
        for (const QString& part :
             QStringList{"By B. Writer", "Rejected (", "<h2>Round 1</h2>", "match forfeit"})
            VERIFY_CONTAINS(entrants, part);
        QVERIFY(!entrants.contains(QRegularExpression("Papper|ZeroDivision")));

        cliOk({"export", path, "feedback", "-o", scratch.filePath("feedback")});
        const QString ann = shown(scratch, "feedback/ann.html");
        VERIFY_CONTAINS(ann, QRegularExpression("(?s)Your losses.*<svg.*Traceback.*ZeroDivisionError"));
        const QString bob = readAll(scratch.filePath("feedback/bob.html"));
        VERIFY_CONTAINS(bob, QRegularExpression("(?s)latest upload was not accepted.*Papper"));
        QVERIFY(!bob.contains("Grade") && !bob.contains("Traceback"));
    }
};

RINGSIDE_TEST(BrowserTest)

} // namespace ringside::test

#include "BrowserTest.moc"
