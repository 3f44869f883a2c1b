#include "actions/FindEntrants.h"
#include "intake/files/FileItem.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class EntrantsTest : public QObject {
    Q_OBJECT

    static QByteArray botNamed(const QByteArray& name) {
        return "rps player_a(int r, rps *m, rps *o) { return Paper; }\nregister_player(player_a, \"" + name +
               "\");\n";
    }

    static QString summaryOf(const QString& folder) {
        QStringList parts;
        for (const Entrant& entrant : checked({folder}, rulesFor("rps")))
            parts << entrant.origin + u'=' + entrant.name +
                         (entrant.status() != Status::Rejected ? "" : u'!' + entrant.findings.front().code);
        return parts.join(u' ');
    }

private slots:
    void errorsAreOnTheStudentsOwnLines_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        const QByteArray head = "rps player_x(int r, rps *m, rps *o) {\n";
        const QByteArray tail = "register_player(player_x, \"x\");\n";
        QTest::newRow("sample") << readAll(sampleBot("typo")).replace("typo", "x") << 2 << "Scisors";
        QTest::newRow("alone") << "#include \"rps.h\"\n\n" + head + "return Rok;\n}\n" << 4 << "Rok";
        QTest::newRow("behind a static helper")
            << "static int f(void) { return 1; }\n" + head + "return Rok;\n}\n" + tail << 3 << "Rok";
        QTest::newRow("linker") << head + "\nreturn missing();\n}\n" + tail << 3
                                << "undefined reference to `missing'";
        QTest::newRow("missing brace") << head + "return Rock;\n" + tail << 3 << "at end of input";
        QTest::newRow("missing header") << "\n#include \"mine.h\"\n" + head + "}\n" + tail << 2 << "mine.h";
    }

    void errorsAreOnTheStudentsOwnLines() {
        QFETCH(const QByteArray, source);
        QFETCH(const int, line);
        QFETCH(const QString, message);
        const Scratch scratch;
        const Entrant entrant = checked({scratch.write("player_x.c", source)}, rulesFor("rps")).front();
        QCOMPARE(entrant.status(), Status::Rejected);
        const Finding& finding = entrant.findings.front();
        QCOMPARE(finding.code, "build-failed");
        VERIFY_CONTAINS(finding.detail.text(), message);
        VERIFY_CONTAINS(finding.detail.text(), QString("player_x.c:%1:").arg(line));
        QCOMPARE(finding.line, line);
        QVERIFY2(!finding.detail.text().contains("ringside") && !finding.detail.text().contains("/tmp"),
                 qPrintable(finding.detail.text()));
    }

    void aFieldEntersInNaturalOrderAndNothingIsDropped() {
        const Scratch scratch;
        scratch.write("player_10.c", botNamed("same"));
        scratch.write("player_2.c", botNamed("same"));
        scratch.write("player_empty.c", "");
        scratch.write("notes.c", "int main() {}");
        scratch.write("zoë's \"work\"/player_\"q\".c", botNamed("  two\\nlines "));
        scratch.write("__MACOSX/player_2.c", "junk");
        scratch.write("._player_2.c", "junk");
        scratch.write("player_2.c~", "junk");
        scratch.write("player_notepad.c.txt", "rps player_notepad(int r, rps *m, rps *o) { return Rock; }");
        scratch.write("player_report.pdf", "%PDF");
        QCOMPARE(summaryOf(scratch.path()), "notes.c=notes!crash player_2.c=same player_10.c=same (2) "
                                            "player_empty.c=empty!no-bot-found player_notepad.c.txt=notepad "
                                            "player_report.pdf=report!no-bot-found zoë's \"work\"=two lines");
    }

    void headersComeAlongAndLinksDoNot() {
        const Scratch scratch;
        scratch.write("field/rps.h", "#error the course's own");
        scratch.write("field/mine.h", "#include \"rps.h\"");
        scratch.write("field/player_a.c", "#include \"mine.h\"\n" + botNamed("a"));
        scratch.write("field/b/player_b.c", "#include \"private.h\"\n" + botNamed("b"));
        QVERIFY(QFile::link(scratch.write("private.h", ""), scratch.filePath("field/b/private.h")));
        QCOMPARE(summaryOf(scratch.filePath("field")), "b=b!build-failed player_a.c=a");
    }

    void aFileThatFailsBeforeItsFirstMoveIsRejectedButBuilt() {
        const Scratch scratch;
        const Entrant entrant =
            checked({scratch.write("player_x.c", "abort();\n" + botNamed("x"))}, rulesFor("rps")).front();
        QCOMPARE(entrant.findings.front().code, "crash");
        QVERIFY(!Tournament(rulesFor("rps"), {}).plays(entrant));
        QVERIFY(Tournament(rulesFor("rps", {{"admit", "all"}}), {}).plays(entrant));
    }

    void aChangedFileIsBuiltAgain() {
        const Scratch scratch;
        QCOMPARE(summaryOf(scratch.write("player_x.c", botNamed("one"))), "player_x.c=one");
        QCOMPARE(summaryOf(scratch.write("player_x.c", botNamed("two"))), "player_x.c=two");
    }

    void anOversizedFileStopsNobodyElse() {
        const Scratch scratch;
        scratch.write("player_a.c", botNamed("a"));
        scratch.write("player_b.c", botNamed("b"));
        QVERIFY(QFile::resize(scratch.write("player_huge.c", ""), maxBotBytes + 1));
        QCOMPARE(summaryOf(scratch.path()), "player_a.c=a player_b.c=b player_huge.c=huge!unreadable");
    }

    void nothingToEnterIsAnError() {
        const Scratch scratch;
        VERIFY_CONTAINS(messageOf([&] { summaryOf(scratch.path()); }),
                        "No bots were found in " + scratch.path());
        VERIFY_CONTAINS(messageOf([&] { summaryOf(scratch.filePath("gone")); }),
                        "There is no file or folder");
        VERIFY_CONTAINS(messageOf<UsageError>([] { summaryOf("builtin:rok"); }), "Did you mean \"rock\"?");
    }

    void theExampleClassBuildsButForOne() {
        const std::vector<Entrant> entrants =
            checked({sourcePath("resources/examples/rps")}, rulesFor("rps"));
        QCOMPARE(std::ranges::count(entrants, true, &Entrant::isBuilt), 16);
        QCOMPARE(std::ranges::find(entrants, false, &Entrant::isBuilt)->name, "hasty");
    }
};

RINGSIDE_TEST(EntrantsTest)

} // namespace ringside::test

#include "EntrantsTest.moc"
