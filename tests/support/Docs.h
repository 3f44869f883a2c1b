#pragma once

#include "support/Fixtures.h"

// The manual's fenced blocks say what the tests do with them:
//
//   ```sh            Is run in a shell of its own, and every command must succeed.
//   ```sh status=1   Must end with that exit status.
//   ```sh cluster    Needs Slurm, so ClusterTest follows its page in place of DocsTest.
//   ```sh not-run    Is left out, as for installing.
//   ```text          As the next block after commands, under the same heading: what they print. That is
//                    standard output, with or without standard error before it. "..." stands for any text in
//                    a line, or alone for any lines. Blank lines and the amount of space do not count.
//
// A block after a paragraph that ends in "as `NAME`:" is saved as that file.

namespace ringside::test {

struct CodeBlock {
    int line = 0;
    QString language;
    /// The words after the language.
    QStringList marks;
    QString text;
    /// The file that the reader is told to save it as.
    QString fileName;
    /// What the page says that these commands print.
    std::optional<QString> output;

    bool isRun() const { return language == u"sh" && !marks.contains("not-run"); }
};

/// From the project's root, with the README.
QStringList manualPages();
/// The pages with commands to run: those that need Slurm, or the others.
QStringList pagesWithCommands(bool needCluster);

/// Throws for a block that could hold commands unnoticed.
std::vector<CodeBlock> codeBlocksIn(const QString& markdown);

/// Does what a page says, in `folder`. Throws if a command ends or prints otherwise than the page says.
/// Returns the number of blocks that it ran.
int followPage(const QString& markdown, const Scratch& folder);

} // namespace ringside::test
