#include "toolchain/BuildSteps.h"

#include "core/Encoding.h"
#include "core/Text.h"
#include "toolchain/ToolCheck.h"

#include <QDir>
#include <QRegularExpression>

namespace ringside {

Finding buildFailure(const BuildResult& failed, const BotFiles& files) {
    Finding finding{"build-failed", Status::Rejected, failed.messages.trimmed(), {}};
    if (failed.verdict == Verdict::Timeout)
        finding.detail = Text::deferred("The build did not finish in time.");
    else if (failed.verdict != Verdict::Ok)
        finding.detail = Text::deferred("The compiler was stopped: %1.").arg(failed.cause);

    // As gcc, javac, Go, rustc and Node say it; as mcs does; and as Python does.
    static const QRegularExpression place(
        R"re(^(?|(?: *--> )?(?:\./)?([^:\n]+):(\d+)(?::(?!\d+: note)|$)|(?:\./)?([^(\n]+)\((\d+),\d+\)|\s*File "(?:\./)?([^"\n]+)", line (\d+)))re",
        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : place.globalMatch(finding.detail.english())) {
        if (std::ranges::find(files, match.captured(1), &BotFile::path) != files.end()) {
            finding.file = match.captured(1);
            finding.line = match.captured(2).toInt();
            break;
        }
    }
    return finding;
}

BotFiles runFirstBuild(std::vector<BuildJob> jobs, const BuildOptions& options) {
    for (const QStringList& command : jobs.front().commands)
        requireWorking(command.first(), options.builder);
    std::optional<BuildResult> clearest;
    for (BuildJob& job : jobs) {
        job.timeLimit = options.limits.buildTime;
        BuildResult result = options.builder.run(job);
        if (result.succeeded())
            return std::move(result.outputs);
        // One that passed a limit would do so again.
        const bool isStopped = result.verdict != Verdict::Ok;
        if (!clearest || (!isStopped && result.errorCount() < clearest->errorCount()))
            clearest = std::move(result);
        if (isStopped)
            break;
    }
    for (const QStringList& command : jobs.front().commands)
        requireWorkingNow(command.first(), options.builder);
    requireWorkingIfNamed(clearest.value().messages, options.builder);
    throw BuildFailure(buildFailure(clearest.value(), jobs.front().inputs));
}

BotFiles runBuild(BuildJob job, const BuildOptions& options) {
    return runFirstBuild({std::move(job)}, options);
}

BotFiles withOutputs(BotFiles files, const BotFiles& outputs) {
    files.insert(files.end(), outputs.begin(), outputs.end());
    return files;
}

BotFiles asCompilableText(BotFiles files, const QStringList& suffixes) {
    for (BotFile& file : files) {
        if (!pathsEndingWith({file}, suffixes).isEmpty())
            file.content = compilableText(file.content);
    }
    return files;
}

BotFiles asUtf8(BotFiles files, const QStringList& suffixes) {
    for (BotFile& file : files) {
        if (!pathsEndingWith({file}, suffixes).isEmpty())
            file.content = decodeText(compilableText(file.content)).toUtf8();
    }
    return files;
}

BuildFailure compilerTooOld(const QString& language, const Finding& failure) {
    return BuildFailure(
        {missingToolchainCode, Status::Rejected,
         Text::deferred("It asks for a newer %1 than this computer has, and does not build with the one that "
                        "is installed. The errors may not be the bot's fault.")
                 .arg(language) +
             u'\n' + failure.detail,
         failure.file, failure.line});
}

QStringList pathsEndingWith(const BotFiles& files, const QStringList& suffixes) {
    QStringList paths;
    for (const BotFile& file : files) {
        if (std::ranges::any_of(suffixes, [&](const QString& suffix) {
                return file.path.endsWith(suffix, Qt::CaseInsensitive);
            }))
            paths << "./" + file.path;
    }
    return paths;
}

Program programOf(BotFiles files, QStringList command) {
    const auto own = std::ranges::find(files, QDir::cleanPath(command.first()), &BotFile::path);
    if (own != files.end()) {
        // Archives and other systems lose the permission.
        own->isExecutable = true;
        command.first() = "./" + own->path;
    } else {
        // Debian has no plain "python".
        if (command.first() == u"python")
            command.first() = "python3";
        requireProgram(command.first(), toolNamed(command.first()).package);
    }
    const std::chrono::milliseconds startUp =
        own != files.end() ? std::chrono::milliseconds(20) : toolNamed(command.first()).startUp;
    return {std::move(files), std::move(command), startUp};
}

} // namespace ringside
