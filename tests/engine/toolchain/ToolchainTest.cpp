#include "bots/BotInterface.h"
#include "bots/Starters.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// A fault of the machine is never a bot's.
class ToolchainTest : public QObject {
    Q_OBJECT

    /// Runs a script on this machine as it would be with the scratch's "bin" as /usr/local/bin, which comes
    /// first on a sandbox's path.
    static CliRun withOwnPrograms(const Scratch& scratch, const QString& text) {
        QDir(scratch.path()).mkdir("bin");
        return script(scratch.path(), "export XDG_CACHE_HOME=$PWD/cache; chmod a+rx . bin\n" + text,
                      {"bwrap", "--dev-bind", "/", "/", "--bind", scratch.filePath("bin"), "/usr/local/bin"});
    }

    static void writeProgram(const Scratch& scratch, const QString& path, const QByteArray& text) {
        QFile::setPermissions(scratch.write(path, "#!/bin/sh\n" + text + '\n'), QFile::Permissions(0x7755));
    }

private slots:
    void aDamagedCacheIsBuiltAgain_data() {
        QTest::addColumn<QString>("damage");
        QTest::newRow("zeros") << "size=$(wc -c <$f); : >$f; truncate -s $size $f";
        QTest::newRow("zeros after the start")
            << "size=$(wc -c <$f); truncate -s '<200' $f; truncate -s $size $f";
        QTest::newRow("another entry") << "[ -e one ] || cp $f one; cp one $f";
    }

    void aDamagedCacheIsBuiltAgain() {
        QFETCH(QString, damage);
        const Scratch scratch;
        QFile::copy(sampleBot("beatlast"), scratch.filePath("player_a.c"));
        const QString check = "XDG_CACHE_HOME=$PWD/cache $cli check player_a.c\n";
        const CliRun before = script(scratch.path(), check);
        VERIFY_CONTAINS(before.out, ": ok");
        const CliRun after = script(scratch.path(), "for f in cache/ringside/*/*; do test -f $f || exit 9; " +
                                                        damage + "; done\n" + check);
        QCOMPARE(after.out, before.out);
        QCOMPARE(after.status, 0);
    }

    void aBrokenProgramIsNotTheBotsFault_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("program");
        QTest::addColumn<QByteArray>("text");
        const QByteArray fails = "echo it is broken; exit 1";
        QTest::newRow("gcc") << "c" << "gcc" << fails;
        QTest::newRow("gcc that makes nothing") << "c" << "gcc" << QByteArray("exit 0");
        QTest::newRow("gcc without headers")
            << "c" << "gcc" << QByteArray("exec /usr/bin/gcc -nostdinc \"$@\"");
        QTest::newRow("the assembler") << "c" << "as" << fails;
        QTest::newRow("objdump") << "c" << "objdump" << fails;
        QTest::newRow("g++") << "cpp" << "g++" << fails;
        QTest::newRow("javac") << "java" << "javac" << fails;
        QTest::newRow("java") << "java" << "java" << fails;
        QTest::newRow("mcs") << "csharp" << "mcs" << fails;
        QTest::newRow("go") << "go" << "go" << fails;
        QTest::newRow("rustc") << "rust" << "rustc" << fails;
        QTest::newRow("python3") << "python" << "python3" << QByteArray("kill -SEGV $$");
        QTest::newRow("node") << "javascript" << "node" << fails;
    }

    void aBrokenProgramIsNotTheBotsFault() {
        QFETCH(QString, language);
        QFETCH(QString, program);
        QFETCH(QByteArray, text);
        const Scratch scratch;
        writeStarter(scratch.filePath("bot"), findGame("rps"), language);
        writeProgram(scratch, "bin/" + program, text);
        const QString out = withOwnPrograms(scratch, "$cli check bot").out;
        VERIFY_CONTAINS(out, missingToolchainCode);
        VERIFY_CONTAINS(out, "does not work on this computer");
    }

    void aLinkOutOfTheSandboxIsNamed() {
        const Scratch scratch;
        writeStarter(scratch.filePath("bot"), findGame("rps"), "java");
        writeProgram(scratch, "jdk/javac", "exec /usr/lib/jvm/default-java/bin/javac \"$@\"");
        // The sandbox's path then leads to the link alone.
        const QString out = script(scratch.path(), "$cli check bot",
                                   {"bwrap", "--dev-bind", "/", "/", "--tmpfs", "/etc/alternatives",
                                    "--symlink", scratch.filePath("jdk/javac"), "/etc/alternatives/javac"})
                                .out;
        VERIFY_CONTAINS(out, missingToolchainCode);
        VERIFY_CONTAINS(out, "jdk/javac, but the sandbox can see only programs under /usr");
    }

    void whatAScriptOrAMakefileStartsIsTestedToo() {
        const Scratch scratch;
        scratch.write("made/bot.json", R"({"build": ["make", "bot"], "run": ["./bot"]})");
        scratch.write("made/bot.c", "int main(void) {}\n");
        scratch.write("started/bot.json", R"({"run": ["sh", "run.sh"]})");
        scratch.write("started/run.sh", "node bot.js\n");
        scratch.write("unknown/bot.script", "#!/usr/bin/env snobol\n");
        writeProgram(scratch, "bin/cc", "exit 1");
        writeProgram(scratch, "bin/node", "exec /opt/nowhere/node");
        writeProgram(scratch, "bin/snobol", "exec /opt/nowhere/snobol");
        for (const QString bot : {"made", "started", "unknown"})
            VERIFY_CONTAINS(withOwnPrograms(scratch, "$cli check " + bot).out, missingToolchainCode);
    }

    void whatBreaksAfterTheCheckStopsTheRun() {
        const Scratch scratch;
        writeStarter(scratch.filePath("bot"), findGame("rps"), "python");
        // The program's own file stays as it is, so all that is cached still counts.
        writeProgram(scratch, "bin/python3",
                     "[ ! -e /usr/local/bin/broken ] && exec /usr/bin/python3 \"$@\"");
        const CliRun run =
            withOwnPrograms(scratch, "$cli check bot >/dev/null; echo $?\n"
                                     "$cli run t bot builtin:rock >/dev/null; touch bin/broken\n"
                                     "$cli verify t; echo $?; $cli check bot");
        VERIFY_CONTAINS(run.out, QRegularExpression("^0\n1\n(?s:.*)missing-toolchain"));
        VERIFY_CONTAINS(run.err, "It was not penalised");
    }

    void numpyPlaysOnAMachineWithManyProcessors() {
        const Scratch scratch;
        scratch.write("bot/many.c", R"(#define _GNU_SOURCE
            #include <dlfcn.h>
            #include <string.h>
            #include <unistd.h>
            int sched_getaffinity(pid_t process, size_t size, void *set) { memset(set, 0, size); memset(set, 255, 16); return 0; }
            long sysconf(int name) {
                if (name == _SC_NPROCESSORS_CONF || name == _SC_NPROCESSORS_ONLN) return 128;
                return ((long (*)(int))dlsym(RTLD_NEXT, "sysconf"))(name);
            })");
        scratch.write("bot/bot.py", "import multiprocessing, numpy, os\n"
                                    "assert os.sysconf('SC_NPROCESSORS_ONLN') == 128\n"
                                    "assert 'openblas' in open('/proc/self/maps').read()\n"
                                    "numpy.ones((300, 300)) @ numpy.ones((300, 300))\n"
                                    "assert len(os.listdir('/proc/self/task')) == 1\n"
                                    "with multiprocessing.Pool() as pool: pool.map(abs, [1])\n"
                                    "input(); print('ready')\n"
                                    "while input().startswith('move'): print('paper')\n");
        scratch.write("bot/bot.json", R"({"build": ["gcc", "-shared", "-fPIC", "many.c", "-o", "many.so"],
                                          "run": ["env", "LD_PRELOAD=./many.so", "python3", "bot.py"]})");
        const Played played({scratch.filePath("bot"), "builtin:rock"}, rulesFor("rps"));
        QCOMPARE(played.note(0).output, "");
        QCOMPARE(played.scores(), "50-0");
    }
};

RINGSIDE_TEST(ToolchainTest)

} // namespace ringside::test

#include "ToolchainTest.moc"
