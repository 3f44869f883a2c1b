#include "document/Document.h"
#include "store/Database.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/charts/ScoreChart.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QtWidgets>

namespace ringside::test {

class LiveTableTest : public QObject {
    Q_OBJECT

    static QString allTextOf(const QAbstractItemModel& model) {
        QString text;
        for (int row = 0; row < model.rowCount(); ++row) {
            for (int column = 0; column < model.columnCount(); ++column)
                text += model.index(row, column).data().toString() + u',';
        }
        return text;
    }

    /// Gives everything that the window shows of the match, once `other` has secretly chosen high or low.
    static std::tuple<QImage, QString, QImage> seenAgainst(const QString& other) {
        const Scratch scratch;
        createTournament(scratch.filePath("t.ringside"), {"builtin:human", other, other},
                         rulesFor("highlow"));
        // The same names, whichever bot it is.
        Database(scratch.filePath("t.ringside"), {})
            .run("UPDATE entrants SET name = 'bot ' || id WHERE id > 0");
        MainWindow window;
        openIn(window, scratch.filePath("t.ringside"));
        clickAction(window, "run-run");
        answer(window, "Game 1", "yes");
        awaitQuestion(window, "Playing, with you: 3");
        auto& picture = child<QWidget>(window, "highLowPicture");
        QString texts = picture.accessibleDescription() + child<QLabel>(window, "question").text();
        for (const QTableView* table : window.findChildren<QTableView*>()) {
            // The list of entrants tells where each bot is from.
            if (table->objectName() != u"entrants")
                texts += allTextOf(*table->model());
        }
        // The chart lays itself out over several turns of the event loop.
        QTest::qWait(200);
        return {picture.grab().toImage(), texts, child<ScoreChart>(window).grab().toImage()};
    }

private slots:
    void aPersonPlaysAndSeesEachFinishedGame() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        createThroughWizard(window, "highlow", {"builtin:human", "builtin:always-high", "builtin:always-low"},
                            {{"games", "2"}}, scratch.filePath("t"));
        QVERIFY(testModelsOf(window) >= 8);
        clickAction(window, "run-run");
        answer(window, "Do you play?", "yes");
        answer(window, "Playing, with you: 3", "low");
        awaitQuestion(window, "Game 2");
        const QAbstractItemModel& log = *child<QTableView>(window, "log").model();
        QCOMPARE(columnOf(log, "Name"), (QStringList{"always-high", "human", "always-low"}));
        QCOMPARE(columnOf(log, "Choice"), (QStringList{"High", "Low", "Low"}));
        QCOMPARE(columnOf(log, "Number").count(""), 0);

        QTest::keyClick(&window, Qt::Key_2);
        WAIT_FOR(window.document()->selection().record());
        QCOMPARE(columnOf(log, "Choice"), (QStringList{"High", "Low", "Low", "Pass", "Low", "High"}));
        QCOMPARE(columnOf(log, "Number").count(""), 0);
        QVERIFY(!child<QWidget>(window, "promptBar").isVisible());
    }

    void whatAPersonSeesDoesNotDependOnOthersChoices() {
        const auto high = seenAgainst("builtin:always-high");
        const auto low = seenAgainst("builtin:always-low");
        VERIFY_CONTAINS(std::get<1>(high), "Playing, with you: 3");
        QCOMPARE(std::get<1>(high), std::get<1>(low));
        QCOMPARE(std::get<0>(high), std::get<0>(low));
        QCOMPARE(std::get<2>(high), std::get<2>(low));
    }

    void closingTheWindowOnAQuestionEndsCleanly() {
        const Scratch scratch;
        createTournament(scratch.filePath("t.ringside"), {"builtin:human", "builtin:rock"},
                         rulesFor("rps", {{"rounds", "2"}}));
        MainWindow window;
        openIn(window, scratch.filePath("t.ringside"));
        clickAction(window, "run-run");
        answer(window, "Round 0", "paper");
        answer(window, "you played Paper and they played Rock", "paper");
        awaitQuestion(window, "Round 0");
        QVERIFY(window.close());
        QCOMPARE(loadTournament(scratch.filePath("t.ringside")).results().size(), 1U);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), {"t.ringside"});
    }

    void aLatecomerSitsDownAtTheNextGameAndReplays() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path, {"builtin:never", "builtin:never"},
                         rulesFor("highlow", {{"games", "6"}, {"repeats", "2"}}));
        MainWindow window;
        openIn(window, path);
        Document& document = *window.document();
        Replay& replay = document.selection().replay();
        for (const int games : {1, 2}) {
            clickAction(window, "run-last");
            WAIT_FOR(document.state() == Document::State::Paused);
            QCOMPARE(replay.turnCount(), games);
        }
        clickAction(window, "run-seat");
        selectItem(window, "player1", "builtin:never");
        click(window, "confirmPlayer");
        WAIT_FOR(document.waitingLatecomers() == 1);
        clickAction(window, "run-last");
        WAIT_FOR(document.state() == Document::State::Paused);
        const QString seenLive = replay.transcript()->turnText(2);
        VERIFY_CONTAINS(seenLive, "game 3:");
        VERIFY_CONTAINS(seenLive, "\tnever (3): 79 0 0");

        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        clickAction(window, "run-run");
        WAIT_FOR(document.state() == Document::State::Idle);
        VERIFY_CONTAINS(cli({"log", path, "1"}).out, seenLive);
        const Tournament stored = loadTournament(path);
        QCOMPARE(stored.entrants(), document.tournament().entrants());
        QCOMPARE(stored.results()[0].seats.back(), (SeatResult{2, 76, 1, Verdict::Ok, 2}));
        QCOMPARE(stored.results()[1].seats.size(), 2U);

        child<QAction>(window, "verify").trigger();
        click(window, "startVerifying");
        WAIT_FOR(child<QLabel>(window, "verifySummary").text() ==
                 u"2 matches played again. All results match.");
        forgeResult(path, 2, [](MatchResult& result) { ++result.seats[0].score; });
        click(window, "startVerifying");
        WAIT_FOR(child<QListWidget>(window, "differences").count() == 1);
        VERIFY_CONTAINS(child<QListWidget>(window, "differences").item(0)->text(), "Match 2:");
    }

    void pickingAGameAnywhereMovesTheRest() {
        const Scratch scratch;
        createTournament(scratch.filePath("t.ringside"), builtinField("highlow", 4),
                         rulesFor("highlow", {{"start-score", "1000"}}));
        finishTournament(scratch.filePath("t.ringside"));
        MainWindow window;
        openIn(window, scratch.filePath("t.ringside"));
        WAIT_FOR(window.document()->selection().record());
        auto& log = child<QTableView>(window, "log");
        clickRow(log, 4 * 6 + 2);
        QVERIFY(child<QWidget>(window, "highLowPicture").accessibleDescription().startsWith("game 7:"));
        auto& chart = child<ScoreChart>(window);
        QTest::mouseClick(child<QGraphicsView>(chart).viewport(), Qt::LeftButton, {},
                          chart.positionOf(50) + QPoint(0, 5));
        QCOMPARE(log.currentIndex().row(), 4 * 50);
        QCOMPARE(log.selectionModel()->selectedRows().size(), 4);
    }

    void aVoterIsComposedInTheWizard() {
        MainWindow window;
        present(window);
        click(window, "startNew");
        auto& wizard = child<QWizard>(window);
        click(wizard, "rps");
        advance(wizard);
        click(wizard, "addVoter");
        selectItem(wizard, "player1", "builtin:meta");
        selectItem(wizard, "player3", "builtin:cycle");
        click(wizard, "confirmPlayer");
        waitForColumn(*child<QTableView>(wizard, "entrants").model(), "Name", {"voter(meta+rock+cycle)"});
    }

    void theExampleTablePlays() {
        MainWindow window;
        present(window);
        click(window, "example-highlow");
        WAIT_FOR(window.document() && window.document()->selection().replay().turnCount() > 0);
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        WAIT_FOR(window.document()->selection().record());
        QCOMPARE(std::ranges::count(window.document()->selection().record()->result.seats, Verdict::Ok,
                                    &SeatResult::verdict),
                 8);
    }
};

RINGSIDE_TEST(LiveTableTest)

} // namespace ringside::test

#include "LiveTableTest.moc"
