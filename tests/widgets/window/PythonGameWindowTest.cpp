#include "document/Document.h"
#include "platform/Environment.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/frames/FrameView.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"
#include "window/PictureFile.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

class PythonGameWindowTest : public QObject {
    Q_OBJECT

    static QByteArray canvasDownload() {
        std::vector<Packed> uploads;
        for (int id = 0; const QByteArray student : {"ann", "bo", "cy"}) {
            const QByteArray number = QByteArray::number(++id);
            uploads.push_back({student + "_10" + number + "_700" + number + "_player.py",
                               "import numpy as np\nfrom c4 import Board\n\nclass Agent:\n    def "
                               "__init__(self, seat): pass\n    def choose(self, board: Board):\n"
                               "        columns = np.array(board.open_columns())\n        return "
                               "columns[np.abs(columns - " +
                                   number + ").argmin()]\n"});
        }
        return zipOf(uploads);
    }

    static void clickMove(FrameView& board, Move move) {
        WAIT_FOR(board.clickableMoves().contains(move));
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.clickableMoves().at(move).center().toPoint());
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void aCanvasDownloadPlaysToABracketAndAPersonPlaysTheChampion() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        click(window, "startNew");
        auto& wizard = child<QWizard>(window);
        click(wizard, "connect-four");
        advance(wizard);
        WAIT_FOR(child<QLabel>(wizard, "testOutcome").text().startsWith("Test match: "));
        VERIFY_CONTAINS(child<FrameView>(wizard).accessibleDescription(), "X");
        advance(wizard);
        retype(wizard, "botPath", scratch.write("submissions.zip", canvasDownload()));
        QTest::keyClick(&child<QLineEdit>(wizard, "botPath"), Qt::Key_Return);
        advance(wizard);
        pickFormat(wizard, "Single elimination");
        QCOMPARE(child<QLineEdit>(wizard, "columns").text(), "7");
        advance(wizard);
        retype(wizard, "filePath", scratch.filePath("t"));
        advance(wizard);
        WAIT_FOR(window.document() && window.document()->tournament().isChecked() &&
                 window.document()->state() == Document::State::Idle);
        Document& document = *window.document();
        QCOMPARE(document.tournament().field().size(), 3);
        document.run();
        WAIT_FOR(document.tournament().isFinished() && document.state() == Document::State::Idle);

        document.selection().select({{}, static_cast<int>(document.tournament().results().size())});
        WAIT_FOR(document.selection().record());
        document.selection().replay().seek(99);
        QVERIFY(child<FrameView>(window).isVisible());
        VERIFY_CONTAINS(child<FrameView>(window).accessibleDescription(), "four in a line");
        savePicture(drawPicture(document, "turn", false), scratch.filePath("turn.svg"));
        VERIFY_CONTAINS(readAll(scratch.filePath("turn.svg")), "four in a line");

        child<QAction>(window, "playLeader").trigger();
        auto& practice = child<QDialog>(window);
        for (int disc = 0; disc < 4; ++disc)
            clickMove(child<FrameView>(practice), 6);
        WAIT_FOR(child<QLabel>(practice, "outcome").text().startsWith("human wins 1-0."));
    }

    void aNewGameIsTriedAndAPersonClicksItsCellsInATournament() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        click(window, "startGame");
        retype(window, "gameFolder", scratch.filePath("mine"));
        click(window, "createGame");
        click(window, "tryGame");
        auto& wizard = child<QWizard>(window);
        advance(wizard);
        WAIT_FOR(child<QPlainTextEdit>(wizard, "gameReport").toPlainText().contains("random, greedy"));
        const QByteArray working = readAll(scratch.filePath("mine/game.py"));
        scratch.write("mine/game.py", "import absent\n");
        click(wizard, "reloadGame");
        WAIT_FOR(child<QPlainTextEdit>(wizard, "gameReport").toPlainText().contains("(game.py, line 1)"));
        QVERIFY(!wizard.currentPage()->isComplete());
        wizard.reject();

        scratch.write("mine/game.py", working);
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, "builtin:human", "builtin:random", "--game", scratch.filePath("mine"), "--format",
               "table", "--set", "repeats=1", "--set", "size=2", "--no-play"});
        window.openPaths({path});
        WAIT_FOR(window.document());
        window.document()->run();
        awaitQuestion(window, "Your move");
        clickMove(child<FrameView>(window), 3);
        WAIT_FOR(child<FrameView>(window).clickableMoves().size() == 2);
        clickMove(child<FrameView>(window), 0);
        WAIT_FOR(window.document()->tournament().isFinished());
        VERIFY_CONTAINS(cliOk({"log", path}), QRegularExpression("(?s)human > \\(1, 1\\).*human wins"));
    }

    void picturesAreMadeOnlyWhenAskedFor() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, "builtin:defector", "builtin:grudger", "--game", "prisoners-dilemma", "--set",
               "frames=none"});
        MainWindow window;
        openIn(window, path);
        QCOMPARE(columnOf(*child<QTableView>(window, "standings").model(), "Score"),
                 QStringList({"14", "9"}));
        window.document()->selection().select({{}, 1});
        click(window, "makeFrames");
        WAIT_FOR(child<FrameView>(window).isVisible() &&
                 child<FrameView>(window).accessibleDescription().contains("D against "));
    }

    void aWaitingMatchIsRuledOn() {
        const Scratch scratch;
        const QString game =
            scratch.write("g.py", "def play(players): return [1 / (players[0].f() + players[1].f()), 0]\n");
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, scratch.write("plus.py", "def f(): return 1"),
               scratch.write("minus.py", "def f(): return -1"), "--game", game, "--no-play"});
        MainWindow window;
        openIn(window, path);
        window.document()->run();
        WAIT_FOR(child<QPlainTextEdit>(window, "gameFailure").toPlainText().contains("ZeroDivisionError"));
        selectItem(window, "botAtFault", "minus");
        WAIT_FOR(child<QLabel>(window, "runStatus").text().contains("Waiting for a Decision"));
        emit window.document()->changed();
        click(window, "forfeitOne");
        WAIT_FOR(!window.findChild<QDialog*>() && window.document()->state() == Document::State::Idle);
        window.document()->run();
        WAIT_FOR(window.document()->tournament().isFinished());
        QCOMPARE(window.document()->tournament().tallyOf(1).forfeits, 1);
    }

    void anEnvironmentIsCheckedBeforeItIsUsed() {
        MainWindow window;
        present(window);
        child<QAction>(window, "environment").trigger();
        retype(window, "pythonEnvironment", "/etc");
        click(window, "useEnvironment");
        VERIFY_CONTAINS(child<QLabel>(window, "environmentNote").text(), "is not a virtual environment");
        retype(window, "pythonEnvironment", "/usr");
        click(window, "useEnvironment");
        QCOMPARE(environmentFolders(), QStringList{"/usr"});
        useEnvironments({});
    }

    void theExampleRuns() {
        MainWindow window;
        present(window);
        click(window, "example-prisoners-dilemma");
        WAIT_FOR(window.document());
        window.document()->setDelay({});
        WAIT_FOR(window.document()->tournament().isFinished());
        QCOMPARE(window.document()->tournament().results().size(), 10);
    }
};

RINGSIDE_TEST(PythonGameWindowTest)

} // namespace ringside::test

#include "PythonGameWindowTest.moc"
