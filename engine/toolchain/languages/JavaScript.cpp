#include "toolchain/languages/JavaScript.h"

#include "platform/Availability.h"
#include "platform/SupervisorProcess.h"
#include "toolchain/BuildSteps.h"

namespace ringside {

namespace {

Program buildJavaScript(const BotSource& source, const BuildOptions& options) {
    // Debian's package has both names, and older ones only the longer.
    const QString node = findProgram("node").isEmpty() ? "nodejs" : "node";
    Program program =
        programOf(asCompilableText(source.files, {".js", ".mjs", ".cjs"}), {node, "./" + source.entry});
    runBuild({program.files, {{node, "--check", "./" + source.entry}}, {}}, options);
    return program;
}

} // namespace

Language javaScriptSources() {
    return {.name = "JavaScript",
            .owns = endingWith({".js", ".mjs", ".cjs"}),
            .build = buildJavaScript,
            .starterKey = "javascript",
            .tools = {{.names = {"node", "nodejs"},
                       .package = "nodejs",
                       .startUp = std::chrono::milliseconds(400),
                       .run = {"", "-e", "console.log(6 * 7)"}}}};
}

} // namespace ringside
