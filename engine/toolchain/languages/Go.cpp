#include "toolchain/languages/Go.h"

#include "core/PathHints.h"
#include "core/source/CSource.h"
#include "toolchain/BuildSteps.h"

#include <QRegularExpression>

namespace ringside {
namespace {

bool startsGoProgram(const BotFile& file) {
    return CSource(file.content).returns("main", "func") && !file.path.endsWith("_test.go");
}

/// Go before 1.21 cannot read the lines "go 1.22.1" and "toolchain", which later ones write by themselves.
QByteArray readableModule(const QByteArray& module) {
    static const QRegularExpression newer(R"(^(go\s+\d+\.\d+)\S*|^toolchain\s.*)",
                                          QRegularExpression::MultilineOption);
    return QString::fromUtf8(module).replace(newer, "\\1").toUtf8();
}

Program buildGo(const BotSource& source, const BuildOptions& options) {
    BuildJob job{asUtf8(source.files, {".go", "go.mod"}),
                 {{"go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", "out/ringside-go-bot"}},
                 {"CGO_ENABLED=0", "GOMAXPROCS=2", "GOPROXY=off", "GOTOOLCHAIN=local"}};
    QStringList& command = job.commands.front();
    const auto module = std::ranges::find(job.inputs, "go.mod", &BotFile::path);
    if (module != job.inputs.end()) {
        module->content = readableModule(module->content);
        command << "./" + folderOf(source.entry);
    }
    for (const BotFile& file : module == job.inputs.end() ? source.files : BotFiles()) {
        if (folderOf(file.path) == folderOf(source.entry) && !file.path.endsWith("_test.go") &&
            (file.path == source.entry || !startsGoProgram(file)))
            command += pathsEndingWith({file}, {".go"});
    }
    try {
        return programOf(withOutputs(source.files, runBuild(job, options)), {"./ringside-go-bot"});
    } catch (const BuildFailure& failure) {
        static const QRegularExpression needsNewer(R"(note: module requires Go \d|requires go >= \d)");
        if (failure.finding.detail.english().contains(needsNewer))
            throw compilerTooOld("Go", failure.finding);
        throw;
    }
}

} // namespace

Language goSources() {
    return {.name = "Go",
            .owns = endingWith({".go"}),
            .starts = startsGoProgram,
            .build = buildGo,
            .layout = {.compilationGroup = "Go", .projectFile = "go.mod", .mayHaveFallback = true},
            .starterKey = "go",
            .tools = {{.names = {"go"},
                       .package = "golang-go",
                       .build = {"", "build", "-o", "out/test", "test.go"},
                       .source = {"test.go", "package main\nfunc main() { print(6 * 7) }\n"},
                       .run = {"./test"}}}};
}

} // namespace ringside
