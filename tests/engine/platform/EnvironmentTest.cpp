#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDir>
#include <QTest>

namespace ringside::test {

class EnvironmentTest : public QObject {
    Q_OBJECT

    /// With a package "lucky" of that version, and something private beside it.
    QString virtualEnvironment(const QString& name, const QByteArray& version) const {
        runIn(m_scratch.path(), {"/usr/bin/python3", "-m", "venv", "--without-pip", name});
        const QString packages = name + "/lib/" +
                                 QDir(m_scratch.filePath(name + "/lib")).entryList({"python*"}).first() +
                                 "/site-packages/";
        m_scratch.write(packages + "lucky.py", "HAND = 'paper'\n");
        m_scratch.write(packages + "lucky-" + version + ".dist-info/METADATA", "");
        m_scratch.write(name + "/solution.py", "");
        return m_scratch.filePath(name);
    }

    Scratch m_scratch;

private slots:
    void initTestCase() {
        // Root's sandboxes run as nobody.
        QVERIFY(
            QFile::setPermissions(m_scratch.path(), QFile::permissions(m_scratch.path()) | QFile::ExeOther));
    }

    void botsSeeItsLibrariesAndNothingElse() {
        const QString environment = virtualEnvironment("one", "1.0");
        m_scratch.write("bot.py",
                        "import lucky, os, sys\nassert not os.path.exists(sys.prefix + '/solution.py') and "
                        "not os.access(lucky.__file__, os.W_OK)\ndef move(): return lucky.HAND\n");
        const auto run = [&](const QString& command) { return script(m_scratch.path(), command); };
        const CliRun without = run("VIRTUAL_ENV=" + environment + " $cli check bot.py");
        VERIFY_CONTAINS(without.out, "No module named 'lucky'");
        VERIFY_CONTAINS(without.err, "add: --env " + environment);
        QCOMPARE(run("$cli run t bot.py builtin:rock --env one --format ladder --set deals=1").status, 0);
        QCOMPARE(loadTournament(m_scratch.filePath("t")).tallyOf(0).won, 1);

        const CliRun forgotten = run("$cli resume t --rounds 1");
        QCOMPARE(forgotten.status, 1);
        VERIFY_CONTAINS(forgotten.err,
                        QRegularExpression("tested in an environment with python 3[0-9.]*, lucky 1.0"));
        virtualEnvironment("two", "2.0");
        VERIFY_CONTAINS(run("$cli resume t --env two").err, "Only then: lucky 1.0\nOnly now: lucky 2.0");
        QCOMPARE(loadTournament(m_scratch.filePath("t")).tallyOf(0).won, 2);
    }

    void aJdkOutsideTheSystemBuildsAndRunsBots() {
        const QString system = QFileInfo("/usr/bin/javac").canonicalFilePath().section(u'/', 0, -3);
        m_scratch.write("jdk/release", "JAVA_VERSION=\"99.1\"\n");
        for (const QString program : {"java", "javac"}) {
            const QString path = m_scratch.write(
                "jdk/bin/" + program,
                ("#!/bin/sh\nHAND=paper exec " + system + "/bin/" + program + " \"$@\"\n").toUtf8());
            QVERIFY(
                QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeOther));
        }
        m_scratch.write("Bot.java",
                        "class Bot { public static void main(String[] a) { System.out.println(\"ready\"); "
                        "var in = new java.util.Scanner(System.in); in.nextLine(); in.nextLine(); "
                        "System.out.println(System.getenv(\"HAND\")); } }\n");
        VERIFY_CONTAINS(script(m_scratch.path(), "$cli round Bot.java builtin:rock --env jdk").out,
                        "Bot wins 1-0");
    }

    void anyOtherFolderIsRefused() {
        const CliRun run = cli({"check", "builtin:rock", "--env", "/etc"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "/etc is not a virtual environment");
    }
};

RINGSIDE_TEST(EnvironmentTest)

} // namespace ringside::test

#include "EnvironmentTest.moc"
