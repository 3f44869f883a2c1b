#include "document/Document.h"
#include "formats/Gauntlet.h"
#include "formats/Stages.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QtWidgets>

namespace ringside::test {

class AnalysisWindowTest : public QObject {
    Q_OBJECT

    static void clickCell(QTableView& view, int row, int column) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
    }

    static QTableView& visibleGrid(MainWindow& window) {
        const QList<QTableView*> grids = window.findChildren<QTableView*>("grid");
        const auto visible = std::ranges::find(grids, true, &QWidget::isVisible);
        QVERIFY(visible != grids.end());
        return **visible;
    }

private slots:
    void everyFormatIsMadeInTheWizardAndPlayed_data() {
        QTest::addColumn<QString>("title");
        for (const Format* format : offeredFormats(findGame("rps"))) {
            // BaselinesWindowTest has students for those.
            if (!format->stages().front()->hasBaselines())
                QTest::newRow(qPrintable(format->name())) << format->title();
        }
    }

    void everyFormatIsMadeInTheWizardAndPlayed() {
        QFETCH(QString, title);
        const Scratch scratch;
        MainWindow window;
        present(window);
        createThroughWizard(window, "rps", builtinField("rps", title == u"Free-for-all" ? 2 : 5),
                            {{"format", title}}, scratch.filePath("t"));
        QCOMPARE(window.document()->tournament().rules().format->title(), title);
        QVERIFY(testModelsOf(window) >= 4);
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        clickAction(window, "run-run");
        WAIT_FOR(window.document()->tournament().isFinished() &&
                 window.document()->state() == Document::State::Idle);
        QCOMPARE(child<QTableView>(window, "standings").model()->rowCount(),
                 std::ssize(window.document()->tournament().entrants()));
        // Paints every view.
        window.grab();
        showTab(window, "Analysis");
        WAIT_FOR(child<QLabel>(window, "ratingsSentence").text().contains("the highest rating"));
    }

    void twoBotsAreEnoughForAGauntletOfSevens() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        createThroughWizard(window, "sevens", {"builtin:blocker", "builtin:first"}, {{"format", "Gauntlet"}},
                            scratch.filePath("t"));
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        clickAction(window, "run-run");
        WAIT_FOR(window.document()->tournament().isFinished() &&
                 window.document()->state() == Document::State::Idle);
        const Standing challenger =
            std::ranges::min(window.document()->tournament().schedule()->standings(), {}, &Standing::entrant);
        const QString lead = QString("%1 ± %2")
                                 .arg(qRound(std::get<Figure>(challenger.figures[GauntletElo]).value))
                                 .arg(qRound(std::get<Figure>(challenger.figures[GauntletMargin]).value));
        waitForColumn(*visibleGrid(window).model(), "Elo lead", {lead});
    }

    void aCellOpensItsMatches() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, "builtin:rock", "builtin:paper", "builtin:meta", "--format", "round-robin",
               "--set", "repeats=2"});
        MainWindow window;
        openIn(window, path);
        WAIT_FOR(visibleGrid(window).model()->rowCount() == 3);
        QTableView& grid = visibleGrid(window);
        QCOMPARE(columnOf(*grid.model(), "2"), (QStringList{"100", "", "0"}));
        clickCell(grid, 1, 2);
        auto& menu = child<QMenu>(*grid.parentWidget());
        QCOMPARE(menu.actions().size(), 2);
        menu.actions().last()->trigger();
        WAIT_FOR(child<QLabel>(window, "outcome").text() == u"paper wins 50-0.");
    }

    void theOddsAreWorkedOutInTheBackgroundAndCanBeCancelled() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        cliOk({"run", path, "builtin:rock", "builtin:paper", "builtin:scissors", "builtin:meta"});
        MainWindow window;
        openIn(window, path);
        showTab(window, "Analysis");
        showTab(window, "Odds of Winning");
        QCOMPARE(child<QSpinBox>(window, "runs").text(), "Simulations: automatic");
        child<QSpinBox>(window, "runs").setValue(1'000'000);
        click(window, "startOdds");
        click(window, "oddsCancel");
        QVERIFY(!window.document()->tournament().odds());
        child<QSpinBox>(window, "runs").setValue(500);
        click(window, "startOdds");
        WAIT_FOR(child<QLabel>(window, "oddsSentence")
                     .text()
                     .startsWith(
                         "meta won, and wins 100% of the simulated tournaments. Based on 500 simulations"));
        VERIFY_CONTAINS(child<QLabel>(window, "oddsSentence").text(), "Each chance is accurate to within");
        QVERIFY(loadTournament(path).odds());
    }

    void anotherGameInTheWizardForgetsSettingsThatNoLongerFit() {
        MainWindow window;
        present(window);
        window.openPaths(builtinField("rps", 1) << "builtin:random");
        auto& wizard = child<QWizard>(window);
        click(wizard, "rps");
        advance(wizard);
        advance(wizard);
        pickFormat(wizard, "Ladder");
        wizard.back();
        wizard.back();
        click(wizard, "sevens");
        advance(wizard);
        QCOMPARE(wizard.currentPage()->title(), "Bots");
    }
};

RINGSIDE_TEST(AnalysisWindowTest)

} // namespace ringside::test

#include "AnalysisWindowTest.moc"
