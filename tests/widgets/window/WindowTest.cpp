#include "document/Document.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/bracket/BracketView.h"
#include "views/bracket/CardItem.h"
#include "views/charts/ScoreChart.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QtWidgets>

namespace ringside::test {

class WindowTest : public QObject {
    Q_OBJECT

    static void clickCard(MainWindow& window, int match) {
        auto& bracket = child<BracketView>(window);
        const CardItem* card = bracket.cardOf(match);
        QVERIFY(card);
        QTest::mouseClick(bracket.viewport(), Qt::LeftButton, {},
                          bracket.mapFromScene(card->rowOf(card->card().entrants[0]).center()));
        const Selection& selection = window.document()->selection();
        WAIT_FOR(selection.record() && selection.record()->result.slot.number == match);
    }

private slots:
    void fromAFolderOfBotsToCsv() {
        const Scratch scratch;
        for (const QString id : {"12_Kim", "beatlast", "chatty", "latewin", "modern", "segfault", "typo"})
            scratch.write("class/player_" + id + ".c", readAll(sampleBot(id)));
        MainWindow window;
        present(window);
        createThroughWizard(window, "rps", {scratch.filePath("class")}, {{"rounds", "12"}},
                            scratch.filePath("monday"));
        QVERIFY(testModelsOf(window) >= 8);
        clickAction(window, "run-run");
        WAIT_FOR(child<QLabel>(window, "runStatus").text().startsWith("Finished"));
        QCOMPARE(columnOf(*child<QTableView>(window, "entrants").model(), "Status").count("Rejected"), 1);
        QCOMPARE(columnOf(*child<QTableView>(window, "standings").model(), "Note").first(), "Champion");

        clickAction(window, "export");
        auto& buttons = child<QDialogButtonBox>(window);
        QTest::mouseClick(buttons.button(QDialogButtonBox::Save), Qt::LeftButton);
        WAIT_FOR(!window.findChild<QDialogButtonBox*>());

        const QString headless = scratch.filePath("headless");
        QCOMPARE(
            cli({"run", headless, scratch.filePath("class"), "--seed", "1", "--set", "rounds=12"}).status, 0);
        const QByteArray exported = readAll(scratch.filePath("monday-standings.csv"));
        QCOMPARE(exported, "\xEF\xBB\xBF" + cli({"export", headless, "standings"}).out.toUtf8());
        QCOMPARE(exported.count('\n'), 7);
    }

    void theWizardSaysWhatIsWrong() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        window.openPaths({scratch.path()});
        auto& wizard = child<QWizard>(window);
        advance(wizard);
        WAIT_FOR(child<QLabel>(wizard, "entrantProblem").text().startsWith("No bots were found"));
        const auto add = [&](const QString& bot) {
            retype(wizard, "botPath", bot);
            QTest::keyClick(&child<QLineEdit>(wizard, "botPath"), Qt::Key_Return);
        };
        add(sampleBot("typo"));
        add("builtin:rock");
        WAIT_FOR(child<QLabel>(wizard, "entrantSummary")
                     .text()
                     .contains("at least 2 bots that can play, but this tournament has 1"));
        WAIT_FOR(child<QPlainTextEdit>(wizard, "findings").toPlainText().contains("player_typo.c:2:"));
        QCOMPARE(child<QPlainTextEdit>(wizard, "source").extraSelections().first().cursor.blockNumber(), 1);
        QVERIFY(!wizard.currentPage()->isComplete());
        click(wizard, "removeEntrants");
        add("builtin:rock");
        advance(wizard);
        QCOMPARE(columnOf(*child<QTableView>(wizard, "entrants").model(), "Name"),
                 (QStringList{"rock", "rock (2)"}));

        retype(wizard, "rounds", "0");
        VERIFY_CONTAINS(child<QLabel>(wizard, "roundsNote").text(), "out of range");
        QVERIFY(!wizard.currentPage()->isComplete());
        retype(wizard, "rounds", "5");
        advance(wizard);
        VERIFY_CONTAINS(child<QLabel>(wizard, "facts").text(), "Matches: 2");
        QVERIFY(child<QLabel>(wizard, "luck").isVisible());
        retype(wizard, "filePath", scratch.write("old.ringside", "precious"));
        VERIFY_CONTAINS(child<QLabel>(wizard, "summaryProblem").text(), "already exists");
        QVERIFY(!wizard.currentPage()->isComplete());
    }

    void theExampleClassPlays() {
        MainWindow window;
        present(window);
        click(window, "example-rps");
        WAIT_FOR(window.document());
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        WAIT_FOR(window.document()->tournament().isFinished());
        QCOMPARE(window.document()->tournament().schedule()->playedMatches(), 30);
        child<QAction>(window, "closeTournament").trigger();
        QVERIFY(child<QListWidget>(window, "recentFiles").item(0)->text().startsWith("Example class"));
    }

    void stepPauseAndStop() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path, builtinField("rps", 16), rulesFor("rps"));
        MainWindow window;
        openIn(window, path);
        const Document& document = *window.document();
        const auto played = [&] { return document.tournament().results().size(); };

        clickAction(window, "run-forward");
        WAIT_FOR(document.state() == Document::State::Paused);
        QCOMPARE(played(), 1U);
        clickAction(window, "run-last");
        WAIT_FOR(document.state() == Document::State::Paused);
        QCOMPARE(played(), 8U);
        QCOMPARE(child<QTableView>(window, "matches").model()->rowCount(), 16);

        child<QComboBox>(window, "runSpeed").setCurrentIndex(2);
        clickAction(window, "run-run");
        clickAction(window, "run-pause");
        QCOMPARE(document.state(), Document::State::Paused);
        clickAction(window, "run-stop");
        WAIT_FOR(document.state() == Document::State::Idle);
        QCOMPARE(played(), loadTournament(path).results().size());
        QVERIFY(!document.tournament().isFinished());

        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        clickAction(window, "run-run");
        WAIT_FOR(document.state() == Document::State::Idle);
        QVERIFY(document.tournament().isFinished());
    }

    void stopDoesNotWaitForAHangingBot() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        // It passes its trial, which never gets that far.
        const QString hanger = scratch.write(
            "player_h.c", "rps player_h(int r, rps *a, rps *b) { while (r == 900); return 0; }");
        createTournament(path, {hanger, "builtin:rock"},
                         rulesFor("rps", {{"move-time", "3600000"}, {"rounds", "1000"}}));
        MainWindow window;
        openIn(window, path);
        clickAction(window, "run-run");
        WAIT_FOR(window.document()->tournament().isChecked());
        QTest::qWait(200);
        clickAction(window, "run-stop");
        WAIT_FOR(window.document()->state() == Document::State::Idle);
        QVERIFY(loadTournament(path).results().empty());
    }

    void aClickedMatchReplaysEverywhere() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path, {sampleBot("segfault"), sampleBot("chatty")},
                         rulesFor("rps", {{"admit", "all"}}));
        finishTournament(path);
        MainWindow window;
        openIn(window, path);
        clickCard(window, 2);
        Replay& replay = window.document()->selection().replay();
        auto& log = child<QTableView>(window, "log");
        QVERIFY(log.isVisible() && replay.isPlaying());
        QCOMPARE(log.model()->rowCount(), 13);
        QCOMPARE(child<QLabel>(window, "outcome").text(), "chatty wins by forfeit.");
        VERIFY_CONTAINS(child<QLabel>(window, "forfeits").text(), "segmentation fault in round 12");
        VERIFY_CONTAINS(child<QPlainTextEdit>(window, "botOutput").toPlainText(),
                        "round 3: they played Paper");
        QCOMPARE(child<QTableView>(window, "matches").currentIndex().row(), 2);
        QCOMPARE(child<QTableView>(window, "standings").currentIndex().row(), 0);

        clickRow(log, 5);
        QCOMPARE(child<QSlider>(window, "replaySlider").value(), 5);
        VERIFY_CONTAINS(child<QWidget>(window, "rpsPicture").accessibleDescription(), "round 5:");
        clickAction(window, "replay-back");
        QCOMPARE(log.currentIndex().row(), 4);
        auto& chart = child<ScoreChart>(window);
        qobject_cast<QTabWidget*>(chart.parent()->parent())->setCurrentWidget(&chart);
        // The chart lays itself out over several turns of the event loop.
        QTest::qWait(200);
        QTest::mouseClick(child<QGraphicsView>(chart).viewport(), Qt::LeftButton, {},
                          chart.positionOf(9) + QPoint(0, 5));
        QCOMPARE(log.currentIndex().row(), 9);

        showTab(window, "Matches");
        clickRow(child<QTableView>(window, "matches"), 0);
        WAIT_FOR(window.document()->selection().record()->result.slot.number == 1);
    }

    void aLargeBracketShowsWhatFitsAndFindsTheRest() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path, builtinField("rps", 200), rulesFor("rps"));
        finishTournament(path);
        MainWindow window;
        present(window);
        window.openPaths({path});
        auto& bracket = child<BracketView>(window);
        WAIT_FOR(bracket.shownTier() > 1);
        QVERIFY(bracket.transform().m11() * CardItem::textPixels >= 9.5);

        const Tournament& tournament = window.document()->tournament();
        const EntrantId firstOut = tournament.schedule()->standings().back().entrant;
        retype(window, "findEntrant", tournament.nameOf(firstOut));
        QCOMPARE(window.document()->selection().subject().entrant, firstOut);
        QCOMPARE(bracket.shownTier(), 1);
        QCOMPARE(child<QTableView>(window, "standings").currentIndex().row(), 199);

        QTest::keyClick(&bracket, Qt::Key_Return);
        const auto selectedTier = [&] {
            return tournament.results()[*window.document()->selection().subject().match - 1].slot.round;
        };
        QCOMPARE(selectedTier(), 2);
        QTest::keyClick(&bracket, Qt::Key_Right);
        QCOMPARE(selectedTier(), 3);
    }

    void aSteppedTierStaysInView() {
        const Scratch scratch;
        createTournament(scratch.filePath("t.ringside"), builtinField("rps", 66), rulesFor("rps"));
        MainWindow window;
        openIn(window, scratch.filePath("t.ringside"));
        clickAction(window, "run-last");
        WAIT_FOR(window.document()->state() == Document::State::Paused);
        QVERIFY(child<BracketView>(window).cardOf(1));
    }

    void aFileThatIsNoTournamentGetsAMessage() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        window.openPaths({scratch.write("<b>.ringside", "text")});
        const auto& box = child<QMessageBox>(window);
        VERIFY_CONTAINS(box.text(), "<b>.ringside is not a Ringside tournament file");
        QCOMPARE(box.textFormat(), Qt::PlainText);
        QVERIFY(!window.document());
    }
};

RINGSIDE_TEST(WindowTest)

} // namespace ringside::test

#include "WindowTest.moc"
