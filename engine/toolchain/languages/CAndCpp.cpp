#include "toolchain/languages/CAndCpp.h"

#include "core/source/CSource.h"
#include "toolchain/BuildSteps.h"
#include "toolchain/Gcc.h"
#include "toolchain/ToolCheck.h"

#include <QFileInfo>

namespace ringside {

namespace {

QStringList cppSuffixes() {
    return {".cpp", ".cc", ".cxx", ".c++"};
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

/// `standards` are the flags for each version of the language, in the order in which they are tried.
Program buildNative(const BotSource& source, const BuildOptions& options, QStringList command,
                    const std::vector<QStringList>& standards, const QStringList& suffixes) {
    const BotFiles files = asCompilableText(source.files, suffixes + QStringList{".h", ".hpp"});
    QStringList included;
    for (const BotFile& file : files)
        included += pathsEndingWith({file}, suffixes).isEmpty() ? QStringList()
                                                                : CSource(file.content).localIncludes();
    command << (options.isDebug ? debugFlags() : QStringList{"-O2"}) << "-w" << "-I." << "-pthread"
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
    return {withOutputs(source.files, runFirstBuild(std::move(jobs), options)), {nativeProgram}};
}

Program buildC(const BotSource& source, const BuildOptions& options) {
    requireWorking("gcc", options.builder);
    QStringList command{"gcc", "-x", "c"};
    if (gccVersion(options.builder) >= 14)
        command << "-fpermissive";
    return buildNative(source, options, command, {{"-std=gnu17"}, c23Flags()}, {".c"});
}

Program buildCpp(const BotSource& source, const BuildOptions& options) {
    return buildNative(source, options, {"g++", "-fpermissive"},
                       {{"-std=gnu++20"}, {"-std=gnu++17"}, {"-std=gnu++2b"}}, cppSuffixes());
}

} // namespace

Language cSources() {
    return {
        .name = "C",
        .owns = [](const BotFile& file) { return isCFile(file.path); },
        .starts = startsCProgram,
        .build = buildC,
        .layout = {"C"},
        .starterKey = "c",
        .tools = {{.names = {"gcc", "cc"},
                   .package = "gcc",
                   .build = {"", "test.c", "-o", "out/test", "-lm"},
                   .source = {"test.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", 6 * 7); }\n"},
                   .run = {"./test"}}}};
}

Language cppSources() {
    return {.name = "C++",
            .owns = endingWith(cppSuffixes()),
            .starts = hasMain,
            .build = buildCpp,
            .layout = {"C"},
            .starterKey = "cpp",
            .tools = {{.names = {"g++", "c++"},
                       .package = "g++",
                       .build = {"", "test.cpp", "-o", "out/test"},
                       .source = {"test.cpp", "#include <iostream>\nint main() { std::cout << 6 * 7; }\n"},
                       .run = {"./test"}}}};
}

} // namespace ringside
