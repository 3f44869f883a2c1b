#include "support/Docs.h"

#include <QRegularExpression>

namespace ringside::test {

CliRun followPage(const QString& path, const Scratch& folder) {
    static const QRegularExpression block(R"((?s)(?:as `([\w.]+)`:\n\n)?```(\w*)\n(.*?)```)");
    static const QRegularExpression bootstrap(R"((?m)^\./bootstrap .*$)");
    // As in a checkout that has been built.
    QString commands =
        "set -ex; PATH=${cli%/*}:$PATH; mkdir -p build; ln -s \"${cli%/*}\" build/bin; ln -s \"" +
        sourcePath("resources") + "\" .\n";
    for (const QRegularExpressionMatch& match : block.globalMatch(readAll(sourcePath(path)))) {
        if (match.hasCaptured(1))
            folder.write(match.captured(1), match.captured(3).toUtf8());
        else if (match.captured(2) == u"sh")
            commands += match.captured(3).remove(bootstrap);
    }
    return script(folder.path(), commands);
}

} // namespace ringside::test
