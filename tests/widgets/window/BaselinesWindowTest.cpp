#include "course/Grades.h"
#include "document/Document.h"
#include "export/CourseTables.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/bracket/BracketView.h"
#include "views/bracket/CardItem.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"
#include "window/PictureFile.h"
#include "window/TournamentTabs.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

/// A class against baselines and then in a bracket, from the wizard to the gradebook.
class BaselinesWindowTest : public QObject {
    Q_OBJECT

    static void addSource(QWizard& wizard, const QString& source) {
        retype(wizard, "botPath", source);
        QTest::keyClick(&child<QLineEdit>(wizard, "botPath"), Qt::Key_Return);
    }

    static void runToTheEnd(Document& document) {
        WAIT_FOR(document.tournament().isChecked() && document.state() == Document::State::Idle);
        document.run();
        WAIT_FOR(document.tournament().isFinished() && document.state() == Document::State::Idle);
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void oneFileGoesFromBaselinesThroughABracketToTheGradebook() {
        const Scratch scratch;
        scratch.write("staff/easy.c", labSource("easy", "Rock"));
        scratch.write("staff/hard.c", labSource("hard", "Paper"));
        const QString download =
            scratch.write("submissions.zip", zipOf({{"ann_11_701_player.c", labSource("ann", "Paper")},
                                                    {"bo_12_702_player.c", labSource("bo", "Rock")},
                                                    {"cy_13_703_player.c", labSource("cy", "Scissors")}}));
        MainWindow window;
        present(window);
        click(window, "startNew");
        auto& wizard = child<QWizard>(window);
        advance(wizard);
        addSource(wizard, download);
        addSource(wizard, scratch.filePath("staff"));
        click(wizard, "asGuests");
        advance(wizard);
        pickFormat(wizard, "Against baselines → Single elimination");
        retype(wizard, "grade-baselines", "eazy:70=1");
        VERIFY_CONTAINS(child<QLabel>(wizard, "rulesConflict").text(), "Did you mean \"easy\"");
        for (const auto& [name, value] : SettingValues{{"1.repeats", "4"},
                                                       {"2.best-of", "5"},
                                                       {"grade-baselines", "easy:70=1"},
                                                       {"grade-ranks", "1=1"},
                                                       {"full-marks", "10"}})
            retype(wizard, name, value);
        advance(wizard);
        retype(wizard, "filePath", scratch.filePath("t"));
        advance(wizard);
        WAIT_FOR(window.document());
        Document& document = *window.document();
        testModelsOf(window);
        runToTheEnd(document);

        // Ann has the bye, and beats Bo, who has beaten Cy.
        auto& bracket = child<BracketView>(window);
        WAIT_FOR(bracket.isVisible() && bracket.cardOf(31));
        QCOMPARE(bracket.cardOf(31)->card().points, (std::vector{3.0, 0.0}));
        QTest::mouseClick(bracket.viewport(), Qt::LeftButton, {},
                          bracket.mapFromScene(bracket.cardOf(31)->rect().center()));
        QCOMPARE(child<QMenu>(bracket).actions().size(), 3);
        child<QMenu>(bracket).actions().last()->trigger();
        child<QMenu>(bracket).close();
        WAIT_FOR(document.selection().subject().match == 31);
        showTab(window, "Stage 1: Baselines");
        waitForColumn(*child<QTableView>(*child<TournamentTabs>(window).currentWidget(), "grid").model(),
                      "easy", {"100", "0", "50"});
        QCOMPARE(picturesOf(document, false)[1].label, "Stage 2: Bracket");

        showTab(window, "Grades");
        QCOMPARE(column(*gradesReport(document.tournament()), "close").join(u'/'), "easy/easy/");
        clickAction(window, "playMoreForClose");
        child<QInputDialog>(window).accept();
        WAIT_FOR(document.tournament().results().size() == 831 && document.state() == Document::State::Idle);
        QCOMPARE(column(*gradesReport(document.tournament()), "close").join(""), "");

        clickAction(window, "rubric");
        QCOMPARE(child<QWidget>(window, "gradeHistogram").accessibleDescription(), "8: 2; 10: 1");
        retype(window, "grade-baselines", "easy:40=1");
        QCOMPARE(child<QWidget>(window, "gradeHistogram").accessibleDescription(), "8: 1; 9: 1; 10: 1");
        VERIFY_CONTAINS(child<QLabel>(window, "rubricOutcome").text(), "would change: 1");
        click(window, "saveRubric");
        click(window, "confirmChange");
        WAIT_FOR(gradesOf(document.tournament())[1].mark.value == 9 &&
                 document.state() == Document::State::Idle);

        cliOk({"export", document.path(), "gradebook", "--column", "Lab", "-o",
               scratch.filePath("filled.csv"), "--into",
               scratch.write(
                   "book.csv",
                   "Student,ID,Section,Lab (5)\nPoints Possible,,,100\nAnn,11,A,\nBo,12,A,\nCy,13,A,\n")});
        VERIFY_CONTAINS(readAll(scratch.filePath("filled.csv")), "Ann,11,A,100\nBo,12,A,90\nCy,13,A,80\n");
        VERIFY_CONTAINS(cliOk({"verify", document.path(), "--entrant", "cy"}), "All results match");
        cliOk({"export", document.path(), "site", "-o", scratch.filePath("site")});
        VERIFY_CONTAINS(
            readAll(scratch.filePath("site/index.html")),
            QRegularExpression("(?s)Stage 1: Against baselines.*<th>easy.*Stage 2: Bracket.*Semi-finals"));
        VERIFY_CONTAINS(cliOk({"odds", document.path(), "--runs", "20", "--samples", "2", "--csv"}), "ann");
    }

    void aContestShowsNoGrades() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        click(window, "startNew");
        auto& wizard = child<QWizard>(window);
        selectItem(wizard, "purpose", "contest");
        advance(wizard);
        scratch.write("bots/ann.c", labSource("ann", "Rock"));
        scratch.write("bots/bo.c", labSource("bo", "Paper"));
        addSource(wizard, scratch.filePath("bots"));
        advance(wizard);
        QVERIFY(wizard.findChild<QWidget*>("move-time") && !wizard.findChild<QWidget*>("grade-passed") &&
                !wizard.findChild<QWidget*>("deadline"));
        advance(wizard);
        retype(wizard, "filePath", scratch.filePath("t"));
        advance(wizard);
        WAIT_FOR(window.document());
        runToTheEnd(*window.document());
        auto& tabs = child<TournamentTabs>(window);
        QVERIFY(tabs.tabText(tabs.count() - 1) == u"Grades" && !tabs.isTabVisible(tabs.count() - 1));
    }
};

RINGSIDE_TEST(BaselinesWindowTest)

} // namespace ringside::test

#include "BaselinesWindowTest.moc"
