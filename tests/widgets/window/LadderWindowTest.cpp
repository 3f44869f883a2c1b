#include "document/Document.h"
#include "games/sevens/SevensTranscript.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/ladder/LadderView.h"
#include "views/sevens/SevensPicture.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QtWidgets>

namespace ringside::test {

class LadderWindowTest : public QObject {
    Q_OBJECT

    static bool isIdleAfter(const MainWindow& window, std::size_t matches) {
        return window.document() && window.document()->state() == Document::State::Idle &&
               window.document()->tournament().results().size() == matches;
    }

private slots:
    void theOrganiserChangesTheFieldBetweenRounds() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        createThroughWizard(window, "sevens", builtinField("sevens", 4), {{"deals", "6"}},
                            scratch.filePath("l"));
        QVERIFY(testModelsOf(window) >= 4);
        clickAction(window, "run-run");
        WAIT_FOR(isIdleAfter(window, 6));
        auto& ladder = child<LadderView>(window);
        const Tournament& tournament = window.document()->tournament();
        QCOMPARE(tournament.schedule()->ladderState().order.size(), 4U);
        for (int rung = 0; const EntrantId entrant : tournament.schedule()->ladderState().order) {
            QCOMPARE(ladder.movementOf(rung), entrant - rung);
            ++rung;
        }

        child<QAction>(window, "newBot").trigger();
        retype(window, "botFolder", scratch.filePath("new/kim"));
        click(window, "createBot");
        VERIFY_CONTAINS(child<QLabel>(window, "botNote").text(), "kim/bot.c");
        child<QDialog>(window).close();
        scratch.write("new/lee/bot.sh", "#!/bin/sh\necho 7D >move.txt\n");
        child<QAction>(window, "addFolder").trigger();
        chooseInFileDialog(window, scratch.filePath("new"));
        QCOMPARE(child<QPlainTextEdit>(window, "additions").toPlainText(),
                 "kim joins at the bottom.\nThe upload of lee is rejected. Its previous version, if any, "
                 "keeps playing.");
        QVERIFY(!ladder.movementOf(4));
        auto& additions = *child<QPlainTextEdit>(window, "additions").window();
        click(additions, "savePosition");
        chooseInFileDialog(additions, scratch.filePath("input.txt"));
        VERIFY_CONTAINS(readAll(scratch.filePath("input.txt")), "\nD7");
        additions.close();

        const QString leader = tournament.nameOf(tournament.schedule()->ladderState().order.front());
        QTest::mouseClick(&ladder, Qt::LeftButton, {}, ladder.rectOf(0).center().toPoint());
        clickAction(window, "withdraw");
        click(window, "confirmCorrection");
        WAIT_FOR(tournament.changes().size() == 2);
        clickAction(window, "playMore");
        WAIT_FOR(isIdleAfter(window, 12));
        const QStringList names = tournament.namesIn(tournament.results().back());
        QVERIFY(names.contains("kim") && !names.contains(leader));
        QCOMPARE(loadTournament(scratch.filePath("l.ringside")).results(), tournament.results());
    }

    void aPersonPlaysByClickingCardsAndSeesNoOtherHand() {
        const Scratch scratch;
        createTournament(scratch.filePath("l.ringside"), {"builtin:human", "builtin:first", "builtin:first"},
                         rulesFor("sevens", {{"deals", "1"}}));
        MainWindow window;
        openIn(window, scratch.filePath("l.ringside"));
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        clickAction(window, "run-run");
        auto& picture = child<SevensPicture>(window);
        Document& document = *window.document();
        QStringList clicked;
        for (;;) {
            WAIT_FOR(document.person().prompt() || isIdleAfter(window, 1));
            if (isIdleAfter(window, 1))
                break;
            awaitQuestion(window, "Which card?");
            const Prompt prompt = document.person().prompt().value();
            for (const sevens::Card card : sevens::listOf(sevens::wholeDeck))
                QCOMPARE(!picture.rectOf(card).isEmpty(),
                         prompt.situation.section(u'\n', 0, 0).contains(sevens::cardName(card)));
            QTest::mouseClick(&picture, Qt::LeftButton, {},
                              picture.rectOf(prompt.choices.back().move).center().toPoint());
            QVERIFY(!clicked.contains(prompt.choices.back().keyword.key));
            clicked << prompt.choices.back().keyword.key;
        }
        QVERIFY(clicked.size() > 10);
        const QString log = cli({"log", scratch.filePath("l.ringside")}).out;
        for (const QString& card : clicked)
            VERIFY_CONTAINS(log, "human " + card);
    }

    void aPersonsMatchInABracketFitsASmallScreenAndTellsItsResult() {
        const Scratch scratch;
        createTournament(scratch.filePath("t.ringside"), {"builtin:human", "builtin:rock"},
                         rulesFor("rps", {{"rounds", "1"}}));
        MainWindow window;
        openIn(window, scratch.filePath("t.ringside"));
        clickAction(window, "run-run");
        answer(window, "Round 0", "paper");
        WAIT_FOR(child<QLabel>(window, "news")
                     .text()
                     .contains("human won the last match. human had rank 1, with a score of 1"));
        QVERIFY(window.minimumSizeHint().height() < 660);
    }

    void theExampleLadderPlays() {
        MainWindow window;
        present(window);
        click(window, "example-sevens");
        WAIT_FOR(window.document() && !window.document()->tournament().results().empty());
        child<QComboBox>(window, "runSpeed").setCurrentIndex(0);
        WAIT_FOR(isIdleAfter(window, 80));
        QCOMPARE(columnOf(*child<QTableView>(window, "standings").model(), "Forfeits"), QStringList(8, "0"));
    }
};

RINGSIDE_TEST(LadderWindowTest)

} // namespace ringside::test

#include "LadderWindowTest.moc"
