#include "platform/Sandbox.h"

#include "platform/BotClock.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

using namespace std::chrono_literals;

class SandboxTest : public QObject {
    Q_OBJECT

    static QByteArray shell(const QString& script, Isolation isolation = Isolation::Bubblewrap) {
        Sandbox sandbox({isolation}, {{"given.txt", "given"}}, {});
        sandbox.start({"sh", "-c", script}, Sandbox::IoMode::None);
        sandbox.awaitExit(20s);
        return sandbox.close();
    }

    /// Whether a clock of 100 ms has run out after `samples` samples, `gap` apart.
    static bool runsOut(int samples, std::chrono::milliseconds gap, int processorMsEach,
                        bool wantsProcessor) {
        BotClock clock(100ms, {});
        for (int sample = 1; sample <= samples; ++sample)
            clock.addSample({sample * processorMsEach, wantsProcessor}, BotClock::Time(sample * gap));
        return clock.hasRunOut();
    }

private slots:
    void onlyItsOwnFilesCanBeReached() {
        const Scratch scratch;
        const QString secret = scratch.write("secret.txt", "secret");
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x7777));
        const QString script = "cat given.txt " + secret + " 2>/dev/null";
        QCOMPARE(shell(script), "given");
        QCOMPARE(shell(script, Isolation::None), "givensecret");
        QCOMPARE(shell("for d in / /usr /dev /dev/shm /etc .; do touch $d/new 2>/dev/null && echo $d; done"),
                 ".\n");
    }

    void sharedMemoryIsPrivateAndLimited() {
        const auto run = [](const QString& script) {
            Sandbox sandbox({.fileBytes = 64 * mebibyte, .hasRuntimes = true}, {}, {});
            sandbox.start({"sh", "-c", "cd /dev/shm; " + script}, Sandbox::IoMode::None);
            try {
                sandbox.awaitExit(20s);
            } catch (const Fault& fault) {
                return fault.cause.text().toUtf8();
            }
            return sandbox.close();
        };
        QCOMPARE(run("head -c 20M /dev/zero >big 2>/dev/null; wc -c <big"), "16777216\n");
        QCOMPARE(run("ls; touch /dev/new 2>/dev/null || echo refused"), "refused\n");
        QCOMPARE(run("seq 21000 | xargs touch"), "made more than 20000 files");
    }

    void itHasNoCapabilitiesNetworkOrEnvironmentOfOurs() {
        qputenv("RINGSIDE_TEST_PRIVATE", "1");
        QCOMPARE(shell("grep CapEff /proc/self/status; echo $RINGSIDE_TEST_PRIVATE; grep -c : /proc/net/dev"),
                 "CapEff:\t0000000000000000\n\n1\n");
    }

    void aPathCannotLeaveTheFolder() {
        for (const QString path : {"../x", "/tmp/x", "a/../../x"})
            VERIFY_CONTAINS(messageOf([&] { const Sandbox sandbox({}, {{path, ""}}, {}); }),
                            "points outside the bot's folder");
    }

    void linksAreNotFetched() {
        Sandbox sandbox({}, {}, {});
        sandbox.start(
            {"sh", "-c",
             "mkdir out; echo real > out/file; ln -s /usr/include/stdio.h out/link; mkfifo out/pipe"},
            Sandbox::IoMode::None);
        QCOMPARE(sandbox.awaitExit(20s), 0);
        QCOMPARE(sandbox.fetch("out"), (BotFiles{{"out/file", "real\n"}}));
    }

    void theClockChargesOnlyWhatTheBotUses() {
        QVERIFY(!runsOut(10, 10ms, 10, true));
        QVERIFY(runsOut(12, 10ms, 10, true));
        QVERIFY(runsOut(11, 10ms, 0, false));
        QVERIFY2(!runsOut(90, 10ms, 1, true), "waiting for a processor is free");
        QVERIFY2(!runsOut(10, 10ms, 40, true), "four threads cost no more than the time that passed");
        QVERIFY2(!runsOut(2, 1h, 0, false), "a suspended machine is free");
        QVERIFY2(runsOut(1400, 10ms, 0, true), "hidden work still ends");
    }
};

RINGSIDE_TEST(SandboxTest)

} // namespace ringside::test

#include "SandboxTest.moc"
