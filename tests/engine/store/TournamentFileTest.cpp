#include "store/TournamentFile.h"

#include "store/Database.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class TournamentFileTest : public QObject {
    Q_OBJECT

    static QString finishedFile(const Scratch& scratch) {
        const QString path = scratch.filePath("t.ringside");
        createTournament(path, builtinField("rps", 6), rulesFor("rps"));
        finishTournament(path);
        return path;
    }

private slots:
    void everythingStoredComesBack() {
        const Scratch scratch;
        const QString path = scratch.filePath("it's ünusual?.ringside");
        const Rules rules = rulesFor("rps", {{"rounds", "7"}}, std::numeric_limits<Seed>::max());
        std::vector<Entrant> entrants =
            checked({sampleBot("chatty"), sampleBot("typo"), "builtin:rock"}, rules);
        entrants[0].name = "'); DROP TABLE entrants; --";
        TournamentFile::create(path, rules, entrants);

        const ScheduledMatch table = loadTournament(path).schedule()->pending().front();
        const Playthrough playthrough{{{0, 3, 2}, {{3, Incident::Kind::Forfeit}}},
                                      {{}, {Verdict::Crash, "cause", QByteArray("\0\xff", 2)}}};
        const std::vector<MatchRecord> records{
            {{table.slot,
              DecidedBy::Replay,
              {{table.entrants[0], Score{1} << 60, 1}, {table.entrants[1], 0, 2, Verdict::Crash}}},
             {playthrough, playthrough}}};
        TournamentFile(path, TournamentFile::Access::Write).append(records);

        const Tournament loaded = loadTournament(path);
        QCOMPARE(loaded.rules().seed, rules.seed);
        QCOMPARE(loaded.rules().settings.values(), rules.settings.values());
        QCOMPARE(loaded.entrants(), entrants);
        QCOMPARE(recordsIn(path), records);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), {QFileInfo(path).fileName()});
    }

    void aFailedBatchStoresNothing() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const MatchRecord first = recordsIn(finishedFile(Scratch())).front();
        TournamentFile::create(path, rulesFor("rps"), checked(builtinField("rps", 6), rulesFor("rps")));
        QVERIFY(messageOf([&] {
                    TournamentFile(path, TournamentFile::Access::Write).append(std::vector{first, first});
                }) != u"nothing was thrown");
        QVERIFY(recordsIn(path).empty());
    }

    void nothingIsOverwritten() {
        const Scratch scratch;
        const QString path = scratch.write("grades.ringside", "precious");
        VERIFY_CONTAINS(messageOf([&] { TournamentFile::create(path, rulesFor("rps"), {}); }),
                        "already exists");
        QCOMPARE(readAll(path), "precious");
        VERIFY_CONTAINS(messageOf([&] {
                            TournamentFile::create(scratch.filePath("no/t.ringside"), rulesFor("rps"), {});
                        }),
                        "there is no folder");
    }

    void otherFilesAreRefusedAndLeftAlone_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("message");
        QTest::newRow("text") << "text" << "is not a Ringside tournament file";
        QTest::newRow("empty") << "empty" << "is not a Ringside tournament file";
        QTest::newRow("truncated") << "truncated" << "is damaged";
        QTest::newRow("nearly whole") << "nearly whole" << "is damaged";
        QTest::newRow("another program's")
            << "PRAGMA application_id = 7" << "is not a Ringside tournament file";
        QTest::newRow("newer") << "PRAGMA user_version = 999" << "newer Ringside";
        QTest::newRow("a table gone") << "DROP TABLE results" << "is damaged";
        QTest::newRow("a match gone") << "renumbered" << "is damaged";
        QTest::newRow("results cut short")
            << "UPDATE results SET packed = substr(packed, 1, 10)" << "is damaged";
        QTest::newRow("an unknown entrant") << "unknown entrant" << "is damaged";
        QTest::newRow("a view") << "CREATE VIEW v AS SELECT 1" << "views or triggers";
    }

    void otherFilesAreRefusedAndLeftAlone() {
        QFETCH(const QString, change);
        QFETCH(const QString, message);
        const Scratch scratch;
        const QString path = finishedFile(scratch);
        if (change == u"text")
            scratch.write("t.ringside", QByteArray("name,grade\n").repeated(200));
        else if (change == u"nearly whole")
            QFile::resize(path, QFileInfo(path).size() - 100);
        else if (change == u"empty" || change == u"truncated")
            QFile::resize(path, change == u"empty" ? 0 : 9000);
        else if (change == u"renumbered")
            forgeResult(path, 2, [](MatchResult& result) { ++result.slot.number; });
        else if (change == u"unknown entrant")
            forgeResult(path, 2, [](MatchResult& result) { result.seats[0].entrant = 99; });
        else
            Database(path, path).run(change);
        const QByteArray before = readAll(path);
        VERIFY_CONTAINS(messageOf([&] { finishTournament(path); }), message);
        QCOMPARE(readAll(path), before);
    }

    void oneWriterAtATime() {
        const Scratch scratch;
        const QString path = finishedFile(scratch);
        const TournamentFile writer(path, TournamentFile::Access::Write);
        VERIFY_CONTAINS(messageOf([&] { finishTournament(path); }), "being run by another copy of Ringside");
        QVERIFY(loadTournament(path).isFinished());
    }
};

RINGSIDE_TEST(TournamentFileTest)

} // namespace ringside::test

#include "TournamentFileTest.moc"
