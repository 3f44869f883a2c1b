#include "run/cluster/WorkFolder.h"
#include "support/Docs.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QProcess>
#include <QTest>

#include <csignal>

namespace ringside::test {

/// It runs under tests/slurm/with-slurm, whose arrays hold four tasks.
class ClusterTest : public QObject {
    Q_OBJECT

    QString slurm(const QString& command) const { return script(m_scratch.path(), command).out.trimmed(); }

    /// A file to be played on the cluster, beside "NAME-local", which has been played here.
    QString createWithLocalCopy(const QString& name, const QStringList& options) const {
        QString path = m_scratch.filePath(name);
        cliOk(QStringList{"run", path, "--no-play", "--seed", "7"} + options);
        QVERIFY(QFile::copy(path, path + "-local"));
        return path;
    }

    /// Slow enough to be caught in the act, with no use of the processor.
    QStringList slowTournament() const {
        const QString bot = m_scratch.write(
            "sleeper", "#!/bin/sh\nread a; echo ready; read a; sleep 0.3; echo rock; cat >/dev/null\n");
        return {bot,     "builtin:random", "builtin:random", "--format",  "round-robin",
                "--set", "rounds=1",       "--set",          "repeats=24"};
    }

    static void compareWithLocalRun(const QString& path) {
        finishTournament(path + "-local", 8);
        QVERIFY(loadTournament(path).isFinished());
        QVERIFY(recordsIn(path) == recordsIn(path + "-local"));
        QVERIFY(!QFileInfo::exists(cluster::WorkFolder::of(path).path()));
    }

    void startAndAwaitResults(QProcess& process, const QString& path) const {
        startProcess(process, {cliPath(), "resume", path, "--cluster", "slurm", "--tasks", "2"});
        QTRY_VERIFY_WITH_TIMEOUT(!loadTournament(path).results().empty(), 120'000);
        QVERIFY(!loadTournament(path).isFinished());
    }

    int jobsSoFar() const { return slurm("squeue -h -t all -o %F | sort -u | wc -l").toInt(); }

    Scratch m_scratch;

private slots:
    void aRoundRobinEqualsALocalRun() {
        const QString path = createWithLocalCopy(
            "it's 50%a file", {sampleBot("coin"), sampleBot("chatty"), sampleBot("segfault"), "builtin:meta",
                               "--format", "round-robin", "--set", "repeats=20", "--set", "admit=all"});
        const CliRun run =
            cli({"resume", path, "--cluster", "slurm", "--sbatch=--comment='two words' --time=5"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(slurm("squeue -h -r -t all -o %k | grep -c 'two words'"), "4");
        compareWithLocalRun(path);
    }

    void aLadderEqualsALocalRun() {
        const QString path = createWithLocalCopy(
            "ladder", builtinField("sevens", 7) + QStringList{sourcePath("resources/examples/sevens/Miser.c"),
                                                              "--game", "sevens", "--set", "ladder-rounds=2",
                                                              "--set", "deals=4", "--set", "table-size=4"});
        QCOMPARE(cli({"resume", path, "--cluster", "slurm", "--tasks", "2"}).status, 0);
        compareWithLocalRun(path);
    }

    void aPythonGameEqualsALocalRunAndItsFailuresWait() {
        const QString game = m_scratch.write(
            "dice.py", "import random, ringside\ndef play(players):\n    rolls = [ringside.ask(player.f, "
                       "legal=range(9)) for player in players]\n    ringside.show(text=rolls)\n    return "
                       "[roll + random.random() / (rolls != [3, 4]) for roll in rolls]\n");
        const QString path = createWithLocalCopy(
            "python",
            {m_scratch.write("three.py", "def f(): return 3"),
             m_scratch.write("dice_bot.py", "import random\ndef f(): return random.choice([4, 4, 5])"),
             "--game", game, "--set", "repeats=12", "--set", "admit=all"});
        const CliRun run = cli({"resume", path, "--cluster", "slurm"});
        VERIFY_CONTAINS(run.err, "cannot be decided");
        QCOMPARE(cli({"resume", path + "-local"}).status, 1);
        for (const QString& file : {path, path + "-local"})
            cliOk({"forfeit", file, "three"});
        cliOk({"resume", path});
        compareWithLocalRun(path);
    }

    void theManualsCommandsWork() {
        for (const QString& page : pagesWithCommands(true)) {
            const int jobs = jobsSoFar();
            followPage(readAll(sourcePath(page)), Scratch());
            QVERIFY2(jobsSoFar() > jobs, qPrintable(page));
        }
    }

    void aCancelledTaskLosesNothing() {
        const QString path = createWithLocalCopy("cancelled", slowTournament());
        const int jobs = jobsSoFar();
        QProcess process;
        startAndAwaitResults(process, path);
        slurm("scancel $(squeue -h -r -o %i | head -1)");
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(jobsSoFar(), jobs + 2);
        compareWithLocalRun(path);
    }

    void aKilledRunIsTakenOverWithoutSubmittingAgain() {
        const QString path = createWithLocalCopy("killed", slowTournament());
        const int jobs = jobsSoFar();
        QProcess process;
        startAndAwaitResults(process, path);
        process.kill();
        process.waitForFinished();
        QVERIFY(!slurm("squeue -h").isEmpty());
        QCOMPARE(cli({"resume", path}).status, 0);
        QCOMPARE(jobsSoFar(), jobs + 1);
        compareWithLocalRun(path);
    }

    void stopCancelsAndDoubledOrBrokenRecordsDoNoHarm() {
        const QString path = createWithLocalCopy("stopped", slowTournament());
        QProcess process;
        startAndAwaitResults(process, path);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(slurm("squeue -h -t running,pending"), "");

        finishTournament(path + "-local", 8);
        const std::vector<MatchRecord> all = recordsIn(path + "-local");
        const cluster::WorkFolder folder = cluster::WorkFolder::of(path);
        for (const auto& [first, count] : {std::pair(0, 50), {30, 30}, {60, 12}})
            folder.writeRecords(std::span(all).subspan(first, count));
        QVERIFY(QFile::resize(folder.path() + "/61-72.records", 100));
        QCOMPARE(cli({"resume", path}).status, 0);
        compareWithLocalRun(path);
    }

    void slurmsOwnMessageIsShown() {
        const QString path = createWithLocalCopy("refused", builtinField("rps", 2));
        const CliRun refused = cli({"resume", path, "--cluster", "slurm", "--sbatch=--partition=absent"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "invalid partition specified: absent");
        VERIFY_CONTAINS(script(m_scratch.path(), "PATH=/absent $cli resume refused --cluster slurm").err,
                        "sbatch: command not found");
        QCOMPARE(cli({"resume", path, "--cluster", "none"}).status, 0);
        compareWithLocalRun(path);
    }

    void aTasksFailureStopsTheRun() {
        const QString bot = m_scratch.write("quiet", "#!/bin/sh\n");
        const CliRun run = cli({"run", m_scratch.filePath("failed"), bot, bot, "--cluster", "slurm", "--game",
                                "referee", "--set", "referee=sh -c 'exit 9'"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err.section("bots can play.", 1), "exited with status 9");
    }
};

RINGSIDE_TEST(ClusterTest)

} // namespace ringside::test

#include "ClusterTest.moc"
