#include "dialogs/practice/PracticeDialog.h"
#include "document/Document.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"
#include "window/presentation/Presentation.h"

#include <QtWidgets>

namespace ringside::test {

class ShowAndPracticeTest : public QObject {
    Q_OBJECT

    static QString textOf(QObject& parent, const QString& label) {
        return child<QLabel>(parent, label).text();
    }

private slots:
    void aMatchIsPlayedBeforeItsResultIsGiven() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, "builtin:rock", "builtin:paper", "builtin:scissors", "--format", "round-robin",
               "--set", "title=Cup"});
        MainWindow window;
        openIn(window, path);
        clickAction(window, "run-present");
        auto& show = child<Presentation>(window);
        QCOMPARE(textOf(show, "headline"), "Cup");
        QVERIFY(child<QWidget>(show, "pointsBoard").isVisible());
        QTest::keyClick(&show, Qt::Key_Return);
        WAIT_FOR(child<QWidget>(show, "rpsPicture").isVisible());
        QVERIFY(!child<QWidget>(show, "pointsBoard").isVisible());
        VERIFY_CONTAINS(textOf(show, "headline"), " against ");
        for (int time = 0; time < 2; ++time) {
            QTest::keyClick(&show, Qt::Key_A);
            VERIFY_CONTAINS(textOf(show, "headline"), " against ");
        }
        QTest::keyClick(&show, Qt::Key_Backspace);
        QCOMPARE(textOf(show, "headline"), "Cup");
        QTest::keyClick(&show, Qt::Key_Return);
        WAIT_FOR(child<QWidget>(show, "rpsPicture").isVisible());
        QTest::keyClick(&show, Qt::Key_Space);
        VERIFY_CONTAINS(textOf(show, "headline"), "wins 50-0");
        QTest::keyClick(&show, Qt::Key_Space);
        QVERIFY(child<QWidget>(show, "pointsBoard").isVisible());
        QTest::keyClick(&show, Qt::Key_M);
        QCOMPARE(child<QMenu>(show).actions().size(), 1);
    }

    void aLadderOpensOnItsLatestRound() {
        const Scratch scratch;
        const QString path = scratch.filePath("l.ringside");
        cliOk({"run", path, "builtin:rock", "builtin:paper", "--format", "ladder", "--set", "deals=2",
               "--set", "ladder-rounds=3"});
        MainWindow window;
        openIn(window, path);
        clickAction(window, "run-present");
        auto& show = child<Presentation>(window);
        QCOMPARE(textOf(show, "headline"), "l: after round 2");
        QTest::keyClick(&show, Qt::Key_Space);
        QCOMPARE(textOf(show, "headline"), "l: after round 3");
        QTest::keyClick(&show, Qt::Key_Home);
        QCOMPARE(textOf(show, "headline"), "l");
    }

    void aPersonAtHighLowSeesPastGamesAndCanLeave() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path, {"builtin:human", "builtin:random", "voter:random,random,random"},
                         rulesFor("highlow", {{"games", "5"}}));
        MainWindow window;
        openIn(window, path);
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        clickAction(window, "run-run");
        answer(window, "Game 1", "no");
        awaitQuestion(window, "Game 2");
        const QStringList numbers = columnOf(*child<QTableView>(window, "log").model(), "Number");
        QCOMPARE(numbers.filter(QRegularExpression("^\\d+$")).size(), 3);
        QCOMPARE(child<QPlainTextEdit>(window, "turnNotes").toPlainText(), "");
        click(window, "showEverything");
        VERIFY_CONTAINS(child<QPlainTextEdit>(window, "turnNotes").toPlainText(), "votes: ");
        VERIFY_CONTAINS(textOf(window, "gameRules"), "pays 10 to play");
        click(window, "leaveMatch");
        WAIT_FOR(window.document()->tournament().isFinished());
        VERIFY_CONTAINS(cliOk({"log", path}), "left the match in game 2");
        VERIFY_CONTAINS(cliOk({"verify", path}), "All results match");
    }

    void aStudentSavesAndSeesWhatHasChanged() {
        const Scratch scratch;
        const QString bot = scratch.write("ann/player_ann.c", labSource("ann", "Scissors"));
        cliOk({"run", scratch.filePath("t"), "builtin:rock", "builtin:paper", "--set", "rounds=7",
               "--no-play"});
        cliOk({"export", scratch.filePath("t"), "kit", "-o", scratch.filePath("kit")});
        MainWindow window;
        present(window);
        child<QAction>(window, "practiseKit").trigger();
        chooseInFileDialog(window, scratch.filePath("kit/rules.json"));
        auto& practice = child<PracticeDialog>(window);
        child<QComboBox>(practice, "seat1").addItem("ann", bot);
        selectItem(practice, "seat1", "ann");
        selectItem(practice, "seat2", "builtin:rock");
        click(practice, "playPractice");
        WAIT_FOR(textOf(practice, "outcome") == u"rock wins 7-0.");
        QVERIFY(child<QWidget>(practice, "rpsPicture").isVisible());
        VERIFY_CONTAINS(textOf(practice, "practiceNote"), "ann: Slowest move");

        scratch.write("ann/player_ann.c", labSource("ann", "Papr"));
        WAIT_FOR(child<QPlainTextEdit>(practice, "practiceMessage").toPlainText().contains("Papr"));
        scratch.write("ann/player_ann.c", labSource("ann", "Paper"));
        WAIT_FOR(textOf(practice, "outcome") == u"ann wins 7-0.");
        VERIFY_CONTAINS(textOf(practice, "practiceNote"), "They first differ in round 0");
        click(practice, "compareVersions");
        WAIT_FOR(textOf(practice, "comparison") == u"It loses to the old version.");
    }

    void aStoredMatchIsPlayedWithAMendedBot() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, "builtin:rock", "builtin:paper", "--format", "round-robin"});
        MainWindow window;
        openIn(window, path);
        window.document()->selection().select({{}, 1});
        WAIT_FOR(child<QAction>(window, "mendMatch").isEnabled());
        child<QAction>(window, "mendMatch").trigger();
        auto& dialog = child<QDialog>(window);
        retype(dialog, "mendedBot", scratch.write("player_x.c", labSource("x", "Scissors")));
        click(dialog, "playMended");
        WAIT_FOR(textOf(dialog, "outcome") == u"rock wins 50-0.");
        QCOMPARE(child<QSlider>(dialog, "replaySlider").value(), 0);
    }

    void everyButtonOfATournamentIsReachedByTab() {
        const Scratch scratch;
        const QString path = scratch.filePath("l.ringside");
        cliOk({"run", path, "builtin:rock", "builtin:paper", "--format", "ladder"});
        MainWindow window;
        openIn(window, path);
        QSet<QWidget*> reached;
        for (int step = 0; step < 60; ++step) {
            QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window, Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QCOMPARE(child<QWidget>(window, "focusRing").parentWidget(), QApplication::focusWidget());
        for (QToolButton* button : window.findChildren<QToolButton*>()) {
            if (button->isVisible() && button->isEnabled() && qobject_cast<QToolBar*>(button->parent()))
                QVERIFY2(reached.contains(button), qPrintable(button->text()));
        }
    }
};

RINGSIDE_TEST(ShowAndPracticeTest)

} // namespace ringside::test

#include "ShowAndPracticeTest.moc"
