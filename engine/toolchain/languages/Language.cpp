#include "toolchain/languages/Language.h"

#include "bots/c/CBuild.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "platform/SupervisorProcess.h"
#include "toolchain/languages/Java.h"
#include "toolchain/languages/Python.h"

#include <QDir>
#include <QRegularExpression>

namespace ringside {
namespace {

QStringList cppSuffixes() {
    return {".cpp", ".cc", ".cxx", ".c++"};
}

std::function<bool(const BotFile&)> endingWith(const QStringList& suffixes) {
    return [suffixes](const BotFile& file) { return !pathsEndingWith({file}, suffixes).isEmpty(); };
}

bool alwaysStarts(const BotFile& /*file*/) {
    return true;
}

// Only mentioned, not defined: a file with a brace missing is still owed the compiler's message.
bool hasMain(const BotFile& file) {
    return CSource(file.content).mentions("main");
}

/// A course's own runner has a main too, and is no bot.
bool startsCProgram(const BotFile& file) {
    const CSource code(file.content);
    const auto isCourseHeader = [](const QString& path) {
        const QString header = path.section(u'/', -1);
        return header == u"rps.h" || header == u"gamePlayers.h";
    };
    // Without any header, what it calls and does not have is a player's file.
    const bool callsPlayer = code.localIncludes().isEmpty() &&
                             !code.definedFunctions().contains("new_player") &&
                             !code.firstArgumentsOf("new_player").isEmpty();
    return code.isLineBot() || (code.mentions("main") && !callsPlayer &&
                                std::ranges::none_of(code.localIncludes(), isCourseHeader));
}

bool hasCSharpMain(const BotFile& file) {
    return CSource(file.content).mentions("Main");
}

bool isWindowsBinary(const BotFile& file) {
    return file.content.startsWith("MZ") && file.content.contains(QByteArrayView("PE\0\0", 4));
}

bool isNoLibrary(const BotFile& file) {
    static const QRegularExpression library(R"(\.(dll|o|so(\.\d+)*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return !library.match(file.path).hasMatch();
}

/// Gives what the first of `jobs` to succeed leaves in "out", or throws the failure with the fewest errors.
/// They all use the same programs.
BotFiles runFirstBuild(std::vector<BuildJob> jobs, const BuildContext& context) {
    for (const QStringList& command : jobs.front().commands)
        requireWorking(command.first(), context.builder);
    std::optional<BuildResult> clearest;
    for (BuildJob& job : jobs) {
        job.timeLimit = BotLimits(context.rules.settings).buildTime;
        BuildResult result = context.builder.run(job);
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
        requireWorkingNow(command.first(), context.builder);
    requireWorkingIfNamed(clearest.value().messages, context.builder);
    throw BuildFailure(buildFailure(clearest.value(), jobs.front().inputs));
}

/// The bot's own files, which it may read as it plays, with what was built from them.
BotFiles withOutputs(BotFiles files, const BotFiles& outputs) {
    files.insert(files.end(), outputs.begin(), outputs.end());
    return files;
}

/// `standards` are the flags for each version of the language, in the order in which they are tried.
Program buildNative(const BotSource& source, const BuildContext& context, QStringList command,
                    const std::vector<QStringList>& standards, const QStringList& suffixes) {
    const BotFiles files = asCompilableText(source.files, suffixes + QStringList{".h", ".hpp"});
    QStringList included;
    for (const BotFile& file : files)
        included += pathsEndingWith({file}, suffixes).isEmpty() ? QStringList()
                                                                : CSource(file.content).localIncludes();
    command << (context.isDebug ? debugFlags() : QStringList{"-O2"}) << "-w" << "-I." << "-pthread"
            << "./" + source.entry;
    for (const BotFile& file : files) {
        if (file.path != source.entry && !included.contains(file.path) && !hasMain(file))
            command += pathsEndingWith({file}, suffixes);
    }
    // As a project with a folder "include" expects. They come last, so that they hide no system header.
    QStringList headerFolders;
    for (const QString& header : pathsEndingWith(files, {".h", ".hpp"}))
        headerFolders << "-idirafter" + QFileInfo(header).path();
    headerFolders.removeDuplicates();
    command << headerFolders << "-o" << "out/ringside-bot" << "-lm";
    std::vector<BuildJob> jobs;
    jobs.reserve(standards.size());
    for (const QStringList& standard : standards)
        jobs.push_back({files, {command + standard}, {}});
    return {withOutputs(source.files, runFirstBuild(std::move(jobs), context)), {nativeProgram}};
}

Program buildC(const BotSource& source, const BuildContext& context) {
    requireWorking("gcc", context.builder);
    QStringList command{"gcc", "-x", "c"};
    if (gccVersion(context.builder) >= 14)
        command << "-fpermissive";
    return buildNative(source, context, command, {{"-std=gnu17"}, c23Flags()}, {".c"});
}

Program buildCpp(const BotSource& source, const BuildContext& context) {
    return buildNative(source, context, {"g++", "-fpermissive"},
                       {{"-std=gnu++20"}, {"-std=gnu++17"}, {"-std=gnu++2b"}}, cppSuffixes());
}

Program buildJavaScript(const BotSource& source, const BuildContext& context) {
    // Debian's package has both names, and older ones only the longer.
    const QString node = findProgram("node").isEmpty() ? "nodejs" : "node";
    Program program =
        programOf(asCompilableText(source.files, {".js", ".mjs", ".cjs"}), {node, "./" + source.entry});
    runBuild({program.files, {{node, "--check", "./" + source.entry}}, {}}, context);
    return program;
}

Program buildCSharp(const BotSource& source, const BuildContext& context) {
    const QStringList command = QStringList{"mcs", "-optimize", "-warn:0", "-out:out/ringside-bot.exe"} +
                                pathsEndingWith(source.files, {".cs"});
    return programOf(withOutputs(source.files, runBuild({source.files, {command}, {}}, context)),
                     {"mono", "ringside-bot.exe"});
}

Program buildDotNet(const BotSource& source, const BuildContext& /*context*/) {
    return programOf(source.files, {"mono", "./" + source.entry});
}

Program buildWindows(const BotSource& source, const BuildContext& /*context*/) {
    if (findProgram("wine").isEmpty()) {
        throw BuildFailure(
            {"windows-only", Status::Rejected,
             Text::tr("%1 is a native Windows program. Please hand in its source.").arg(source.entry),
             source.entry});
    }
    return programOf(source.files, {"wine", "./" + source.entry});
}

Program buildExecutable(const BotSource& source, const BuildContext& /*context*/) {
    return programOf(source.files, {"./" + source.entry});
}

/// Started through the interpreter that it names, wherever that is here, and whatever its line ends.
Program buildScript(const BotSource& source, const BuildContext& /*context*/) {
    BotFiles files = source.files;
    QByteArray& text = std::ranges::find(files, source.entry, &BotFile::path)->content.replace("\r\n", "\n");
    QStringList command = QString::fromUtf8(text.left(text.indexOf('\n')).mid(2)).simplified().split(u' ');
    if (command.size() > 1 && command.first().endsWith("/env"))
        command.remove(0, command.size() > 2 && command[1] == u"-S" ? 2 : 1);
    command.first() = QFileInfo(command.first()).fileName();

    return programOf(std::move(files), command << "./" + source.entry);
}

const std::vector<Language>& allLanguages() {
    static const std::vector<Language> languages{
        {"Executable", [](const BotFile& file) { return file.content.startsWith("\177ELF"); }, isNoLibrary,
         buildExecutable, true},
        {".NET", [](const BotFile& file) { return isWindowsBinary(file) && file.content.contains("BSJB"); },
         isNoLibrary, buildDotNet, true},
        {"Windows", isWindowsBinary, isNoLibrary, buildWindows, true},
        javaClasses(),
        javaArchive(),
        javaSources(),
        {"C", [](const BotFile& file) { return isCFile(file.path); }, startsCProgram, buildC},
        {"C++", endingWith(cppSuffixes()), hasMain, buildCpp},
        {"C#", endingWith({".cs"}), hasCSharpMain, buildCSharp},
        pythonSources(),
        {"JavaScript", endingWith({".js", ".mjs", ".cjs"}), alwaysStarts, buildJavaScript},
        {"Script", [](const BotFile& file) { return file.content.startsWith("#!"); }, alwaysStarts,
         buildScript},
    };
    return languages;
}

} // namespace

const Language* languageOf(const BotFile& file) {
    const auto language =
        std::ranges::find_if(allLanguages(), [&](const Language& candidate) { return candidate.owns(file); });
    return language == allLanguages().end() ? nullptr : &*language;
}

BotFiles runBuild(BuildJob job, const BuildContext& context) {
    return runFirstBuild({std::move(job)}, context);
}

BotFiles asCompilableText(BotFiles files, const QStringList& suffixes) {
    for (BotFile& file : files) {
        if (!pathsEndingWith({file}, suffixes).isEmpty())
            file.content = compilableText(file.content);
    }
    return files;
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

std::chrono::milliseconds startUpOf(const QString& program) {
    // Several times what each takes on a small machine.
    const QHash<QString, int> times{
        {"java", 600}, {"mono", 500}, {"node", 400}, {"nodejs", 400}, {"wine", 10'000}};
    return std::chrono::milliseconds(times.value(program, program.startsWith("./") ? 20 : 300));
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
        requireProgram(command.first(), packageFor(command.first()));
    }
    const std::chrono::milliseconds startUp = startUpOf(command.first());
    return {std::move(files), std::move(command), startUp};
}

} // namespace ringside
