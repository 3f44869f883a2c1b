#include "support/Docs.h"

#include "support/Archives.h"
#include "support/Registry.h"

#include <QRegularExpression>
#include <QTest>

namespace ringside::test {

class DocsTest : public QObject {
    Q_OBJECT

    static QStringList anchorsOf(const QString& text) {
        QStringList anchors;
        for (const QRegularExpressionMatch& heading : QRegularExpression("(?m)^#+ (.*)").globalMatch(text))
            anchors
                << heading.captured(1).toLower().remove(QRegularExpression("[^\\w -]")).replace(u' ', u'-');
        return anchors;
    }

    /// What the pages take their readers to have.
    static void writeAssumedFiles(const Scratch& folder) {
        std::vector<Packed> attempts;
        for (const QByteArray name : {"kim", "lee", "max"})
            std::ranges::copy(
                blackboardAttempt(name, name, "2016-03-18-09-00-00",
                                  {{"player_x.c", labSource(name, name == "kim" ? "Paper" : "Rock")}}),
                std::back_inserter(attempts));
        folder.write("download.zip", zipOf(attempts));
        folder.write("theirs.csv", "Username,Lab 5\nkim,\nlee,\nmax,\n");
        folder.write("new.c", labSource("new", "Paper"));
        folder.write("old.c", labSource("old", "Rock"));
        folder.write("suite.c", readAll(sourcePath("tests/bots/roshambo/suite.c")));
        for (const char* number : {"1", "2", "3", "4"})
            cliOk({"new-bot", folder.filePath("bots/") + number, "--game", "sevens"});
    }

private slots:
    void theCommandsDoWhatThePageSays_data() {
        QTest::addColumn<QString>("page");
        for (const QString& page : pagesWithCommands(false))
            QTest::newRow(qPrintable(page)) << page;
    }

    void theCommandsDoWhatThePageSays() {
        QFETCH(QString, page);
        const Scratch folder;
        writeAssumedFiles(folder);
        QVERIFY(followPage(readAll(sourcePath(page)), folder) > 0);
    }

    void someOutputIsCompared() {
        QVERIFY(std::ranges::any_of(pagesWithCommands(false), [](const QString& page) {
            return std::ranges::any_of(codeBlocksIn(readAll(sourcePath(page))),
                                       [](const CodeBlock& block) { return block.output.has_value(); });
        }));
    }

    void anUntruePageIsCaught_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("problem");
        const auto block = [](const QString& fence, const QString& text) {
            return "```" + fence + u'\n' + text + "\n```\n\n";
        };
        const QString commands = block("sh", "echo wait >&2; echo 'one  1.'; echo two; echo three");
        const QString none = "nothing was thrown";
        const QString differs = "Line 1: the output is not";
        QTest::newRow("whole") << commands + "It prints:\n\n" + block("text", "one 1.\n\ntwo\nthree") << none;
        QTest::newRow("elided") << commands + block("text", "wait\no...\n...") << none;
        QTest::newRow("another section") << commands + "## Next\n\n" + block("text", "four") << none;
        QTest::newRow("wrong word") << commands + block("text", "...\nfour\n...") << differs;
        QTest::newRow("wrong order") << commands + block("text", "...\nthree\n...\ntwo\n...") << differs;
        QTest::newRow("first line missing") << commands + block("text", "two\nthree") << differs;
        QTest::newRow("last line missing") << commands + block("text", "one 1.\ntwo") << differs;
        QTest::newRow("elided past the line") << commands + block("text", "one...three") << differs;
        QTest::newRow("saved") << "Save it as `a`:\n\n" + block("text", "b") + block("sh", "grep b a")
                               << none;
        QTest::newRow("failure") << block("sh", "false\ntrue") << "status is 1, not 0";
        QTest::newRow("expected failure") << block("sh status=1", "false") << none;
        QTest::newRow("missing failure") << block("sh status=1", "true") << "status is 0, not 1";
        QTest::newRow("not run") << block("sh not-run", "false") << none;
        QTest::newRow("unknown mark") << block("sh skip", "true") << "the marks are";
        QTest::newRow("no language") << block("", "true") << "mark the block";
    }

    void anUntruePageIsCaught() {
        QFETCH(QString, page);
        QFETCH(QString, problem);
        VERIFY_CONTAINS(messageOf([&] { followPage(page, Scratch()); }), problem);
    }

    void everyLinkLeadsSomewhere() {
        for (const QString& page : manualPages()) {
            for (const QRegularExpressionMatch& link :
                 QRegularExpression(R"(\]\((?!http)([^)#]*)#?([^)]*)\))")
                     .globalMatch(readAll(sourcePath(page)))) {
                const QString target = link.captured(1).isEmpty()
                                           ? sourcePath(page)
                                           : QFileInfo(sourcePath(page)).dir().filePath(link.captured(1));
                QVERIFY2(QFileInfo::exists(target) && (link.captured(2).isEmpty() ||
                                                       anchorsOf(readAll(target)).contains(link.captured(2))),
                         qPrintable(page + link.captured()));
            }
        }
    }

    void everyCommandIsInTheManualAndTheManPage() {
        const QStringList commands = script("/", "$cli --help | sed -n 's/^  \\([a-z-]*\\) .*/\\1/p'")
                                         .out.split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(commands.size() > 15);
        const QString manual = readAll(sourcePath("docs/commands.md"));
        for (const QString& command : commands) {
            QVERIFY2(manual.contains(QRegularExpression("`(ringside-cli )?" + command + "[ `]")),
                     qPrintable(command));
            QVERIFY2(readAll(sourcePath("resources/desktop/ringside-cli.1"))
                         .contains('"' + command.toUtf8() + " \""),
                     qPrintable(command));
        }
    }
};

RINGSIDE_TEST(DocsTest)

} // namespace ringside::test

#include "DocsTest.moc"
