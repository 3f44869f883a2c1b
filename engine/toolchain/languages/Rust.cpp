#include "toolchain/languages/Rust.h"

#include "core/Encoding.h"
#include "toolchain/BuildSteps.h"

#include <QRegularExpression>

namespace ringside {
namespace {

constexpr auto usualEdition = "2021";

bool startsRustProgram(const BotFile& file) {
    static const QRegularExpression main(R"(^\s*(pub\s+)?fn\s+main\s*\()",
                                         QRegularExpression::MultilineOption);
    return decodeText(file.content).contains(main);
}

/// The first value of `key` in the bot's Cargo.toml; empty if there is none.
QString cargoValue(const BotFiles& files, const QString& key) {
    const auto manifest = std::ranges::find(files, "Cargo.toml", &BotFile::path);
    const QRegularExpression line(R"(^\s*)" + key + R"(\s*=\s*["']([\w-]+)["'])",
                                  QRegularExpression::MultilineOption);
    return manifest == files.end() ? QString() : line.match(decodeText(manifest->content)).captured(1);
}

/// With rustc alone: Cargo would add only dependencies, which cannot be downloaded in the sandbox.
BuildJob rustJob(const BotSource& source, const QString& edition) {
    BuildJob job{asUtf8(source.files, {".rs"})};
    const QStringList compiler{"rustc", "--edition=" + edition, "-O", "-Awarnings", "-Ccodegen-units=1"};
    QStringList program = compiler + QStringList{"./" + source.entry, "--crate-name=ringside_bot",
                                                 "-Cstrip=symbols", "-o", "out/ringside-rust-bot"};
    const QString library = cargoValue(source.files, "name").replace(u'-', u'_');
    if (!library.isEmpty() && std::ranges::count(source.files, "src/lib.rs", &BotFile::path) > 0) {
        job.commands.push_back(compiler + QStringList{"src/lib.rs", "--crate-type=lib",
                                                      "--crate-name=" + library, "-o", "libringside.rlib"});
        program << "--extern=" + library + "=libringside.rlib";
    }
    job.commands.push_back(program);
    return job;
}

BotFiles compileRust(const BotSource& source, const BuildOptions& options) {
    const QString edition = cargoValue(source.files, "edition");
    try {
        return runBuild(rustJob(source, edition.isEmpty() ? usualEdition : edition), options);
    } catch (const BuildFailure& failure) {
        // Most code of a later edition is also code of the usual one.
        static const QRegularExpression unknownEdition(
            R"(^error: (argument for `--edition`|(the crate requires )?edition \d+))");
        if (!failure.finding.detail.english().contains(unknownEdition))
            throw;
    }
    try {
        return runBuild(rustJob(source, usualEdition), options);
    } catch (const BuildFailure& failure) {
        throw compilerTooOld("Rust", failure.finding);
    }
}

Program buildRust(const BotSource& source, const BuildOptions& options) {
    return programOf(withOutputs(source.files, compileRust(source, options)), {"./ringside-rust-bot"});
}

} // namespace

Language rustSources() {
    return {.name = "Rust",
            .owns = endingWith({".rs"}),
            .starts = startsRustProgram,
            .build = buildRust,
            .layout = {.projectFile = "Cargo.toml", .outputFolder = "target", .mayHaveFallback = true},
            .starterKey = "rust",
            .tools = {{.names = {"rustc"},
                       .build = {"", "test.rs", "-Cstrip=symbols", "-o", "out/test"},
                       .source = {"test.rs", "fn main() { print!(\"{}\", 6 * 7); }\n"},
                       .run = {"./test"}}}};
}

} // namespace ringside
