#include "toolchain/languages/CSharp.h"

#include "core/source/CSource.h"
#include "toolchain/BuildSteps.h"

namespace ringside {

namespace {

bool hasCSharpMain(const BotFile& file) {
    return CSource(file.content).mentions("Main");
}

Program buildCSharp(const BotSource& source, const BuildOptions& options) {
    const QStringList command = QStringList{"mcs", "-optimize", "-warn:0", "-out:out/ringside-bot.exe"} +
                                pathsEndingWith(source.files, {".cs"});
    return programOf(withOutputs(source.files, runBuild({source.files, {command}, {}}, options)),
                     {"mono", "ringside-bot.exe"});
}

} // namespace

Language cSharpSources() {
    return {.name = "C#",
            .owns = endingWith({".cs"}),
            .starts = hasCSharpMain,
            .build = buildCSharp,
            .layout = {"C#"},
            .starterKey = "csharp",
            .tools = {{.names = {"mcs"},
                       .package = "mono-mcs",
                       .build = {"", "-out:out/test.exe", "test.cs"},
                       .source = {"test.cs",
                                  "class Test { static void Main() { System.Console.Write(6 * 7); } }\n"},
                       .run = {"mono", "test.exe"}},
                      {.names = {"mono"},
                       .package = "mono-runtime",
                       .startUp = std::chrono::milliseconds(500),
                       .run = {"", "--version"},
                       .expected = "Mono"}}};
}

} // namespace ringside
