#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class InstallTest : public QObject {
    Q_OBJECT

    QString completed(const QString& words) const {
        m_scratch.write("complete",
                        "source moved/share/bash-completion/completions/ringside-cli\n"
                        "COMP_WORDS=(moved/bin/ringside-cli \"$@\"); COMP_CWORD=$#\n"
                        "_ringside_cli \"${COMP_WORDS[0]}\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                        "echo \"${COMPREPLY[@]}\"");
        return script(m_scratch.path(), "bash complete " + words).out.trimmed();
    }

    Scratch m_scratch;

private slots:
    void initTestCase() {
        const CliRun run = script(
            m_scratch.path(), "cmake --install \"${cli%/*/*}\" --prefix \"$PWD/first\" && mv first moved");
        QVERIFY2(run.status == 0, qPrintable(run.err));
    }

    void anInstallationCanBeMoved() {
        const CliRun run = script(
            m_scratch.path(), "moved/bin/ringside-cli match moved/share/ringside/examples/rps/player_echo.c "
                              "builtin:rock && moved/bin/ringside --version");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_CONTAINS(run.out, "round 49: ");
    }

    void bashCompletes() {
        QCOMPARE(completed("res"), "resume");
        QCOMPARE(completed("run --clu"), "--cluster");
        QCOMPARE(completed("run --game ''"),
                 "rps highlow sevens connect-four othello prisoners-dilemma referee");
        QCOMPARE(completed("new-bot --language java"), "java javascript");
        QCOMPARE(completed("run --game sevens --set dea"), "deals= deadline=");
        QCOMPARE(completed("export t.ringside s"), "standings site sources");
    }
};

RINGSIDE_TEST(InstallTest)

} // namespace ringside::test

#include "InstallTest.moc"
