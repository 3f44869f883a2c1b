#include "support/Docs.h"

#include <QRegularExpression>

namespace ringside::test {
namespace {

void refuseUnclearBlock(const CodeBlock& block) {
    static const QRegularExpression knownMark(R"(^(not-run|cluster|status=\d+)$)");
    const QString place = QString("Line %1: ").arg(block.line);
    if (QStringList{"", "bash", "console", "shell"}.contains(block.language))
        throw Error(place + "mark the block as sh if it holds commands, or else as text.");
    if (block.marks.filter(knownMark) != block.marks)
        throw Error(place + "the marks are not-run, cluster and status=N.");
    if (block.isRun() && block.text.contains(QRegularExpression(R"(\bsudo\b)")))
        throw Error(place + "a block with sudo must be marked not-run.");
}

QStringList nonBlankLines(const QString& text) {
    QStringList lines;
    for (const QString& line : text.split(u'\n'))
        lines << line.simplified();
    lines.removeAll("");
    return lines;
}

bool matchesShownOutput(const QString& printed, QString shown) {
    QString pattern;
    for (const QString& line : nonBlankLines(shown.replace("…", "...")))
        pattern += line == u"..." ? "(?:.*\n)*?"
                                  : QRegularExpression::escape(line).replace(R"(\.\.\.)", ".*") + u'\n';
    return (nonBlankLines(printed) << "")
        .join(u'\n')
        .contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

void runCodeBlock(const CodeBlock& block, const Scratch& folder) {
    const CliRun run = script(folder.path(), "set -e; PATH=${cli%/*}:$PATH\n" + block.text);
    const auto failure = [&](const QString& problem) {
        return Error(QString("Line %1: %2\n%3%4%5")
                         .arg(block.line)
                         .arg(problem, block.text, run.err.right(400), run.out.left(2000)));
    };
    const int status = block.marks.filter("status=").value(0).section(u'=', 1).toInt();
    if (run.status != status)
        throw failure(QString("the exit status is %1, not %2.").arg(run.status).arg(status));
    if (block.output && !matchesShownOutput(run.out, *block.output) &&
        !matchesShownOutput(run.err + run.out, *block.output))
        throw failure("the output is not what the page shows.");
}

} // namespace

QStringList manualPages() {
    return QDir(sourcePath("docs")).entryList({"*.md"}).replaceInStrings(QRegularExpression("^"), "docs/")
           << "README.md";
}

QStringList pagesWithCommands(bool needCluster) {
    const auto isOnCluster = [](const CodeBlock& block) { return block.marks.contains("cluster"); };
    QStringList pages;
    for (const QString& page : manualPages()) {
        try {
            const std::vector<CodeBlock> blocks = codeBlocksIn(readAll(sourcePath(page)));
            if (std::ranges::any_of(blocks, &CodeBlock::isRun) &&
                std::ranges::any_of(blocks, isOnCluster) == needCluster)
                pages << page;
        } catch (const Error& error) {
            throw Error(page + ": " + error.message());
        }
    }
    return pages;
}

std::vector<CodeBlock> codeBlocksIn(const QString& markdown) {
    static const QRegularExpression fenced(R"((?ms)^( *)```(\w*)([^\n]*)\n(.*?)^ *```$)");
    static const QRegularExpression savedAs(R"(as\s`([\w./-]+)`:\s*\z)");
    std::vector<CodeBlock> blocks;
    qsizetype proseStart = 0;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(markdown)) {
        const QString prose = markdown.sliced(proseStart, match.capturedStart() - proseStart);
        proseStart = match.capturedEnd();
        const CodeBlock block{static_cast<int>(markdown.first(match.capturedStart()).count(u'\n')) + 1,
                              match.captured(2), match.captured(3).split(u' ', Qt::SkipEmptyParts),
                              match.captured(4).remove(QRegularExpression("(?m)^" + match.captured(1))),
                              savedAs.match(prose).captured(1)};
        refuseUnclearBlock(block);
        if (block.language == u"text" && block.fileName.isEmpty() && !blocks.empty() &&
            blocks.back().isRun() && !prose.contains("\n#"))
            blocks.back().output = block.text;
        blocks.push_back(block);
    }
    return blocks;
}

int followPage(const QString& markdown, const Scratch& folder) {
    // As in a checkout that has been built.
    QDir(folder.path()).mkdir("build");
    QFile::link(QFileInfo(cliPath()).path(), folder.filePath("build/bin"));
    QFile::link(sourcePath("resources"), folder.filePath("resources"));
    int blocksRun = 0;
    for (const CodeBlock& block : codeBlocksIn(markdown)) {
        if (!block.fileName.isEmpty()) {
            folder.write(block.fileName, block.text.toUtf8());
        } else if (block.isRun()) {
            runCodeBlock(block, folder);
            ++blocksRun;
        }
    }
    return blocksRun;
}

} // namespace ringside::test
