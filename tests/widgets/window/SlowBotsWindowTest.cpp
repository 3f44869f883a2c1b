#include "document/Document.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

class SlowBotsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theBotsAreListedAfterARun() {
        const Scratch scratch;
        const QString bot =
            scratch.write("Line.sh", "#!/bin/sh\nwhile read verb rest; do case $verb in start) "
                                     "echo ready;; move) echo rock;; esac; done\n");
        cliOk({"run", scratch.filePath("t"), bot, "builtin:rock", "--no-play", "--format", "round-robin",
               "--set", "rounds=1", "--set", "repeats=40"});
        MainWindow window;
        present(window);
        openIn(window, scratch.filePath("t"));
        const auto& button = child<QToolButton>(window, "slowBots");
        QVERIFY(!button.isVisible());
        window.document()->setDelay({});
        window.document()->run();
        WAIT_FOR(button.isVisible());
        click(window, "slowBots");
        QCOMPARE(
            child<QPlainTextEdit>(window, "longText").toPlainText(),
            "does not say \"ready reusable\", or does not reset itself (a new sandbox for each match): Line");
    }
};

RINGSIDE_TEST(SlowBotsWindowTest)

} // namespace ringside::test

#include "SlowBotsWindowTest.moc"
