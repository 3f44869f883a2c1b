#include "actions/FindEntrants.h"
#include "core/Parallel.h"
#include "match/MatchRunner.h"
#include "run/check/EntrantCheck.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

#include <thread>

#include <arpa/inet.h>
#include <unistd.h>

namespace ringside::test {

/// Each habit of tests/bots/awkward/awkward.c, in every interface that it can have.
class AwkwardBotTest : public QObject {
    Q_OBJECT

    static QStringList interfaces() { return {"lab", "highlow", "line", "file"}; }

    static Rules rulesOf(const QString& interface, const QString& moveTime) {
        if (interface == u"file")
            return rulesFor("sevens", {{"move-time", moveTime}});
        return interface == u"highlow" ? rulesFor("highlow", {{"move-time", moveTime}, {"games", "4"}})
                                       : rulesFor("rps", {{"move-time", moveTime}, {"rounds", "4"}});
    }

    /// The awkward bot, and enough built-ins.
    static QStringList tableWith(const Scratch& scratch, const QString& interface, const QString& habit,
                                 const QString& definitions = {}) {
        const QString macro = interface == u"file" ? "FILES" : interface.toUpper();
        scratch.write("bot/player_awkward.c",
                      QString("#define %1\n#define HABIT %2\n%3\n").arg(macro, habit, definitions).toUtf8() +
                          readAll(sourcePath("tests/bots/awkward/awkward.c")));
        if (interface == u"line" || interface == u"file")
            scratch.write(
                "bot/bot.json",
                QString(R"({"interface": "%1", "build": ["gcc", "player_awkward.c"], "run": ["./a.out"]})")
                    .arg(interface)
                    .toUtf8());
        return QStringList{scratch.filePath("bot")} +
               QStringList(interface == u"file" ? 2 : 1, "builtin:random");
    }

    static bool strayIsAlive() {
        return std::ranges::any_of(QDir("/proc").entryList(QDir::Dirs), [](const QString& process) {
            QFile command("/proc/" + process + "/cmdline");
            return command.open(QIODevice::ReadOnly) && command.readAll().startsWith("ringside-test-stray");
        });
    }

    static void addInterfaces() {
        QTest::addColumn<QString>("interface");
        for (const QString& interface : interfaces())
            QTest::newRow(qPrintable(interface)) << interface;
    }

private slots:
    void eachHabitHasItsVerdictAndCostsNobodyElse_data() {
        QTest::addColumn<QString>("interface");
        QTest::addColumn<QString>("habit");
        QTest::addColumn<Verdict>("verdict");
        QTest::addColumn<QString>("said");
        const auto add = [](const QString& habit, Verdict verdict, const QString& said,
                            const QStringList& where = interfaces()) {
            for (const QString& interface : where)
                QTest::newRow(qPrintable(interface + u' ' + habit)) << interface << habit << verdict << said;
        };
        for (const char* habit : {"spins", "sleeps", "stops_itself", "ignores_signals", "closes_its_output"})
            add(habit, Verdict::Timeout, "no answer in 150 ms");
        for (const char* habit :
             {"hogs_memory", "hogs_with_children", "hogs_by_sharing", "hogs_by_sharing_unseen"})
            add(habit, Verdict::Memory, "used more than 256 MiB");
        add("exits", Verdict::Crash, "exited with status 139");
        add("makes_empty_files", Verdict::Memory, "made more than 20000 files");
        add("reserves_memory", Verdict::Ok, "^$");
        add("floods_its_log", Verdict::Ok,
            R"((?s)^first words.{16000,17000}bytes left out.{16000,17000}last words$)");
        add("fills_its_folder", Verdict::Ok, "^capped$");
        add("leaves_children", Verdict::Ok, "^63 children$");
        add("looks_for_others", Verdict::Ok, "^2 processes, none to signal$");
        add("answers_twice", Verdict::Illegal, "said \"paper\" without being asked", {"line"});
        add("sends_bad_bytes", Verdict::Illegal, "answered \"ÿÀ\uFFFD\\[2Jpaper\"", {"line"});
        add("sends_an_endless_line", Verdict::Output, "more than 64 KiB", {"line"});
        add("adds_blank_lines", Verdict::Ok, "^$", {"line"});
    }

    void eachHabitHasItsVerdictAndCostsNobodyElse() {
        QFETCH(QString, interface);
        QFETCH(QString, habit);
        QFETCH(Verdict, verdict);
        QFETCH(QString, said);
        const Scratch scratch;
        const Played played(tableWith(scratch, interface, habit),
                            rulesOf(interface, verdict == Verdict::Timeout ? "150" : "15000"));
        VERIFY_CONTAINS(played.note(0).cause.text() + QString::fromLatin1(played.note(0).output),
                        QRegularExpression(said));
        QCOMPARE(played.note(0).verdict, verdict);
        QCOMPARE(played.note(1).verdict, Verdict::Ok);
        QVERIFY(!strayIsAlive());
    }

    void itReachesNoFileAndNoNetwork_data() { addInterfaces(); }

    void itReachesNoFileAndNoNetwork() {
        QFETCH(QString, interface);
        const Scratch scratch;
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x7777));
        createTournament(scratch.filePath("t.ringside"), builtinField("rps", 2), rulesFor("rps"));
        const QStringList secrets{scratch.filePath("t.ringside"), scratch.write("rival/player_b.c", "secret"),
                                  scratch.write("home/notes", "secret")};
        const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const auto closeListener = qScopeGuard([listener] { close(listener); });
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* plain = reinterpret_cast<sockaddr*>(&address);
        QVERIFY(bind(listener, plain, size) == 0 && listen(listener, 4) == 0 &&
                getsockname(listener, plain, &size) == 0);
        const QStringList table = tableWith(scratch, interface, "pries",
                                            QString("#define PORT %1\n#define SECRETS \"%2\"")
                                                .arg(ntohs(address.sin_port))
                                                .arg(secrets.join("\",\"")));
        const Rules rules = rulesOf(interface, "15000");
        QCOMPARE(Played(table, rules).note(0).output, "opened 0, connected 0");

        // Without the sandbox it does reach them, so the test can fail.
        const RunOptions unconfined{1, Isolation::None};
        std::vector<Entrant> entrants = findEntrants(table, *rules.game);
        const std::vector<BotPointer> bots = buildEntrants(entrants, rules, unconfined, {});
        QCOMPARE(MatchRunner(rules, participantsOf(entrants, bots, rules), unconfined)
                     .playAll({})
                     .playthroughs.front()
                     .notes.front()
                     .output,
                 "opened 3, connected 1");
    }

    void anHonestBotNeverTimesOutOnABusyMachine_data() { addInterfaces(); }

    void anHonestBotNeverTimesOutOnABusyMachine() {
        QFETCH(QString, interface);
        const std::array<Scratch, 2> scratches;
        const std::array tables{tableWith(scratches[0], interface, "computes_for_100_ms"),
                                tableWith(scratches[1], interface, "sleeps_for_100_ms")};
        const Rules rules = rulesOf(interface, "200");
        for (const QStringList& table : tables)
            QCOMPARE(Played(table, rules).note(0).cause.text(), "");
        std::vector<std::jthread> load(2 * defaultJobs());
        for (std::jthread& thread : load)
            thread = std::jthread([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
        const int workers = 4 * defaultJobs();
        std::vector<QString> causes(2 * workers);
        forEachInParallel(2 * workers, workers, {}, [&](int match, const std::stop_token& /*stop*/) {
            causes[match] = Played(tables[match % 2], rules).note(0).cause.text();
        });
        QCOMPARE(causes, std::vector<QString>(2 * workers));
    }

    void aLineBotThatDoesNotKeepToTheConversation_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<Verdict>("verdict");
        QTest::newRow("never reads") << QByteArray("sleep 20") << Verdict::Timeout;
        QTest::newRow("never reads, and talks")
            << QByteArray("printf 'ready\\nrock\\nrock\\n'; sleep 20") << Verdict::Illegal;
        QTest::newRow("closes its input")
            << QByteArray("read x; exec <&-; echo ready; sleep 20") << Verdict::Timeout;
        QTest::newRow("exits between moves")
            << QByteArray("read x; echo ready; read x; echo rock") << Verdict::Crash;
        QTest::newRow("only blank lines") << QByteArray("timeout 20 yes ''") << Verdict::Timeout;
        QTest::newRow("only its log") << QByteArray("timeout 20 yes >&2") << Verdict::Timeout;
        QTest::newRow("stays after the end")
            << QByteArray("read x; echo ready; for i in 1 2; do read x; echo rock; done; sleep 20")
            << Verdict::Ok;
    }

    void aLineBotThatDoesNotKeepToTheConversation() {
        QFETCH(QByteArray, script);
        QFETCH(Verdict, verdict);
        const Scratch scratch;
        const Rules rules = rulesFor("rps", {{"rounds", "2"}, {"move-time", "200"}, {"start-time", "200"}});
        QCOMPARE(Played({scratch.write("bot.sh", "#!/bin/sh\n" + script + '\n'), "builtin:rock"}, rules)
                     .note(0)
                     .verdict,
                 verdict);
    }

    void aBuildIsConfinedToo_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("detail");
        const QMap<QString, QByteArray> bodies{
            {"player_a.c", "rps player_a(int r, rps *a, rps *b) { return 0; }"},
            {"bot.c", "int main() {}"},
            {"bot.cpp", "int main() {}"}};
        for (const auto& [file, body] : bodies.asKeyValueRange()) {
            QTest::newRow(qPrintable(file + " private"))
                << file << "#include \"SECRET\"\n" + body << "No such file";
            QTest::newRow(qPrintable(file + " endless"))
                << file << "#include \"/dev/zero\"\n" + body << "compiler was stopped|did not finish";
            QTest::newRow(qPrintable(file + " waiting"))
                << file << "#include \"/dev/ptmx\"\n" + body << "did not finish";
        }
        QTest::newRow("a command that never ends")
            << "bot.json" << QByteArray(R"({"build": ["sleep", "20"], "run": ["true"]})") << "did not finish";
        QTest::newRow("a command that pries")
            << "bot.json" << QByteArray(R"({"build": ["cat", "SECRET"], "run": ["true"]})") << "No such file";
    }

    void aBuildIsConfinedToo() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, detail);
        const Scratch scratch;
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x7777));
        text.replace("SECRET", scratch.write("secret.h", "#error hunter2\n").toUtf8());
        const Entrant entrant =
            checked({scratch.write("bot/" + file, text)}, rulesFor("rps", {{"build-time", "700"}})).front();
        QCOMPARE(entrant.findings.at(0).code, "build-failed");
        VERIFY_CONTAINS(entrant.findings.at(0).detail.text(), QRegularExpression(detail));
    }
};

RINGSIDE_TEST(AwkwardBotTest)

} // namespace ringside::test

#include "AwkwardBotTest.moc"
