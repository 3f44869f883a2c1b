#include "toolchain/languages/Script.h"

#include "toolchain/BuildSteps.h"

#include <QFileInfo>

namespace ringside {

namespace {

/// Started through the interpreter that it names, wherever that is here, and whatever its line ends.
Program buildScript(const BotSource& source, const BuildOptions& /*options*/) {
    BotFiles files = source.files;
    QByteArray& text = std::ranges::find(files, source.entry, &BotFile::path)->content.replace("\r\n", "\n");
    QStringList command = QString::fromUtf8(text.left(text.indexOf('\n')).mid(2)).simplified().split(u' ');
    if (command.size() > 1 && command.first().endsWith("/env"))
        command.remove(0, command.size() > 2 && command[1] == u"-S" ? 2 : 1);
    command.first() = QFileInfo(command.first()).fileName();

    return programOf(std::move(files), command << "./" + source.entry);
}

} // namespace

Language scripts() {
    return {.name = "Script",
            .owns = [](const BotFile& file) { return file.content.startsWith("#!"); },
            .build = buildScript,
            .tools = {{.names = {"perl", "ruby"}, .run = {"", "-e", "print 6 * 7"}},
                      {.names = {"sh", "bash"}, .run = {"", "-c", "echo $((6 * 7))"}}}};
}

} // namespace ringside
