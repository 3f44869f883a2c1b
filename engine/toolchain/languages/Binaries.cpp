#include "toolchain/languages/Binaries.h"

#include "core/Text.h"
#include "platform/Availability.h"
#include "platform/SupervisorProcess.h"
#include "toolchain/BuildSteps.h"

#include <QRegularExpression>

namespace ringside {

namespace {

bool isNoLibrary(const BotFile& file) {
    static const QRegularExpression library(R"(\.(dll|o|so(\.\d+)*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return !library.match(file.path).hasMatch();
}

bool isWindowsBinary(const BotFile& file) {
    return file.content.startsWith("MZ") && file.content.contains(QByteArrayView("PE\0\0", 4));
}

Program buildDotNet(const BotSource& source, const BuildOptions& /*options*/) {
    return programOf(source.files, {"mono", "./" + source.entry});
}

Program buildWindows(const BotSource& source, const BuildOptions& /*options*/) {
    if (findProgram("wine").isEmpty()) {
        throw BuildFailure({"windows-only", Status::Rejected,
                            Text::deferred("%1 is a native Windows program. Submit its source code instead.")
                                .arg(source.entry),
                            source.entry});
    }
    return programOf(source.files, {"wine", "./" + source.entry});
}

Program buildExecutable(const BotSource& source, const BuildOptions& /*options*/) {
    return programOf(source.files, {"./" + source.entry});
}

} // namespace

Language linuxBinaries() {
    return {"Executable", [](const BotFile& file) { return file.content.startsWith("\177ELF"); }, isNoLibrary,
            buildExecutable, true};
}

Language dotNetBinaries() {
    return {".NET",
            [](const BotFile& file) { return isWindowsBinary(file) && file.content.contains("BSJB"); },
            isNoLibrary, buildDotNet, true};
}

Language windowsBinaries() {
    return {.name = "Windows",
            .owns = isWindowsBinary,
            .starts = isNoLibrary,
            .build = buildWindows,
            .isCompiled = true,
            .tools = {{.names = {"wine"}, .startUp = std::chrono::seconds(10)}}};
}

} // namespace ringside
