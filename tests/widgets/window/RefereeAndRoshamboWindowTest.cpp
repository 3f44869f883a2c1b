#include "document/Document.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

class RefereeAndRoshamboWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleGameIsPlayedAndReplayed() {
        MainWindow window;
        present(window);
        click(window, "example-referee");
        WAIT_FOR(window.document());
        window.document()->setDelay({});
        WAIT_FOR(window.document()->tournament().isFinished());
        for (EntrantId entrant = 0; entrant < 5; ++entrant)
            QCOMPARE(window.document()->tournament().tallyOf(entrant).forfeits, 0);
        window.document()->selection().select({{}, 1});
        WAIT_FOR(window.document()->selection().record());
        VERIFY_CONTAINS(columnOf(*child<QTableView>(window, "log").model(), "Message").join(u'\n'), "###End");
    }

    void theWizardTriesARefereeAndItCanBeReplaced() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        click(window, "startNew");
        auto& wizard = child<QWizard>(window);
        click(wizard, "referee");
        advance(wizard);
        QWizardPage& page = *wizard.currentPage();
        retype(page, "referee", "python3 referee.py");
        retype(page, "referee-folder", scratch.filePath("absent"));
        advance(wizard);
        WAIT_FOR(child<QLabel>(page, "refereeProblem").text().contains("There is no folder"));
        retype(page, "referee-folder", sourcePath("resources/examples/referee"));
        selectItem(page, "referee-protocol", "relay");

        click(page, "trialMatch");
        auto& trial = child<QDialog>(page);
        for (const QString seat : {"seat1", "seat2"})
            child<QComboBox>(trial, seat)
                .addItem("bot", sourcePath("resources/examples/referee-bots/Magpie.py"));
        click(trial, "playPractice");
        WAIT_FOR(child<QTableView>(trial, "log").model()->rowCount() > 4);
        VERIFY_CONTAINS(columnOf(*child<QTableView>(trial, "log").model(), "To").join(u'|'), "Magpie (2)");
        trial.reject();

        advance(wizard);
        WAIT_FOR(wizard.currentPage() != &page);
        retype(wizard, "botPath", sourcePath("resources/examples/referee-bots"));
        QTest::keyClick(&child<QLineEdit>(wizard, "botPath"), Qt::Key_Return);
        advance(wizard);
        advance(wizard);
        retype(wizard, "filePath", scratch.filePath("t"));
        advance(wizard);
        WAIT_FOR(window.document() && window.document()->tournament().isChecked() &&
                 !window.findChild<QWizard*>());
        WAIT_FOR(child<QAction>(window, "referee").isEnabled());
        child<QAction>(window, "referee").trigger();
        retype(window, "referee", "python3 -B referee.py");
        click(window, "replaceReferee");
        WAIT_FOR(window.document()->tournament().rules().game->program()->command.contains("-B"));
    }

    void theWizardListsAFilesFunctions() {
        MainWindow window;
        present(window);
        window.openPaths({sourcePath("tests/bots/roshambo/suite.c")});
        auto& wizard = child<QWizard>(window);
        click(wizard, "rps");
        advance(wizard);
        const auto& functions = child<QListWidget>(wizard, "functions");
        QCOMPARE(functions.count(), 5);
        QCOMPARE(functions.item(0)->checkState(), Qt::Unchecked);
        functions.item(4)->setCheckState(Qt::Unchecked);
        click(wizard, "addFunctions");
        waitForColumn(*child<QTableView>(wizard, "entrants").model(), "Name", {"steady", "rotate", "chaser"});
        advance(wizard);
        QCOMPARE(child<QLineEdit>(wizard, "rounds").text(), "1000");
    }
};

RINGSIDE_TEST(RefereeAndRoshamboWindowTest)

} // namespace ringside::test

#include "RefereeAndRoshamboWindowTest.moc"
