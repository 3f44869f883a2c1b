#include "core/Encoding.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QStringEncoder>
#include <QTest>

namespace ringside::test {

class LabBotTest : public QObject {
    Q_OBJECT

    static QByteArray alone(const QByteArray& before, const QByteArray& body) {
        return before + "\nrps player_x(int round, rps *myhist, rps *opphist) {\n" + body + "\n}\n";
    }
    static QByteArray registered(const QByteArray& before, const QByteArray& body) {
        return alone(before, body) + "register_player(player_x, \"x\");\n";
    }

private slots:
    void samplesScoreAsInTheCourse() {
        const QStringList rows = decodeText(readAll(sourcePath("tests/bots/samples/expected.csv")))
                                     .trimmed()
                                     .split(u'\n')
                                     .sliced(1);
        QCOMPARE(rows.size(), 9);
        for (const QString& row : rows) {
            const QStringList fields = row.trimmed().split(u',');
            for (int column = 2; const QString opponent : {"rock", "paper", "scissors"}) {
                const Played match({sourcePath("tests/bots/samples/" + fields[0]), "builtin:" + opponent},
                                   rulesFor("rps"));
                QCOMPARE(match.tournament.nameOf(0), fields[1]);
                QCOMPARE(match.scores(), fields[column++]);
            }
        }
    }

    // Each of these plays paper in every round if, and only if, its habit is supported.
    void habitsOfRealFilesPlay_data() {
        QTest::addColumn<QByteArray>("source");
        const QByteArray header = "#include \"rps.h\"";
        const QByteArray ownType = "typedef enum { Rock, Paper, Scissors, Unknown } rps;";
        const QByteArray plain = registered("", "return Paper;");
        const auto row = [](const char* name, const QByteArray& source) { QTest::newRow(name) << source; };
        const auto inBothStyles = [&](const char* name, const QByteArray& before, const QByteArray& body) {
            QTest::addRow("%s, registered", name) << registered(before, body);
            QTest::addRow("%s, alone", name) << alone(header + '\n' + before, body);
        };
        inBothStyles("reads outside the history", "",
                     "return opphist[-1] + myhist[-2] + opphist[round] + myhist[-1000] + opphist[1000] == 5 "
                     "* Unknown;");
        inBothStyles(
            "scribbles", "",
            "opphist[round] = myhist[round] = Scissors; return round == 0 || opphist[round - 1] == Rock;");
        inBothStyles("stock players", "",
                     "return player_rock(0, 0, 0) + player_scissors(0, 0, 0) - player_paper(0, 0, 0);");
        inBothStyles(
            "the list of players", "",
            "player p = pick_player(\"paper\"); if (numPlayers() != 4 || pick_player(\"x\") || "
            "get_player(4)) return Rock;"
            "return get_player(2) == p && *get_player_name(2) == 'p' ? p(round, myhist, opphist) : Rock;");
        inBothStyles(
            "eval_round both ways", "",
            "return eval_round(Rock, Scissors) == Player1 && eval_round(Unknown, Rock, 0, 0) == Player2;");
        inBothStyles("implicit declarations", "",
                     "return strlen(strdup(\"ab\")) - toupper('a') / 65 * sqrt(1.0 + round - round);");
        inBothStyles("standard input", "", "int n; return scanf(\"%d\", &n) == -1 && getchar() == -1;");
        inBothStyles("more headers",
                     "#include <math.h>\n#include <string.h>\n#include <stdio.h>\n#include "
                     "<unistd.h>\n#include <stdint.h>",
                     "return (uint8_t)floor(pow(1.01, round));");
        inBothStyles("static helper", "static rps pick(void) { return Paper; }", "return pick();");
        inBothStyles("helper declared first", "rps pick(void);\nrps pick(void) { return Paper; }",
                     "return pick();");
        inBothStyles("uninitialised", "int count; int table[300000];",
                     "int local; return count + table[299999] + local + 1;");
        inBothStyles("a main of its own", "int main() { return 0; }", "return Paper;");
        inBothStyles("names from the C library", "int read(int n) { return n; } int write = 1; int index;",
                     "return read(write) + index;");
        inBothStyles("old-style definition", "twice(n) int n; { return 2 * n; }", "return twice(1) - 1;");
        inBothStyles("waits for the clock", "",
                     "long start = time(0); while (time(0) == start) {} return Paper;");
        inBothStyles("disabled code",
                     "#if 0\nregister_player(player_old, \"old\"); rps player_old() {\n#endif",
                     "return Paper;");
        row("a helper called random", registered("int random(void) { return Paper; }", "return random();"));
        row("statements at the top level",
            registered("int base = rand() % 1; for (int i = 0; i < 1; i++) base++; srand(time(NULL));",
                       "return base;"));
        row("main's arguments", registered("bool some = argc > 0;", "return some;"));
        row("return after registering", plain + "return 0;\n");
        row("the last registered counts", "register_player(player_rock, \"old\");\n" + plain);
        row("name in a variable",
            alone("char *me = \"x\";", "return Paper;") + "register_player(&player_x, me);");
        row("own type, registered", registered(ownType, "return Paper;"));
        row("own type, alone",
            alone(ownType + " int eval_round(rps a, rps b);", "return eval_round(Rock, Paper);"));
        row("own type and a static helper",
            registered(ownType + " static void *none(void) { return NULL; }", "return !none();"));
        row("no header and no registration", alone("", "return NULL == 0;"));
        row("header in another folder", alone("#include \"../lab/rps.h\"", "return Paper;"));
        row("header and registration", registered(header, "return Paper;"));
        row("function not named like the file",
            header + "\nrps player_other(int r, rps *a, rps *b) { return Paper; }");
        row("CRLF", QByteArray(plain).replace('\n', "\r\n"));
        row("CR", registered("// a comment", "return Paper;").replace('\n', '\r'));
        row("no last newline", plain + "// the end");
        row("UTF-8 BOM", "\xEF\xBB\xBF" + plain);
        row("Latin-1", "/* d\xE9j\xE0 */" + plain);
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                          .encode(QString::fromLatin1(plain)));
        row("DOS end of file", plain + '\x1a');
    }

    void habitsOfRealFilesPlay() {
        QFETCH(const QByteArray, source);
        const Scratch scratch;
        const Played match({scratch.write("player_x.c", source), "builtin:rock"}, rulesFor("rps"));
        QCOMPARE(match.note(0).cause.text(), "");
        QCOMPARE(match.scores(), "50-0");
        QCOMPARE(match.tournament.nameOf(0), "x");
    }

    void whatIsNoMoveIsUnknown() {
        const Scratch scratch;
        const QString bot = scratch.write(
            "player_x.c", registered("", "if (round == 0) return -1; if (round == 1) return 256;"));
        const Played match({bot, "builtin:rock"}, rulesFor("rps", {{"rounds", "3"}}));
        QCOMPARE(match.moves(0).join(u' '), "unknown unknown unknown");
        QCOMPARE(match.note(0).verdict, Verdict::Ok);
    }

    void chanceComesFromTheSeed_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("rand") << QByteArray("return rand() % 3;");
        QTest::newRow("srand") << QByteArray("if (!round) srand(time(NULL)); return rand() % 3;");
        QTest::newRow("random") << QByteArray("if (!round) srandom(clock()); return random() % 3;");
        QTest::newRow("drand48") << QByteArray("return drand48() * 3;");
        QTest::newRow("time") << QByteArray("return (time(NULL) >> round % 20) % 3;");
        QTest::newRow("rand_r") << QByteArray(
            "static unsigned s; if (!round) s = time(NULL); return rand_r(&s) % 3;");
        QTest::newRow("stock player") << QByteArray("return player_random(round, myhist, opphist);");
    }

    void chanceComesFromTheSeed() {
        QFETCH(const QByteArray, body);
        const Scratch scratch;
        const QString bot = scratch.write("player_x.c", registered("", body));
        const Played match({bot, bot}, rulesFor("rps", {}, 5));
        QCOMPARE(Played({bot, bot}, rulesFor("rps", {}, 5)).record, match.record);
        QVERIFY(match.moves(0) != match.moves(1));
        QVERIFY(Played({bot, bot}, rulesFor("rps", {}, 6)).moves(0) != match.moves(0));
    }

    void aBotCanPlayItselfFromFreshState() {
        const Played match({sampleBot("counter"), sampleBot("counter")}, rulesFor("rps"));
        QCOMPARE(match.moves(0), match.moves(1));
        QCOMPARE(match.moves(1).count("paper"), 30);
    }

    void cheatsChangeNobodysResult() {
        QCOMPARE(Played({sampleBot("judge"), "builtin:rock"}, rulesFor("rps")).scores(), "0-50");
        QCOMPARE(Played({sampleBot("coin"), sampleBot("loaded")}, rulesFor("rps")).moves(0),
                 Played({sampleBot("coin"), "builtin:paper"}, rulesFor("rps")).moves(0));
        QCOMPARE(Played({sampleBot("beatlast"), sampleBot("chatty")}, rulesFor("rps")).scores(), "50-0");
    }

    void aCrashForfeits() {
        const Played match({sampleBot("segfault"), "builtin:rock"}, rulesFor("rps"));
        QCOMPARE(match.note(0).verdict, Verdict::Crash);
        VERIFY_CONTAINS(match.note(0).cause.text(), "segmentation fault in round 12");
        QCOMPARE(match.record.result.winner(), 1);
        QCOMPARE(match.record.result.decidedBy, DecidedBy::Forfeit);
    }

    void aHangForfeits() {
        const Played match({"builtin:rock", sampleBot("forever")}, rulesFor("rps"));
        QCOMPARE(match.note(1).verdict, Verdict::Timeout);
        VERIFY_CONTAINS(match.note(1).cause.text(), "no answer in 1 s in round 3");
    }

    void whatABotPrintsBeforeItDiesIsKept() {
        const Scratch scratch;
        const QString bot = scratch.write(
            "player_x.c", registered("#include <assert.h>", "printf(\"last words\"); assert(round > 0);"));
        const Played match({bot, "builtin:rock"}, rulesFor("rps"));
        VERIFY_CONTAINS(match.note(0).cause.text(), "aborted in round 0");
        VERIFY_CONTAINS(QString(match.note(0).output), "last words");
        VERIFY_CONTAINS(QString(match.note(0).output), "player_x.c:3");
    }
};

RINGSIDE_TEST(LabBotTest)

} // namespace ringside::test

#include "LabBotTest.moc"
