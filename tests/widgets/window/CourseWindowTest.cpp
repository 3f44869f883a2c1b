#include "course/Aliases.h"
#include "document/Document.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/bracket/BracketView.h"
#include "views/bracket/CardItem.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"
#include "window/presentation/Presentation.h"

#include <QtWidgets>

namespace ringside::test {

class CourseWindowTest : public QObject {
    Q_OBJECT

    static bool isIdle(const MainWindow& window) {
        return window.document()->state() == Document::State::Idle &&
               window.document()->tournament().isChecked();
    }

private slots:
    void fromABlackboardDownloadToTheFilledGradebook() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        createThroughWizard(window, "rps", {scratch.write("bb.zip", blackboardClass())},
                            {{"deadline", "2016-03-18"}}, scratch.filePath("t"));
        QVERIFY(testModelsOf(window) >= 5);
        clickAction(window, "run-run");
        VERIFY_CONTAINS(child<QPlainTextEdit>(window, "warnings").toPlainText(), "ann: Attempt 2 is used");
        click(window, "reviewWarnings");
        VERIFY_CONTAINS(child<QPlainTextEdit>(window, "source").toPlainText(), "return Paper");
        click(window, "rule-admitted");
        WAIT_FOR(isIdle(window));
        auto& entrants = child<QTableView>(window, "entrants");
        clickRow(entrants, 5);
        VERIFY_CONTAINS(child<QPlainTextEdit>(window, "findings").toPlainText(),
                        "player_flo.c:1 defines the function rand");
        clickRow(entrants, 2);
        click(window, "rule-rejected");
        WAIT_FOR(isIdle(window));
        clickRow(entrants, 5);
        click(window, "rule-cleared");
        WAIT_FOR(isIdle(window));
        clickAction(window, "run-run");
        WAIT_FOR(isIdle(window) && window.document()->tournament().isFinished());

        showTab(window, "Grades");
        auto& grades = child<QTableView>(window, "grades");
        QCOMPARE(columnOf(*grades.model(), "Grade"), (QStringList{"10", "5", "5", "5", "5", "8"}));
        clickRow(grades, 1);
        clickAction(window, "regrade");
        retype(window, "replacement", scratch.write("fix.c", labSource("bo", "Rock")));
        retype(window, "reason", "a typo");
        click(window, "confirmRegrade");
        VERIFY_CONTAINS(child<QMessageBox>(window).text(), "5 → 8");
        click(window, "confirmChange");
        WAIT_FOR(child<QMessageBox>(window).text().contains("from 5 to 8"));
        child<QMessageBox>(window).close();
        clickAction(window, "rubric");
        retype(window, "grade-submitted", "4");
        click(window, "saveRubric");
        click(window, "confirmChange");
        waitForColumn(*grades.model(), "Grade", {"10", "8", "4", "4", "5", "8"});

        clickAction(window, "fillGradebook");
        retype(window, "theirs", scratch.write("book.csv", "Username,Lab 5\nbo,\nann_lee,\ndi,\n"));
        WAIT_FOR(child<QComboBox>(window, "column").count() == 1);
        child<QComboBox>(window, "column").setCurrentIndex(0);
        click(window, "writeGradebook");
        WAIT_FOR(child<QPlainTextEdit>(window, "gradebookReport").toPlainText().startsWith("Saved"));
        QCOMPARE(readAll(scratch.filePath("book-filled.csv")), "Username,Lab 5\nbo,8\nann_lee,10\ndi,4\n");
        child<QComboBox>(window, "column").window()->close();

        clickAction(window, "feedback");
        QDir(scratch.path()).mkdir("pages");
        chooseInFileDialog(window, scratch.filePath("pages"));
        WAIT_FOR(QDir(scratch.filePath("pages")).entryList({"*.html"}).size() == 6);
    }

    void aPresentationHidesResultsUntilTheyAreRevealed() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path,
                         {scratch.write("player_ann.c", labSource("ann", "Paper")),
                          scratch.write("player_bo.c", labSource("bo", "Rock"))},
                         rulesFor("rps"));
        finishTournament(path);
        MainWindow window;
        openIn(window, path);
        clickAction(window, "run-present");
        const QPointer<Presentation> presentation = &child<Presentation>(window);
        const auto isShown = [&](int match) {
            const CardItem* card = child<BracketView>(*presentation).cardOf(match);
            return card && card->card().result;
        };
        const auto& headline = child<QLabel>(*presentation, "headline");
        QVERIFY(!isShown(1));
        QTest::keyClick(presentation, Qt::Key_Space);
        QVERIFY(isShown(1) && !isShown(2));
        QCOMPARE(headline.text(), "Round 1: ann beats bo");
        QTest::keyClick(presentation, Qt::Key_Backspace);
        QVERIFY(!isShown(1));
        QTest::keyClick(presentation, Qt::Key_A);
        for (int press = 0; press < 3; ++press) {
            QVERIFY(!child<QLabel>(*presentation, "champion").isVisible());
            QTest::keyClick(presentation, Qt::Key_Space);
        }
        QVERIFY(child<QLabel>(*presentation, "champion").isVisible());
        QCOMPARE(child<QLabel>(*presentation, "champion").text(), aliasesOf(loadTournament(path)).first());
        QTest::keyClick(presentation, Qt::Key_A);
        QCOMPARE(child<QLabel>(*presentation, "champion").text(), "ann");
        QTest::keyClick(presentation, Qt::Key_Escape);
        WAIT_FOR(!presentation);
    }

    void anUnplayedTournamentIsPlayedBehindItsPresentation_data() {
        QTest::addColumn<QString>("game");
        for (const Game* game : gamesWithBuiltins())
            QTest::newRow(qPrintable(game->name())) << game->name();
    }

    void anUnplayedTournamentIsPlayedBehindItsPresentation() {
        QFETCH(QString, game);
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk(QStringList{"run", path, "--game", game, "--no-play", "--seed", "1"} + builtinField(game, 7));
        MainWindow window;
        openIn(window, path);
        clickAction(window, "run-present");
        auto& presentation = child<Presentation>(window);
        const auto& champion = child<QLabel>(presentation, "champion");
        const auto pressUntilChampion = [&] {
            QTest::keyClick(&presentation, Qt::Key_Space);
            return champion.isVisible();
        };
        WAIT_FOR(pressUntilChampion());
        const Tournament tournament = loadTournament(path);
        QCOMPARE(champion.text(), tournament.nameOf(tournament.schedule()->standings().front().entrant));
    }

    void allTimeStandingsFilterByTerm() {
        const Scratch scratch;
        QStringList terms;
        for (const QString term : {"2015", "2016"})
            cliOk({"run", terms.emplace_back(scratch.filePath(term + ".ringside")), "builtin:rock",
                   "builtin:paper"});
        cliOk(QStringList{"run", scratch.filePath("all.ringside")} + terms);
        MainWindow window;
        openIn(window, scratch.filePath("all.ringside"));
        QCOMPARE(child<QLabel>(window, "champions").text(), "Semester champions: paper (2015), paper (2016)");
        selectItem(window, "terms", "2016");
        QCOMPARE(columnOf(*child<QTableView>(window, "standings").model(), "Name"),
                 (QStringList{"paper (2016)", "rock (2016)"}));
    }
};

RINGSIDE_TEST(CourseWindowTest)

} // namespace ringside::test

#include "CourseWindowTest.moc"
