#include "document/Document.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

/// It runs under tests/slurm/with-slurm.
class ClusterWindowTest : public QObject {
    Q_OBJECT

private slots:
    void closingLeavesTheJobsAndStopCancelsThem() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const auto queued = [&] {
            return script(scratch.path(), "squeue -h -r -t pending").out.count(u'\n');
        };
        createTournament(path, builtinField("rps", 4),
                         {findGame("rps"), findFormat("round-robin", findGame("rps")), {}, 1});
        const auto runWith = [](MainWindow& window, const QString& options) {
            child<QAction>(window, "machine").trigger();
            click(window, "onSlurm");
            retype(window, "sbatch", options);
            click(window, "confirmMachine");
            WAIT_FOR(!window.findChild<QDialog*>());
            clickAction(window, "run-run");
        };
        {
            MainWindow window;
            openIn(window, path);
            runWith(window, "--hold");
            WAIT_FOR(child<QLabel>(window, "runStatus").text().contains("0 running, 3 waiting"));
        }
        QCOMPARE(queued(), 3);

        MainWindow window;
        openIn(window, path);
        clickAction(window, "run-run");
        WAIT_FOR(child<QLabel>(window, "runStatus").text().contains("3 waiting"));
        QCOMPARE(queued(), 3);
        clickAction(window, "run-stop");
        WAIT_FOR(window.document()->state() == Document::State::Idle);
        QCOMPARE(queued(), 0);
        runWith(window, "");
        WAIT_FOR(window.document()->tournament().isFinished());
        QCOMPARE(window.document()->tournament().results().size(), 6);
    }
};

RINGSIDE_TEST(ClusterWindowTest)

} // namespace ringside::test

#include "ClusterWindowTest.moc"
