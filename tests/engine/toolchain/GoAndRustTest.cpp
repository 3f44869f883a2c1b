#include "bots/Starters.h"
#include "course/Doubts.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class GoAndRustTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static QByteArray goMain(const QByteArray& imports, const QByteArray& move) {
        return "package main\nimport (\"bufio\"; \"fmt\"; \"os\"" + imports + ")\n" +
               "func main() { in := bufio.NewScanner(os.Stdin); in.Scan(); fmt.Println(\"ready\")\n" +
               "for in.Scan() && in.Text()[0] == 'm' { fmt.Println(" + move + ") } }\n";
    }

    static QByteArray rustMain(const QByteArray& modules, const QByteArray& move) {
        return modules + "\nfn main() { for line in std::io::stdin().lines().flatten() {\n" +
               "if line.starts_with('s') { println!(\"ready\") }\n" +
               "if line.starts_with('m') { println!(\"{}\", " + move + ") } } }\n";
    }

    /// Amy's files, in a class with one more student.
    static QString classWith(const Scratch& scratch, const Files& files) {
        for (const auto& [path, content] : files.asKeyValueRange())
            scratch.write("class/amy/" + path, content);
        writeStarter(scratch.filePath("class/ben"), findGame("rps"), "python");
        return scratch.filePath("class");
    }

    /// An executable that always plays scissors.
    static QByteArray executable() {
        const Scratch scratch;
        scratch.write("bot.c",
                      "#include <stdio.h>\nint main(void) { char line[999]; while (fgets(line, 999, stdin)) {"
                      "if (*line != 'e') puts(*line == 's' ? \"ready\" : \"scissors\"); fflush(stdout); } }");
        runIn(scratch.path(), {"gcc", "bot.c", "-o", "bot"});
        return readAll(scratch.filePath("bot"));
    }

private slots:
    void aProjectPlaysAsItIsSubmitted_data() {
        QTest::addColumn<Files>("files");
        QTest::newRow("Go files, a test and an old copy")
            << Files{{"bot.go", goMain("", "best()")},
                     {"best.go", "package main\n// Jos\xe9\nfunc best() string { return \"paper\" }\n"},
                     {"best_test.go", "package main\nimport \"testing\"\nfunc TestBest(t *testing.T) {}\n"},
                     {"bot_old.go", goMain("", "\"rock\"")}};
        QTest::newRow("a Go module of a later release")
            << Files{{"go.mod", "module example.org/amy\r\n\r\ngo 1.21.3\r\n\r\ntoolchain go1.22.1\r\n"},
                     {"cmd/play/main.go", goMain("; \"example.org/amy/plan\"", "plan.Best")},
                     {"plan/plan.go", "package plan\nconst Best = \"paper\"\n"}};
        QTest::newRow("Go with a stale executable")
            << Files{{"bot.go", goMain("", "\"paper\"")}, {"bot", executable()}};
        QTest::newRow("Rust modules") << Files{{"my bot.rs", rustMain("mod plan;", "plan::BEST")},
                                               {"plan.rs", "pub const BEST: &str = \"paper\";\n"}};
        QTest::newRow("a Cargo project of a later edition, with its library and target")
            << Files{{"Cargo.toml", "[package]\nname = \"amy-bot\"\nedition = \"2024\"\n"},
                     {"src/main.rs", rustMain("", "amy_bot::BEST")},
                     {"src/lib.rs", "pub const BEST: &str = \"paper\";\n"},
                     {"target/debug/amy-bot", executable()}};
    }

    void aProjectPlaysAsItIsSubmitted() {
        QFETCH(Files, files);
        const Scratch scratch;
        const Played played({classWith(scratch, files)}, rulesFor("rps"));
        QCOMPARE(played.moves(0), QStringList(50, "paper"));
        QCOMPARE(doubtsAboutBots(played.tournament.entrants()), QStringList());
    }

    void aFailedBuildSaysWhoseFaultItIs_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("doubt");
        QTest::newRow("a Go typo") << Files{{"bot.go", goMain("", "papr")}} << "build-failed bot.go:4" << "";
        QTest::newRow("a Rust typo") << Files{{"bot.rs", rustMain("", "papr")}} << "build-failed bot.rs:4"
                                     << "";
        QTest::newRow("a Go package") << Files{{"bot.go", goMain("; \"example.org/dice\"", "dice.Throw()")}}
                                      << "build-failed bot.go:2" << "needs example.org/dice";
        QTest::newRow("a crate") << Files{{"bot.rs", rustMain("", "rand::random::<u8>()")}}
                                 << "build-failed bot.rs:4" << "needs rand";
        QTest::newRow("a later Go") << Files{{"go.mod", "module amy\ngo 1.999\n"},
                                             {"bot.go", goMain("", "newBuiltin()")}}
                                    << "missing-toolchain" << "";
        QTest::newRow("a later Rust") << Files{{"Cargo.toml", "[package]\nedition = \"2999\"\n"},
                                               {"src/main.rs", rustMain("", "new_builtin()")}}
                                      << "missing-toolchain src/main.rs:4" << "";
    }

    void aFailedBuildSaysWhoseFaultItIs() {
        QFETCH(Files, files);
        QFETCH(QString, finding);
        QFETCH(QString, doubt);
        const Scratch scratch;
        const std::vector<Entrant> entrants = checked({classWith(scratch, files)}, rulesFor("rps"));
        const Finding& found = entrants.at(0).findings.at(0);
        VERIFY_CONTAINS(
            QString("%1 %2:%3 ").arg(found.code, found.file).arg(found.line) + found.detail.text(), finding);
        const QString doubts = doubtsAboutBots(entrants).join(u'\n');
        QVERIFY2(doubt.isEmpty() ? doubts.isEmpty() : doubts.contains(doubt), qPrintable(doubts));
    }

    void anExecutablePlaysIfItsSourceCannot_data() {
        QTest::addColumn<Files>("files");
        QTest::newRow("a crate") << Files{{"bot.rs", rustMain("", "rand::random::<u8>()")}};
        QTest::newRow("a later Go") << Files{{"go.mod", "module amy\ngo 1.999\n"},
                                             {"bot.go", goMain("", "newBuiltin()")}};
    }

    // As it did in release 1, which built neither language.
    void anExecutablePlaysIfItsSourceCannot() {
        QFETCH(Files, files);
        files["bot"] = executable();
        const Scratch scratch;
        const Played played({classWith(scratch, files)}, rulesFor("rps"));
        QCOMPARE(played.moves(0), QStringList(50, "scissors"));
        VERIFY_CONTAINS(doubtsAboutBots(played.tournament.entrants()).join(u'\n'),
                        "bot is graded, because bot.");
    }
};

RINGSIDE_TEST(GoAndRustTest)

} // namespace ringside::test

#include "GoAndRustTest.moc"
