#include "toolchain/ToolCheck.h"

#include "core/Text.h"
#include "platform/SupervisorProcess.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>

#include <mutex>

namespace ringside {
namespace {

/// How to see that a compiler or a runtime works. An empty first word stands for the program itself.
struct ToolTest {
    QStringList names;
    QStringList run;
    /// What `run` prints, among other things.
    QString expected = "42";
    QStringList build;
    BotFile source;
};

const std::vector<ToolTest>& toolTests() {
    static const std::vector<ToolTest> tests{
        {.names = {"gcc", "cc"},
         .run = {"./test"},
         .build = {"", "test.c", "-o", "out/test", "-lm"},
         .source = {"test.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", 6 * 7); }\n"}},
        {.names = {"g++", "c++"},
         .run = {"./test"},
         .build = {"", "test.cpp", "-o", "out/test"},
         .source = {"test.cpp", "#include <iostream>\nint main() { std::cout << 6 * 7; }\n"}},
        {.names = {"javac"},
         .run = {"java", "-XX:+UseSerialGC", "-Xmx64m", "-cp", ".", "Test"},
         .build = {"", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Xmx700m", "-d", "out",
                   "Test.java"},
         .source = {"Test.java",
                    "class Test { public static void main(String[] a) { System.out.print(6 * 7); } }\n"}},
        {.names = {"mcs"},
         .run = {"mono", "test.exe"},
         .build = {"", "-out:out/test.exe", "test.cs"},
         .source = {"test.cs", "class Test { static void Main() { System.Console.Write(6 * 7); } }\n"}},
        {{"java"}, {"", "-XX:+UseSerialGC", "-Xmx64m", "-version"}, "version"},
        {{"jar"}, {"", "-J-XX:+UseSerialGC", "-J-Xmx64m", "cvf", "test.jar", "out"}, "out/"},
        {{"mono"}, {"", "--version"}, "Mono"},
        {{"nm"}, {"", "--version"}, "nm"},
        {{"make"}, {"", "--version"}, "Make"},
        {{"python3"}, {"", "-c", "print(6 * 7)"}},
        {{"node", "nodejs"}, {"", "-e", "console.log(6 * 7)"}},
        {{"perl", "ruby"}, {"", "-e", "print 6 * 7"}},
        {{"sh", "bash"}, {"", "-c", "echo $((6 * 7))"}},
    };
    return tests;
}

QStringList withProgram(QStringList command, const QString& program) {
    if (command.first().isEmpty())
        command.first() = program;
    return command;
}

/// What a job that did not do as it should has to show.
QString complaintOf(const BuildResult& result) {
    const QString ending = result.verdict == Verdict::Ok
                               ? Text::tr("exited with status %1").arg(result.exitStatus)
                               : result.cause;
    return (ending + u'\n' + result.messages.left(1000)).trimmed();
}

/// Like the two below, empty if all is well.
QString startProblem(const QString& program, const Builder& builder) {
    const BuildResult result =
        builder.runUncached({{}, {{program, "--version"}}, {}, std::chrono::seconds(5)});
    // It may not know the option. These statuses are the shell's and the dynamic linker's.
    const bool hasStarted =
        result.verdict != Verdict::Crash && result.exitStatus != 126 && result.exitStatus != 127;
    return hasStarted ? QString() : complaintOf(result);
}

QString testProblem(const ToolTest& test, const QString& program, const Builder& builder, bool usesCache) {
    BuildResult built;
    if (!test.build.isEmpty()) {
        const BuildJob job{{test.source}, {withProgram(test.build, program)}, {}};
        built = usesCache ? builder.run(job) : builder.runUncached(job);
        if (!built.succeeded())
            return complaintOf(built);
    }
    const BuildResult ran = builder.runUncached({built.outputs, {withProgram(test.run, program)}, {}});
    return ran.succeeded() && ran.messages.contains(test.expected) ? QString() : complaintOf(ran);
}

QString toolProblem(const QString& program, const Builder& builder, bool usesCache) {
    const auto test = std::ranges::find_if(toolTests(), [&](const ToolTest& candidate) {
        return candidate.names.contains(QFileInfo(program).fileName());
    });
    if (test == toolTests().end())
        return startProblem(program, builder);
    // What is cached may have been built while it was broken.
    if (usesCache && testProblem(*test, program, builder, true).isEmpty())
        return {};
    return testProblem(*test, program, builder, false);
}

/// A class shares one test, and a window that stays open still sees a program break or be mended.
QString recentToolProblem(const QString& program, const Builder& builder, bool usesCache) {
    struct Outcome {
        std::mutex mutex;
        QString problem;
        QDeadlineTimer validity;
    };
    static std::mutex mutex;
    static std::map<std::tuple<QString, Isolation, bool>, Outcome> outcomes;
    std::unique_lock lookUp(mutex);
    Outcome& outcome = outcomes[{program, builder.isolation(), usesCache}];
    lookUp.unlock();

    const std::lock_guard lock(outcome.mutex);
    if (outcome.validity.hasExpired()) {
        outcome.problem = toolProblem(program, builder, usesCache);
        outcome.validity.setRemainingTime(std::chrono::seconds(10));
    }
    return outcome.problem;
}

void requireTool(const QString& program, const Builder& builder, bool usesCache) {
    // The bot's own.
    if (program.startsWith("./"))
        return;
    requireProgram(program, packageFor(program));
    const QString problem = recentToolProblem(program, builder, usesCache);
    if (problem.isEmpty())
        return;
    const QString place = QFileInfo(findProgram(program)).canonicalFilePath();
    if (builder.isolation() == Isolation::Bubblewrap && !isVisibleInSandbox(place))
        throw MissingToolchain(
            program, packageFor(program),
            Text::tr("It is really %1, and the sandbox sees only programs under /usr.").arg(place));
    throw MissingToolchain(program, packageFor(program),
                           Text::tr("Ringside's own test program failed: %1").arg(problem));
}

} // namespace

QString packageFor(const QString& program) {
    const QHash<QString, QString> packages{{"java", "default-jre-headless"},
                                           {"javac", "default-jdk-headless"},
                                           {"jar", "default-jdk-headless"},
                                           {"mono", "mono-runtime"},
                                           {"mcs", "mono-mcs"},
                                           {"node", "nodejs"},
                                           {"nm", "binutils"},
                                           {"cc", "gcc"},
                                           {"c++", "g++"}};
    return packages.value(program, program);
}

void requireWorking(const QString& program, const Builder& builder) {
    requireTool(program, builder, true);
}

void requireWorkingNow(const QString& program, const Builder& builder) {
    requireTool(program, builder, false);
}

void requireWorkingIfNamed(const QString& output, const Builder& builder) {
    for (const ToolTest& test : toolTests()) {
        for (const QString& name : test.names) {
            // Of one that is not installed, only a shell's complaint counts: "node" may be a variable.
            const QString sequel = findProgram(name).isEmpty()
                                       ? "['’]?: (not found|command not found|No such file or directory)"
                                       : R"((?![\w+.-]))";
            if (output.contains(
                    QRegularExpression(R"((?<![\w.-]))" + QRegularExpression::escape(name) + sequel)))
                requireWorkingNow(name, builder);
        }
    }
}

QByteArray toolchainIdentity() {
    QByteArrayList identities;
    for (const ToolTest& test : toolTests()) {
        for (const QString& name : test.names)
            identities << programIdentity(name);
    }
    return identities.join('\n');
}

} // namespace ringside
