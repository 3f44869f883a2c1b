#include "entrants/Starters.h"
#include "reports/MatchLog.h"
#include "reports/Tables.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    /// Copies the Java bot of five classes, which then prints `greeting`. Returns its files' names.
    static QStringList copyJavaBot(const Scratch& scratch, const QString& folder, const QByteArray& greeting,
                                   const QByteArray& heading = {}) {
        const QDir original(sourcePath("tests/bots/java"));
        const QStringList names = original.entryList(QDir::Files);
        for (const QString& name : names)
            scratch.write(folder + u'/' + name,
                          heading + readAll(original.filePath(name)).replace("first strategy", greeting));
        return names;
    }

    static void keepOnly(const QDir& folder, const QString& suffix) {
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
            if (file.suffix() != suffix)
                QFile::remove(file.filePath());
        }
    }

    static QString verdictsOf(const Played& played) {
        return forfeitLines(played.tournament.namesIn(played.record.result), played.record.attempts.back())
            .join(u'\n');
    }

private slots:
    void everyStarterPlaysAWholeMatch_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("language");
        for (const Game* game : ownGames()) {
            for (const Term& language : starterLanguages())
                QTest::newRow(qPrintable(game->name() + u' ' + language.key)) << game->name() << language.key;
        }
    }

    void everyStarterPlaysAWholeMatch() {
        QFETCH(QString, game);
        QFETCH(QString, language);
        const Scratch scratch;
        const QString folder = scratch.filePath("José's bot");
        QCOMPARE(cli({"new-bot", folder, "--game", game, "--language", language}).status, 0);
        VERIFY_CONTAINS(cli({"new-bot", folder, "--game", game, "--language", language}).err,
                        "already exists");
        QCOMPARE(checked({folder}, rulesFor(game)).front().status(), Status::Ok);
        const Played played(QStringList{folder} + builtinField(game, findGame(game).seats().fewest - 1),
                            rulesFor(game));
        QCOMPARE(verdictsOf(played), "");
        QVERIFY(played.moves(0).size() > 10);
    }

    void javaBotsWithTheSameClassesPlayFromSourcesClassesJarsAndPackages() {
        const Scratch scratch;
        const QStringList sources = copyJavaBot(scratch, "bots/1", "one");
        copyJavaBot(scratch, "bots/2", "two");
        copyJavaBot(scratch, "bots/3", "three");
        copyJavaBot(scratch, "bots/10/src/org/cards", "ten", "package org.cards;\n");
        for (const QString folder : {"bots/2", "bots/3"}) {
            runIn(scratch.filePath(folder), QStringList{"javac"} + sources);
            keepOnly(scratch.filePath(folder), "class");
        }
        runIn(scratch.filePath("bots/3"), {"sh", "-c", "jar cf entry.jar *.class"});
        keepOnly(scratch.filePath("bots/3"), "jar");

        const Played played({scratch.filePath("bots")}, rulesFor("sevens"));
        QCOMPARE(played.tournament.namesIn(played.record.result), (QStringList{"1", "2", "3", "10"}));
        QCOMPARE(verdictsOf(played), "");
        for (int seat = 0; const QString greeting : {"one", "two", "three", "ten"}) {
            QStringList lines = QString(played.note(seat++).output).split(u'\n', Qt::SkipEmptyParts);
            QVERIFY(lines.removeDuplicates() > 5);
            QCOMPARE(lines, {greeting});
        }
    }

    void binariesGoByTheirFirstBytes() {
        const Scratch scratch;
        const Game& game = findGame("sevens");
        runIn(scratch.path(), {"gcc", writeStarter(scratch.filePath("bots/native"), game, "c"), "-o",
                               "bots/native/bot1.exe"});
        runIn(scratch.path(),
              {"mcs", writeStarter(scratch.filePath("bots/net"), game, "csharp"), "-out:bots/net/bot2.exe"});
        keepOnly(scratch.filePath("bots/native"), "exe");
        keepOnly(scratch.filePath("bots/net"), "exe");
        QFile::setPermissions(scratch.filePath("bots/native/bot1.exe"), QFile::ReadOwner);
        const std::vector<Entrant> entrants = checked({scratch.filePath("bots")}, rulesFor("sevens"));
        QCOMPARE(column(*entrantsReport(entrants), "language"), (QStringList{"Executable", ".NET"}));
        QCOMPARE(column(*entrantsReport(entrants), "interface"), (QStringList{"file", "line"}));
        QCOMPARE(column(*entrantsReport(entrants), "status"), (QStringList{"ok", "ok"}));
    }

    void aFolderNamedLikePartOfALayoutIsStillABot() {
        const Scratch scratch;
        for (const QString name : {"java", "main", "other"})
            writeStarter(scratch.filePath(name), findGame("rps"), "python");
        QCOMPARE(column(*entrantsReport(checked({scratch.path()}, rulesFor("rps"))), "name"),
                 (QStringList{"java", "main", "other"}));
    }

    void aManifestDecides() {
        const Scratch scratch;
        scratch.write("bot/words.txt", "read x; echo ready; while read x; do echo paper; done\n");
        scratch.write(
            "bot/bot.json",
            R"({"name": "Zoë", "author": "=A1", "build": ["cp", "words.txt", "made.sh"], "run": ["sh", "made.sh"]})");
        const Played played({scratch.filePath("bot"), "builtin:rock"}, rulesFor("rps"));
        QCOMPARE(played.scores(), "50-0");
        QCOMPARE(played.tournament.nameOf(0), "Zoë");
        QCOMPARE(played.tournament.entrants().front().author, "=A1");
    }

    void aBadManifestNamesItsFault_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << QByteArray("{\n\"name\": \"a\",\n}") << "line 3";
        QTest::newRow("shell") << QByteArray(R"({"run": "python3 bot.py"})") << "list of arguments";
        QTest::newRow("outside") << QByteArray(R"({"run": ["../other/bot"]})") << "leaves the bot's folder";
        QTest::newRow("no file") << QByteArray(R"({"run": ["./bot"]})") << "no such file";
        QTest::newRow("interface") << QByteArray(R"({"interface": "lines"})") << "Did you mean \"line\"";
    }

    void aBadManifestNamesItsFault() {
        QFETCH(QByteArray, json);
        QFETCH(QString, cause);
        const Scratch scratch;
        const Entrant entrant = checked({scratch.write("bot/bot.json", json)}, rulesFor("sevens")).front();
        QCOMPARE(entrant.status(), Status::Rejected);
        VERIFY_CONTAINS(entrant.findings.front().detail, cause);
    }

    void aMissingRuntimeNamesItsPackageAndLosesNothing() {
        const Scratch scratch;
        const QString bot = scratch.write("bot.script", "#!/usr/bin/env no-such-runtime\n");
        createTournament(scratch.filePath("l"), builtinField("sevens", 3) << bot,
                         rulesFor("sevens", {{"deals", "1"}, {"admit", "all"}}));
        finishTournament(scratch.filePath("l"));
        const Tournament tournament = loadTournament(scratch.filePath("l"));
        VERIFY_CONTAINS(tournament.entrants().back().findings.front().detail,
                        "Install the package no-such-runtime");
        QCOMPARE(tournament.results().front().seats.size(), 3U);
    }

    void aBuildErrorPointsAtItsLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("C++") << "bot.cpp" << QByteArray("int main() {\n  oops;\n}\n");
        QTest::newRow("Java") << "Bot.java"
                              << QByteArray(
                                     "class Bot { public static void main(String[] a) {\n  oops();\n}}\n");
        QTest::newRow("C#") << "Bot.cs" << QByteArray("class Bot { static void Main() {\n  oops();\n}}\n");
        QTest::newRow("Python") << "bot.py" << QByteArray("import sys\nprint 'oops'\n");
        QTest::newRow("JavaScript") << "bot.js" << QByteArray("let a;\nlet oops oops;\n");
    }

    void aBuildErrorPointsAtItsLine() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const Scratch scratch;
        const Finding finding = checked({scratch.write(file, text)}, rulesFor("rps")).front().findings.at(0);
        QCOMPARE(finding.code, "build-failed");
        QCOMPARE(finding.file, file);
        QCOMPARE(finding.line, 2);
    }
};

RINGSIDE_TEST(LanguagesTest)

} // namespace ringside::test

#include "LanguagesTest.moc"
