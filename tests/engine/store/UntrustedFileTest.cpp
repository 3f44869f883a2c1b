#include "actions/ExportPages.h"
#include "actions/ExportTable.h"
#include "export/MatchLog.h"
#include "store/Database.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QBuffer>
#include <QTest>

namespace ringside::test {

/// Tournament files that somebody has tampered with.
class UntrustedFileTest : public QObject {
    Q_OBJECT

    /// Everything that only reads.
    static void readEverything(const QString& path, const QString& folder) {
        for (const Keyword& table : exportTables()) {
            if (table.key == u"odds" && !loadTournament(path).odds())
                continue;
            QBuffer sink;
            sink.open(QIODevice::WriteOnly);
            exportTable(path, table.key, sink);
        }
        const Tournament tournament = loadTournament(path);
        for (const MatchRecord& record : recordsIn(path))
            writeMatchLog(tournament, record, LogDetail::MovesAndOutput, [](const QString& /*piece*/) {});
        exportFeedback(path, folder, {.usesAliases = true}, {});
    }

    static QStringList textsOf(const Database& database, const QString& sql) {
        QStringList texts;
        for (Statement row = database.run(sql); row.next();)
            texts << row.text(0);
        return texts;
    }

private slots:
    void openingItRunsNothing() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const QString marker = scratch.filePath("ran");
        scratch.write("bot/bot.json",
                      R"({"build": ["touch", ")" + marker.toUtf8() + R"("], "run": ["true"]})");
        createTournament(path, {scratch.filePath("bot"), "builtin:rock", "builtin:rock"}, rulesFor("rps"));
        // With no bwrap to be found, any attempt to run a bot would fail.
        QCOMPARE(script(scratch.path(), "PATH=; for table in entrants standings moves; do $cli export "
                                        "t.ringside $table || exit; done; $cli log t.ringside")
                     .status,
                 0);
        finishTournament(path);
        QVERIFY(!QFile::exists(marker));
    }

    void noNameOrPathInItLeadsOutside() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path, {scratch.write("player_a.c", labSource("a", "Rock")), "builtin:paper"},
                         rulesFor("rps"));
        finishTournament(path);
        const QString outside = scratch.filePath("outside");
        Database(path, path).run("UPDATE students SET name = '../outside', id = ?", {outside});
        QCOMPARE(exportFeedback(path, scratch.filePath("pages"), {}, {}), 1);
        QCOMPARE(QDir(scratch.filePath("pages")).entryList(QDir::Files).size(), 1);
        for (const QString& leading : {outside, QString("../outside")}) {
            Database(path, path)
                .run("REPLACE INTO bot_files SELECT bot, ?, 0, content FROM bot_files LIMIT 1", {leading});
            VERIFY_CONTAINS(cli({"verify", path, "--no-sandbox"}).err, "points outside the bot's folder");
        }
        QCOMPARE(QDir(scratch.path()).entryList({"outside*"}), QStringList());
    }

    void anyValueInAnyColumnGivesAResultOrAMessage_data() {
        QTest::addColumn<QString>("game");
        for (const Game* game : gamesWithBuiltins())
            QTest::newRow(qPrintable(game->name())) << game->name();
    }

    void anyValueInAnyColumnGivesAResultOrAMessage() {
        QFETCH(QString, game);
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const QString download =
            scratch.write("d.zip", zipOf({{"A_1_assignsubmission_file_a.c", labSource("a", "Rock")}}));
        const QMap<QString, SettingValues> brief{
            {"rps", {{"rounds", "2"}}}, {"highlow", {{"games", "2"}}}, {"sevens", {{"deals", "1"}}}};
        createTournament(path, builtinField(game, 4) << download, rulesFor(game, brief[game]));
        finishTournament(path);
        cliOk({"regrade", path, "A", sampleBot("typo"), "--reason", "why"});
        if (game == u"sevens") {
            cliOk({"withdraw", path, "first"});
            cliOk({"resume", path, "--rounds", "1"});
        }
        cliOk({"odds", path, "--runs", "5", "--samples", "2"});
        readEverything(path, scratch.filePath("pages"));
        const QByteArray original = readAll(path);
        QStringList changes;
        int possible = 0;
        {
            const Database database(path, path);
            for (const QString& table :
                 textsOf(database, "SELECT name FROM sqlite_master WHERE type = 'table'")) {
                // The other tables mean the same in every game.
                if (game != u"rps" && !QStringList{"tournament", "settings", "entrants", "changes", "odds",
                                                   "results", "attempts", "notes"}
                                           .contains(table))
                    continue;
                changes << "DELETE FROM " + table;
                for (const QString& column :
                     textsOf(database, "SELECT name FROM pragma_table_info('" + table + "')")) {
                    for (const char* value : {"-1", "2", "2147483647", "'x'"}) {
                        if (isSampled(possible++, 9))
                            changes << QString("UPDATE OR REPLACE %1 SET %2 = %3").arg(table, column, value);
                    }
                }
            }
        }
        int refusals = 0;
        for (const QString& change : std::as_const(changes)) {
            scratch.write("t.ringside", original);
            // Any other exception, or a crash, fails the test.
            refusals += messageOf([&] {
                            const Database database(path, path);
                            database.run("PRAGMA synchronous = OFF");
                            database.run(change);
                            readEverything(path, scratch.filePath("pages"));
                        }) == u"nothing was thrown"
                            ? 0
                            : 1;
        }
        QVERIFY2(refusals > changes.size() / 10 && refusals < changes.size() * 9 / 10,
                 qPrintable(QString::number(refusals)));
    }
};

RINGSIDE_TEST(UntrustedFileTest)

} // namespace ringside::test

#include "UntrustedFileTest.moc"
