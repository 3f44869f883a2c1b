#include "run/cluster/Slurm.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QFile>
#include <QScopeGuard>
#include <QTest>

namespace ringside::test {

/// --clusters needs Slurm's accounting database, so its commands are stand-ins here.
class OtherClusterTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingOfTheOptionIsRead() {
        for (const char* options : {"--clusters=big", "--clusters big", "--cluster=big", "-M big", "-Mbig",
                                    "-vM big", "-M small --time=5 --clusters='big'"})
            QCOMPARE(cluster::Slurm::clustersIn(options), {"big"});
        QCOMPARE(cluster::Slurm::clustersIn("-M a,b"), (QStringList{"a", "b"}));
        QCOMPARE(cluster::Slurm::clustersIn("--cluster-constraint=big --mem=5M -pMain"), {});
        qputenv("SBATCH_CLUSTERS", "far");
        const auto restore = qScopeGuard([] { qunsetenv("SBATCH_CLUSTERS"); });
        QCOMPARE(cluster::Slurm::clustersIn(""), {"far"});
        QCOMPARE(cluster::Slurm::clustersIn("-M big"), {"big"});
    }

    void everyCommandAsksThatClusterAndAWaitHasItsReason() {
        const Scratch scratch;
        for (const auto& [name, code] : std::map<QString, QByteArray>{
                 {"sbatch", "[ $1 = --version ] || { cat >queued; echo '7;big'; }"},
                 {"squeue", "echo 'CLUSTER: big'; [ ! -e queued ] || echo '0 PD PartitionTimeLimit'"},
                 {"scancel", "rm queued"},
                 {"scontrol", "echo MaxArraySize = 4"}})
            QFile::setPermissions(
                scratch.write("bin/" + name, "#!/bin/sh\necho ${0##*/} \"$@\" >>calls\n" + code + '\n'),
                QFile::ReadOwner | QFile::ExeOwner);
        // Terminated, it leaves its job in the queue.
        const CliRun run = script(
            scratch.path(),
            "PATH=$PWD/bin:$PATH\n"
            "$cli run t builtin:rock builtin:paper --cluster slurm --sbatch=--clusters=big 2>said & run=$!\n"
            "for try in $(seq 600); do grep -qs PartitionTimeLimit said && break; sleep 0.1; done\n"
            "kill $run; wait; ls queued; $cli resume t --cluster none >/dev/null; ls queued; cat said >&2");
        VERIFY_CONTAINS(run.err, "Reason: PartitionTimeLimit");
        QCOMPARE(run.out, "queued\n");
        QStringList calls = QString(readAll(scratch.filePath("calls"))).trimmed().split(u'\n');
        calls.removeAll("sbatch --version");
        QCOMPARE(calls.filter("--clusters=big"), calls);
        for (const char* command : {"sbatch", "scancel", "scontrol"})
            QCOMPARE(calls.filter(command).size(), 1);
    }
};

RINGSIDE_TEST(OtherClusterTest)

} // namespace ringside::test

#include "OtherClusterTest.moc"
