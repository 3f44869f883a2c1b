#include "course/SetUpFaults.h"

#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class SetUpFaultsTest : public QObject {
    Q_OBJECT

    /// For each letter: o passes, c crashes, t times out, and b is a built-in. A capital is in Java.
    static std::vector<Entrant> fieldOf(const QString& letters) {
        std::vector<Entrant> entrants;
        for (const QChar letter : letters) {
            Entrant entrant{
                .name = "bot" + QString::number(entrants.size()), .isChecked = true, .isBuilt = true};
            if (letter != u'b')
                entrant.source = {Interface::Line,
                                  letter.isUpper() ? "Java" : "C",
                                  "bot",
                                  {{"bot", entrant.name.toUtf8()}}};
            if (const QChar kind = letter.toLower(); kind == u'c' || kind == u't')
                entrant.findings.push_back(
                    {kind == u'c' ? "crash" : "timeout", Status::Rejected, "the detail"});
            entrants.push_back(entrant);
        }
        return entrants;
    }

    /// Five different bots in a class's folder, each of which runs `code`.
    static QString classOf(const Scratch& scratch, const QByteArray& code) {
        for (const QByteArray name : {"ann", "bo", "cy", "di", "ed"})
            scratch.write("class/" + name + "/bot.sh", "#!/bin/sh\nme=" + name + '\n' + code + '\n');
        return scratch.filePath("class");
    }

private slots:
    void onlyAFailureThatAllShareIsSuspect_data() {
        QTest::addColumn<QString>("headline");
        QTest::newRow("ccccc") << "No bot passed its tests. 5 of them fail in the same way (Crash)";
        QTest::newRow("bbtttttc") << "No bot passed its tests. 5 of them fail in the same way (Timeout)";
        QTest::newRow("oooCCCCC")
            << "No bot in Java passed its tests. 5 of them fail in the same way (Crash)";
        for (const char* honest : {"cc", "bbcccc", "ccccccco", "cccccttttt", "ooCC", "OCCCCCc", "bb"})
            QTest::newRow(honest) << "";
    }

    void onlyAFailureThatAllShareIsSuspect() {
        QFETCH(QString, headline);
        QCOMPARE(setUpFault(fieldOf(QTest::currentDataTag()), rulesFor("rps")).section(u',', 0, 0), headline);
    }

    void copiesOfOneBotCountOnce() {
        QCOMPARE(setUpFault(std::vector(9, fieldOf("c").front()), rulesFor("rps")), "");
    }

    void theOrganiserCanOverruleIt() {
        std::vector<Entrant> entrants = fieldOf("cccccc");
        QCOMPARE(setUpFault(entrants, rulesFor("rps", {{"admit", "all"}})), "");
        entrants[0].ruling = Ruling::Rejected;
        VERIFY_CONTAINS(setUpFault(entrants, rulesFor("rps")), "For example, bot1: the detail");
        entrants[1].ruling = Ruling::Admitted;
        QCOMPARE(setUpFault(entrants, rulesFor("rps")), "");
    }

    void nothingIsPlayedOrGradedUntilThen() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        const CliRun run = cli({"run", path, classOf(scratch, "exit 7"), "builtin:rock", "builtin:paper"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "No bot passed its tests");
        VERIFY_CONTAINS(run.err, "exited with status 7");
        QVERIFY(loadTournament(path).results().empty());
        QVERIFY(!cli({"export", path, "grades"}).out.contains("ann"));
        QCOMPARE(cli({"admit", path, "ann"}).status, 0);
        QCOMPARE(cli({"resume", path}).status, 0);
        QCOMPARE(cli({"export", path, "grades"}).out.count(",5,"), 5);
    }

    void aRefereeThatFaultsEveryBotIsSuspectToo() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        const QString referee = scratch.write(
            "referee", "#!/bin/sh\nread a; read a; echo '###Error 1 Lost' >&2; echo '###End 0 1'\n");
        const CliRun run = cli({"run", path, classOf(scratch, "cat"), "--game", "referee", "--no-play",
                                "--set", "referee=" + referee, "--set", "referee-protocol=relay"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "set referee-errors=ignore");
        QCOMPARE(cli({"resume", path, "--no-play", "--set", "referee-errors=ignore"}).status, 0);
    }
};

RINGSIDE_TEST(SetUpFaultsTest)

} // namespace ringside::test

#include "SetUpFaultsTest.moc"
