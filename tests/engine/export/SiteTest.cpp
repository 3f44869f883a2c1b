#include "core/Resource.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace ringside::test {

class SiteTest : public QObject {
    Q_OBJECT

    /// Every page, after checking that each link leads to one, and to a place in it.
    static QString exported(const Scratch& scratch, const QStringList& options = {}) {
        const CliRun run = cli(
            QStringList{"export", scratch.filePath("t"), "site", "-o", scratch.filePath("site")} + options);
        QString all = run.err;
        for (const QFileInfo& page : QDir(scratch.filePath("site")).entryInfoList({"*.html"}))
            all += readAll(page.filePath());
        for (const QRegularExpressionMatch& link :
             QRegularExpression("(?:href|src)=\"([^\"#]*)#?([^\"]*)\"").globalMatch(all)) {
            if (!readAll(scratch.filePath("site/" + link.captured(1))).contains(link.captured(2).toUtf8()))
                throw Error("Nothing at " + link.captured());
        }
        return all;
    }

private slots:
    void aClassIsSafeToPublish() {
        const Scratch scratch;
        std::vector<Packed> playthroughs;
        for (const auto& [id, source] : std::map<QByteArray, QByteArray>{
                 {"zq41", labSource("bot_ZQ41", "Paper")},
                 {"zq42", labSource("\u202e<script>&", "(printf(\"private words\"), Rock)")}})
            std::ranges::copy(
                blackboardAttempt("A Student", id, "2016-03-18-09-00-00", {{"player_x.c", source}}),
                std::back_inserter(playthroughs));
        const QString rude =
            scratch.write("rude", "#!/bin/sh\nread a; echo ready; read a; echo private answer; sleep 9");
        QCOMPARE(cli({"run", scratch.filePath("t"), scratch.write("class.zip", zipOf(playthroughs)), rude,
                      "--set", "admit=all", "--seed", "918273645"})
                     .status,
                 0);
        const QString site = exported(scratch)
                                 .remove("<script>" + readResource("pages/replay.js") + "</script>")
                                 .remove(R"(<script type="application/json">)");
        for (const char* part : {"&lt;script&gt;&amp;", "Winners&apos; bracket", "Crosstable",
                                 "round 49: ", "rude forfeits (illegal)"})
            VERIFY_CONTAINS(site, part);
        for (const char* secret :
             {"\u202e", "<script", "zq4", "private", "opphist", "grade", "918273645", "http:", "https:"})
            QVERIFY2(!site.contains(secret, Qt::CaseInsensitive), secret);
        // Its earlier pages go too.
        QVERIFY(!exported(scratch, {"--aliases"}).contains("rude"));
    }

    void aLadderShowsOnlyItsSeedsHash() {
        const Scratch scratch;
        createTournament(scratch.filePath("t"), builtinField("sevens", 7),
                         rulesFor("sevens", {{"deals", "60"}}, 918273645));
        finishTournament(scratch.filePath("t"));
        const QString site = exported(scratch);
        VERIFY_CONTAINS(site, "<h2>Ladder</h2>");
        VERIFY_CONTAINS(site, "Matches 101 to 120");
        VERIFY_CONTAINS(site, script("/", "printf 918273645 | sha256sum").out.left(64));
        QVERIFY(!site.contains("918273645"));
    }

    void aNameIsNeitherMarkupNorTemplate() {
        const Scratch scratch;
        cliOk({"run", scratch.filePath("t"), "builtin:rock",
               scratch.write("player_q.c", labSource("{{title}}\\\"'<i>", "Paper"))});
        const QString site = exported(scratch);
        VERIFY_CONTAINS(site, " title=\"{{title}}&quot;&apos;&lt;i&gt;\">");
        QVERIFY(!site.contains("<i>"));
    }

    void anotherIndexIsLeftAlone() {
        const Scratch scratch;
        cliOk({"run", scratch.filePath("t"), "builtin:rock", "builtin:paper"});
        scratch.write("site/index.html", "mine");
        VERIFY_CONTAINS(exported(scratch), "Choose another folder.\nmine");
    }

    void jsonHasTheSameRowsAsCsv() {
        const Scratch scratch;
        const QString file = scratch.filePath("t");
        cliOk({"run", file, sampleBot("latewin"),
               scratch.write("player_q.c", labSource("=\\\"q\\\"", "Rock"))});
        for (const QString table : {"standings", "matches", "moves", "entrants", "grades", "ratings"}) {
            QCOMPARE(cli({"export", file, table, "--json", "-o", scratch.filePath("json")}).status, 0);
            QVERIFY(readAll(scratch.filePath("json")).startsWith('['));
            QCOMPARE(QJsonDocument::fromJson(readAll(scratch.filePath("json"))).array().size(),
                     cli({"export", file, table}).out.count("\r\n") - 1);
        }
        const QJsonArray standings =
            QJsonDocument::fromJson(cli({"export", file, "standings", "--json"}).out.toUtf8()).array();
        QCOMPARE(standings[0]["score"].toInteger(), qint64{1} << 50);
        QCOMPARE(standings[1]["name"].toString(), "=\"q\"");
        QCOMPARE(cli({"export", file, "regrades", "--json"}).out, "[\n]\n");
    }

    void onlyProseIsTranslated() {
        const Scratch scratch;
        cliOk({"run", scratch.filePath("t"), "builtin:rock", "builtin:paper", "--format", "gauntlet"});
        const QString command = " $cli export t standings; ";
        QCOMPARE(script(scratch.path(), "LC_ALL=de_DE.UTF-8 RINGSIDE_LANGUAGE=de" + command).out,
                 script(scratch.path(), command).out);
        VERIFY_CONTAINS(script(scratch.path(), "LC_ALL=de_DE.UTF-8 $cli log t").out, "paper wins 50-0");
        VERIFY_CONTAINS(script(scratch.path(), "RINGSIDE_LANGUAGE=de $cli log t").out, "paper gewinnt");
    }
};

RINGSIDE_TEST(SiteTest)

} // namespace ringside::test

#include "SiteTest.moc"
