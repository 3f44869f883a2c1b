#include "support/Docs.h"

#include "support/Archives.h"
#include "support/Registry.h"

#include <QRegularExpression>
#include <QTest>

namespace ringside::test {

class DocsTest : public QObject {
    Q_OBJECT

    static QStringList pages() {
        return QDir(sourcePath("docs")).entryList({"*.md"}).replaceInStrings(QRegularExpression("^"), "docs/")
               << "README.md";
    }

    static QStringList anchorsOf(const QString& text) {
        QStringList anchors;
        for (const QRegularExpressionMatch& heading : QRegularExpression("(?m)^#+ (.*)").globalMatch(text))
            anchors
                << heading.captured(1).toLower().remove(QRegularExpression("[^\\w -]")).replace(u' ', u'-');
        return anchors;
    }

    /// What the pages take their readers to have.
    static void provide(const Scratch& folder) {

        std::vector<Packed> playthroughs;
        for (const QByteArray name : {"kim", "lee", "max"})
            std::ranges::copy(
                blackboardAttempt(name, name, "2016-03-18-09-00-00",
                                  {{"player_x.c", labSource(name, name == "kim" ? "Paper" : "Rock")}}),
                std::back_inserter(playthroughs));
        folder.write("download.zip", zipOf(playthroughs));
        folder.write("theirs.csv", "Username,Lab 5\nkim,\nlee,\nmax,\n");
        folder.write("new.c", labSource("new", "Paper"));
        folder.write("old.c", labSource("old", "Rock"));
        folder.write("suite.c", readAll(sourcePath("tests/bots/roshambo/suite.c")));
        for (const char* number : {"1", "2", "3", "4"})
            cli({"new-bot", folder.filePath("bots/") + number, "--game", "sevens"});
    }

private slots:
    void theCommandsWork_data() {
        QTest::addColumn<QString>("page");
        for (const QString& page : pages()) {
            // ClusterTest follows that one.
            if (readAll(sourcePath(page)).contains("```sh") && page != u"docs/cluster.md")
                QTest::newRow(qPrintable(page)) << page;
        }
    }

    void theCommandsWork() {
        QFETCH(QString, page);
        const Scratch folder;
        provide(folder);
        const CliRun run = followPage(page, folder);
        QVERIFY2(run.status == 0, qPrintable(run.err.right(900)));
        VERIFY_CONTAINS(run.err, "ringside-cli ");
    }

    void everyLinkLeadsSomewhere() {
        for (const QString& page : pages()) {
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
        for (const QString& command : commands) {
            QVERIFY2(readAll(sourcePath("docs/commands.md")).contains('`' + command.toUtf8()),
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
