#include "toolchain/ToolCheck.h"

#include "core/Text.h"
#include "platform/Environment.h"
#include "platform/SupervisorProcess.h"
#include "toolchain/languages/Language.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>

#include <mutex>

namespace ringside {
namespace {

const std::vector<Tool>& allTools() {
    static const std::vector<Tool> tools = [] {
        std::vector<Tool> all{
            {.names = {"objdump"}, .package = "binutils", .run = {"", "--version"}, .expected = "objdump"},
            {.names = {"make"}, .run = {"", "--version"}, .expected = "Make"}};
        for (const Language& language : allLanguages())
            std::ranges::copy(language.tools, std::back_inserter(all));
        return all;
    }();
    return tools;
}

QStringList withProgram(QStringList command, const QString& program) {
    if (command.first().isEmpty())
        command.first() = program;
    return command;
}

/// What a job that did not do as it should has to show.
Message complaintOf(const BuildResult& result) {
    const Message ending = result.verdict == Verdict::Ok
                               ? Text::deferred("exited with status %1").arg(result.exitStatus)
                               : result.cause;
    return Message::joined({ending, result.messages.left(1000).trimmed()}, "\n");
}

/// Like the two below, empty if all is well.
Message startProblem(const QString& program, const Builder& builder) {
    const BuildResult result =
        builder.runUncached({{}, {{program, "--version"}}, {}, std::chrono::seconds(5)});
    // It may not know the option. These statuses are the shell's and the dynamic linker's.
    const bool hasStarted =
        result.verdict != Verdict::Crash && result.exitStatus != 126 && result.exitStatus != 127;
    return hasStarted ? QString() : complaintOf(result);
}

Message testProblem(const Tool& tool, const QString& program, const Builder& builder, bool usesCache) {
    BuildResult built;
    if (!tool.build.isEmpty()) {
        const BuildJob job{{tool.source}, {withProgram(tool.build, program)}, {}};
        built = usesCache ? builder.run(job) : builder.runUncached(job);
        if (!built.succeeded())
            return complaintOf(built);
    }
    const BuildResult ran = builder.runUncached({built.outputs, {withProgram(tool.run, program)}, {}});
    return ran.succeeded() && ran.messages.contains(tool.expected) ? QString() : complaintOf(ran);
}

Message toolProblem(const QString& program, const Builder& builder, bool usesCache) {
    const Tool tool = toolNamed(QFileInfo(program).fileName());
    if (tool.run.isEmpty())
        return startProblem(program, builder);
    // What is cached may have been built while it was broken.
    if (usesCache && testProblem(tool, program, builder, true).isEmpty())
        return {};
    return testProblem(tool, program, builder, false);
}

/// A class shares one test, and a window that stays open still sees a program break or be mended.
Message recentToolProblem(const QString& program, const Builder& builder, bool usesCache) {
    struct Outcome {
        std::mutex mutex;
        Message problem;
        QDeadlineTimer validity;
    };
    static std::mutex mutex;
    static std::map<std::tuple<QString, Isolation, bool>, Outcome> outcomes;
    std::unique_lock lookUp(mutex);
    Outcome& outcome = outcomes[{environmentFolders().join(u':') + program, builder.isolation(), usesCache}];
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
    requireProgram(program, toolNamed(program).package);
    const Message problem = recentToolProblem(program, builder, usesCache);
    if (problem.isEmpty())
        return;
    const QString place = QFileInfo(findProgram(program)).canonicalFilePath();
    if (builder.isolation() == Isolation::Bubblewrap && !isVisibleInSandbox(place))
        throw MissingToolchain(program, toolNamed(program).package,
                               Text::deferred("It is a link to %1, but the sandbox can see only programs "
                                              "under /usr, and in an environment that you choose.")
                                   .arg(place));
    throw MissingToolchain(program, toolNamed(program).package,
                           Text::deferred("Ringside's own test program failed: %1").arg(problem));
}

} // namespace

Tool toolNamed(const QString& program) {
    const auto known =
        std::ranges::find_if(allTools(), [&](const Tool& tool) { return tool.names.contains(program); });
    Tool tool = known == allTools().end() ? Tool{{program}} : *known;
    if (tool.package.isEmpty())
        tool.package = program;
    return tool;
}

void requireWorking(const QString& program, const Builder& builder) {
    requireTool(program, builder, true);
}

void requireWorkingNow(const QString& program, const Builder& builder) {
    requireTool(program, builder, false);
}

void requireWorkingIfNamed(const QString& output, const Builder& builder) {
    for (const Tool& tool : allTools()) {
        for (const QString& name : tool.names) {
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
    for (const Tool& tool : allTools()) {
        for (const QString& name : tool.names)
            identities << programIdentity(name);
    }
    return identities.join('\n') + environmentVersions().join(u'\n').toUtf8();
}

} // namespace ringside
