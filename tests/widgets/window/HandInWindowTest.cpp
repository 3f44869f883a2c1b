#include "course/Grades.h"
#include "document/Document.h"
#include "support/Fixtures.h"
#include "support/MadeUpClass.h"
#include "support/Registry.h"
#include "views/bracket/BracketView.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTableView>
#include <QWizard>

namespace ringside::test {

class HandInWindowTest : public QObject {
    Q_OBJECT

    /// The rubric, worked out from the matches alone for the entrant that has the student's own source.
    static QString rightGrade(const Tournament& tournament, const MadeUpStudent& student) {
        const auto isOwn = [&](EntrantId id) {
            const BotFile* main = tournament.entrants()[id].source.entryFile();
            return main && main->content == student.bot;
        };
        if (!student.passes)
            return "5";
        std::vector<bool> wins;
        for (const MatchResult& result : tournament.results()) {
            if (result.slot.round <= 2 && std::ranges::any_of(result.entrants(), isOwn))
                wins.push_back(isOwn(result.winningEntrant().value()));
        }
        if (wins.size() != 2)
            return "did not play";
        return QString::number(wins[0] ? 9 + int{wins[1]} : 8);
    }

    static QByteArray scriptBot(int number) {
        return "import sys\nfor line in sys.stdin:\n    print('ready' if line[0] == 's' else 'rock', "
               "flush=True)\nN = " +
               QByteArray::number(number) + '\n';
    }

    static QWizard& wizardWith(MainWindow& window, const QString& download) {
        present(window);
        window.openPaths({download});
        auto& wizard = child<QWizard>(window);
        advance(wizard);
        return wizard;
    }

private slots:
    void aClassOfFortyGetsItsGrades_data() {
        QTest::addColumn<QString>("layout");
        for (int index = 0; const char* layout : {"blackboard", "canvas", "moodle-groups"}) {
            if (isSampled(index++, 2))
                QTest::newRow(layout) << layout;
        }
    }

    void aClassOfFortyGetsItsGrades() {
        QFETCH(QString, layout);
        const std::vector<MadeUpStudent> students = madeUpClass(40);
        const Scratch scratch;
        MainWindow window;
        present(window);
        createThroughWizard(window, "rps", {scratch.write("download.zip", downloadOf(students, layout))}, {},
                            scratch.filePath("t"));
        const Tournament& tournament = window.document()->tournament();
        WAIT_FOR(tournament.isChecked() && window.document()->state() == Document::State::Idle);
        VERIFY_CONTAINS(child<QLabel>(window, "studentsFound").text(), "40 students found");
        QVERIFY(columnOf(*child<QTableView>(window, "setAside").model(), "Reason ignored")
                    .contains("Starter code"));
        clickAction(window, "run-run");
        // The only doubt is about those who handed in nothing of their own.
        const QString warnings = child<QPlainTextEdit>(window, "warnings").toPlainText();
        QVERIFY2(warnings.contains("seem to be starter code") && !warnings.contains(u'\n'),
                 qPrintable(warnings));
        click(window, "runAnyway");
        WAIT_FOR(tournament.isFinished() && window.document()->state() == Document::State::Idle);
        QCOMPARE(std::ssize(tournament.field()), std::ranges::count(students, true, &MadeUpStudent::passes));
        WAIT_FOR(child<BracketView>(window).cardOf(static_cast<int>(tournament.results().size())));

        showTab(window, "Grades");
        clickAction(window, "fillGradebook");
        retype(window, "theirs", scratch.write("book.csv", gradebookOf(students, layout)));
        WAIT_FOR(child<QComboBox>(window, "column").count() > 0);
        selectItem(window, "column", "Lab");
        click(window, "writeGradebook");
        WAIT_FOR(child<QPlainTextEdit>(window, "gradebookReport").toPlainText().startsWith("Saved"));
        QStringList grades;
        for (const MadeUpStudent& student : students)
            grades << rightGrade(tournament, student);
        QCOMPARE(readAll(scratch.filePath("book-filled.csv")), gradebookOf(students, layout, grades));
    }

    void theWizardShowsWhomAPatternMatches() {
        const Scratch scratch;
        MainWindow window;
        QWizard& wizard =
            wizardWith(window, scratch.write("d.zip", zipOf({{"amy_1_501_greedy.py", scriptBot(1)},
                                                             {"amy_1_502_minimax.py", scriptBot(2)},
                                                             {"ben_2_503_greedy.py", scriptBot(3)},
                                                             {"ben_2_504_minimax.py", scriptBot(4)},
                                                             {"cat_3_505_minimax.py", scriptBot(5)}})));
        const auto mainFiles = [&] {
            return columnOf(*child<QTableView>(wizard, "entrants").model(), "Main file").join(u' ');
        };
        const auto& found = child<QLabel>(wizard, "studentsFound");
        WAIT_FOR(wizard.currentPage()->isComplete() &&
                 found.text().contains("Review the submissions of 2 students"));
        child<QComboBox>(wizard, "versions").activated(0);
        WAIT_FOR(wizard.currentPage()->isComplete() && mainFiles() == u"greedy.py minimax.py minimax.py");
        click(wizard, "chooseForAll");
        WAIT_FOR(wizard.currentPage()->isComplete() && mainFiles() == u"greedy.py greedy.py minimax.py");
        QVERIFY(!found.text().contains("grade may be wrong"));

        retype(wizard, "entry", "GR*");
        WAIT_FOR(child<QLabel>(wizard, "entryMatches").text() ==
                 u"Matches a bot for 2 of 3 students. No match for: cat.");
        retype(wizard, "entry", "minimax.py");
        WAIT_FOR(wizard.currentPage()->isComplete() && mainFiles() == u"minimax.py minimax.py minimax.py");
        advance(wizard);
        advance(wizard);
        VERIFY_CONTAINS(child<QLabel>(wizard, "summaryFound").text(),
                        "3 students found. Layout: a Canvas download");
        retype(wizard, "filePath", scratch.filePath("t"));
        advance(wizard);
        WAIT_FOR(window.document() && window.document()->tournament().isChecked());
        QCOMPARE(window.document()->tournament().rules().settings.text("entry"), "minimax.py");
        QCOMPARE(window.document()->tournament().imports().size(), 1U);
    }

    void rulingsOutlastAChangeOfPattern() {
        const Scratch scratch;
        MainWindow window;
        QWizard& wizard =
            wizardWith(window, scratch.write("d.zip", zipOf({{"amy_1_501_agent.py", scriptBot(1)},
                                                             {"ben_2_502_agent.py", scriptBot(2)},
                                                             {"cat_3_503_agent.py", scriptBot(3)}})));
        WAIT_FOR(wizard.currentPage()->isComplete());
        clickRow(child<QTableView>(wizard, "entrants"), 0);
        click(wizard, "rule-" + keyOf(Ruling::Rejected));
        const auto& summary = child<QLabel>(wizard, "entrantSummary");
        WAIT_FOR(summary.text().startsWith("2 bots are ready"));
        retype(wizard, "entry", "nothing, agent*");
        WAIT_FOR(wizard.currentPage()->isComplete() &&
                 child<QLabel>(wizard, "entryMatches").text().contains("3 of 3"));
        VERIFY_CONTAINS(summary.text(), "2 bots are ready");
    }

    void aRosterIsGivenOnTheGradesTab() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        createTournament(path,
                         {scratch.write("d.zip", zipOf({{"blue_1_501_a.py", scriptBot(1)},
                                                        {"red_3_502_a.py", scriptBot(2)}}))},
                         rulesFor("rps"));
        finishTournament(path);
        MainWindow window;
        openIn(window, path);
        showTab(window, "Grades");
        clickAction(window, "roster");
        chooseInFileDialog(
            window,
            scratch.write("groups.csv", "Name,ID,Group\nAda Ash,1,Blue\nBo Birch,2,Blue\nCy Cedar,3,Red\n"));
        VERIFY_CONTAINS(child<QMessageBox>(window).text(), "Their members: 3");
        QCOMPARE(columnOf(*child<QTableView>(window, "grades").model(), "Group"),
                 (QStringList{"Blue", "Blue", "Red"}));
    }
};

RINGSIDE_TEST(HandInWindowTest)

} // namespace ringside::test

#include "HandInWindowTest.moc"
