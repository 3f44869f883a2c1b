#include "course/Grades.h"
#include "document/Document.h"
#include "run/Verify.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QtWidgets>

namespace ringside::test {

class CorrectionsWindowTest : public QObject {
    Q_OBJECT

    static QString handIn(const Scratch& scratch, const QString& folder, const QByteArray& name,
                          const QByteArray& move) {
        return scratch.write(folder + u'/' + name + "/player_" + name + ".c", labSource(name, move));
    }

    static void waitForMatches(const MainWindow& window, std::size_t matches) {
        WAIT_FOR(window.document()->state() == Document::State::Idle &&
                 window.document()->tournament().results().size() == matches);
    }

    static void choose(MainWindow& window, const QString& name) {
        WAIT_FOR(!window.findChild<QDialog*>() && child<QAction>(window, name).isEnabled());
        child<QAction>(window, name).trigger();
    }

    /// Reads the message that has opened, and closes it with that button.
    static QString readMessage(MainWindow& window, const QString& button = {}) {
        const QPointer box = &child<QMessageBox>(window);
        QString text = box->text();
        if (button.isEmpty())
            box->reject();
        else
            click(*box, button);
        WAIT_FOR(!box);
        return text;
    }

    static QString readAdditions(MainWindow& window) {
        auto& additions = child<QPlainTextEdit>(window, "additions");
        QString text = additions.toPlainText();
        additions.window()->close();
        return text;
    }

    static QAbstractItemModel& table(MainWindow& window, const QString& name) {
        return *child<QTableView>(window, name).model();
    }

private slots:
    void aLadderRunsForFourWeeksInOneFile() {
        const Scratch scratch;
        for (const auto& [name, move] : std::map<QByteArray, QByteArray>{
                 {"ann", "Rock"}, {"bob", "Paper"}, {"cal", "Scissors"}, {"dee", "Rock"}})
            handIn(scratch, "bots", name, move);
        const QString path = scratch.filePath("l.ringside");
        cliOk({"run", path, scratch.filePath("bots"), "--format", "ladder", "--set", "deals=1", "--set",
               "opponents=3", "--set", "purpose=contest", "--no-play"});
        MainWindow window;
        openIn(window, path);
        clickAction(window, "run-run");
        waitForMatches(window, 6);

        choose(window, "rules");
        VERIFY_CONTAINS(child<QLabel>(window, "rulesNote").text(), "from the next round");
        retype(window, "rounds", "9");
        click(window, "saveRules");
        WAIT_FOR(window.document()->tournament().rules().settings.text("rounds") == u"9");
        clickAction(window, "playMore");
        waitForMatches(window, 12);

        clickAction(window, "playMore");
        waitForMatches(window, 18);
        QCOMPARE(child<QAction>(window, "undo").text(), "&Undo “Played 1 more round”");
        choose(window, "undo");
        waitForMatches(window, 12);

        handIn(scratch, "bots", "cal", "Oops");
        choose(window, "addFolder");
        chooseInFileDialog(window, scratch.filePath("bots"));
        VERIFY_CONTAINS(readAdditions(window), "cal is rejected");
        choose(window, "disqualify");
        selectItem(window, "bot", "bob");
        retype(window, "reason", "copied");
        click(window, "confirmCorrection");
        waitForColumn(table(window, "standings"), "Name", {"ann", "dee", "cal", "bob"});
        clickAction(window, "playMore");
        waitForMatches(window, 15);

        child<QComboBox>(window, "runSpeed").setCurrentIndex(2);
        window.document()->playMoreRounds(100);
        WAIT_FOR(window.document()->tournament().results().size() == 16);
        choose(window, "cancelRounds");
        VERIFY_CONTAINS(readMessage(window), "100 rounds cancelled");
        waitForMatches(window, 15);
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        clickAction(window, "playMore");
        waitForMatches(window, 18);

        choose(window, "showVersions");
        waitForColumn(table(window, "botVersions"), "Outcome",
                      {"Accepted", "Accepted", "Accepted", "Rejected", "Accepted"});
        QCOMPARE(columnOf(table(window, "botVersions"), "Last round"), QStringList({"4", "2", "4", "", "4"}));
        child<QDialog>(window).close();
        choose(window, "saveCopy");
        chooseInFileDialog(window, scratch.filePath("copy.ringside"));
        WAIT_FOR(QFile::exists(scratch.filePath("copy.ringside")));
        QCOMPARE(verifyTournament(scratch.filePath("copy.ringside"), {}, {}, {}).summary(),
                 "18 matches played again. All results match.");
        choose(window, "runAgain");
        VERIFY_CONTAINS(child<QWizard>(window).currentPage()->subTitle(),
                        QRegularExpression("latest versions of 3 bots.*1 withdrawn or disqualified"));
    }

    void aClassHasALateStudentAndAWrongSetting() {
        const Scratch scratch;
        for (const auto& [name, move] : std::map<QByteArray, QByteArray>{{"ann", "Rock"}, {"bob", "Paper"}})
            handIn(scratch, "class", name, move);
        const QString path = scratch.filePath("c.ringside");
        cliOk({"run", path, scratch.filePath("class"), "builtin:rock", "--format", "baselines", "--set",
               "repeats=2", "--set", "grade-baselines=rock:75=2"});
        MainWindow window;
        openIn(window, path);
        showTab(window, "Grades");
        choose(window, "addStudent");
        retype(window, "studentId", "c3");
        retype(window, "studentName", "Cal Day");
        retype(window, "studentBot", handIn(scratch, "late", "cal", "Paper"));
        click(window, "confirmCorrection");
        VERIFY_CONTAINS(readAdditions(window), "cal joins. The ID c3 is new");
        clickAction(window, "run-run");
        waitForMatches(window, 6);
        waitForColumn(table(window, "grades"), "Grade", {"8", "10", "10"});

        choose(window, "rules");
        retype(window, "rounds", "11");
        retype(window, "reason", "as in the handout");
        click(window, "saveRules");
        VERIFY_CONTAINS(readMessage(window, "confirmChange"), "would void the 6 matches");
        VERIFY_CONTAINS(readMessage(window, "confirmChange"), "bob: 10 → ?");
        VERIFY_CONTAINS(readMessage(window), "Grades that changed: 0");

        choose(window, "disqualify");
        selectItem(window, "bot", "bob");
        retype(window, "reason", "copied");
        click(window, "confirmCorrection");
        QCOMPARE(readMessage(window), "This changes 1 grade:\n\nbob: 10 → none");
        QCOMPARE(gradesOf(loadTournament(path))[1].mark.value, 10);

        choose(window, "studentNames");
        WAIT_FOR(window.document()->tournament().nameOf(3) == u"Cal Day");
        waitForColumn(table(window, "standings"), "Name", {"bob", "Cal Day", "ann", "rock"});
        choose(window, "showHistory");
        waitForColumn(table(window, "history"), "Reason", {"", "", "", "", "as in the handout", "", ""});
    }
};

RINGSIDE_TEST(CorrectionsWindowTest)

} // namespace ringside::test

#include "CorrectionsWindowTest.moc"
