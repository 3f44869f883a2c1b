#include "course/Doubts.h"
#include "course/Grades.h"
#include "export/Tables.h"
#include "support/HandIns.h"
#include "support/Registry.h"

#include <QProcess>
#include <QTest>

#include <unistd.h>

namespace ringside::test {

/// A bot that this machine cannot check gets no grade.
class WithheldGradeTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultOfTheMachineIsNoGrade() {
        const Scratch scratch;
        folderWith(scratch, {{"amy/bot.py", lineBot(1)},
                             {"ben/bot.py", lineBot(2)},
                             {"cat/bot.py", lineBot(3)},
                             {"dan/bot.script", "#!/usr/bin/env no-such-runtime\n"}});
        scratch.write("book.csv", "Username,Lab\namy,\nben,\ncat,\ndan,\n");
        QCOMPARE(
            script(scratch.path(), "cp $cli ${cli%-cli}-host . && chmod -R a+rwX . && chmod 0 in/cat/bot.py")
                .status,
            0);
        const CliRun run = script(
            scratch.path(),
            "export XDG_CACHE_HOME=/nonexistent; ./ringside-cli run t in --format round-robin --set rounds=3 "
            "&& "
            "./ringside-cli export t gradebook --into book.csv --column Lab -o out.csv --set missing-grade=0",
            geteuid() == 0 ? QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"}
                           : QStringList());
        VERIFY_CONTAINS(run.err, "cat, dan: No grade is given");
        VERIFY_CONTAINS(run.out, "Left unchanged (2):\n  cat: No grade");
        QCOMPARE(readAll(scratch.filePath("out.csv")), "Username,Lab\namy,8\nben,8\ncat,\ndan,\n");
        VERIFY_CONTAINS(cli({"export", scratch.filePath("t"), "grades"}).out, "dan,dan,dan,,No grade");
        VERIFY_CONTAINS(cli({"regrade", scratch.filePath("t"), "dan", scratch.filePath("in/amy"), "--reason",
                             "installed"})
                            .out,
                        "from none to 8");
    }

    void aClassFileForALaterJavaIsNoGrade() {
        const Scratch scratch;
        const QString source = scratch.write(
            "Bot.java",
            "public class Bot { public static void main(String[] a) { System.out.println(\"ready\"); } }");
        QCOMPARE(QProcess::execute("javac", {source}), 0);
        QFile compiled(scratch.filePath("Bot.class"));
        QVERIFY(compiled.open(QIODevice::ReadOnly));
        const QString folder = folderWith(
            scratch, {{"amy/Bot.class", compiled.readAll().replace(6, 2, "\1\1")}, {"ben.py", lineBot(1)}});
        cliOk({"run", scratch.filePath("t"), folder, "--no-play"});
        QVERIFY(isUncheckable(loadTournament(scratch.filePath("t")).entrants().at(0)));
    }
};

RINGSIDE_TEST(WithheldGradeTest)

} // namespace ringside::test

#include "WithheldGradeTest.moc"
