#include "export/Tables.h"
#include "run/check/Duplicates.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class FindingsTest : public QObject {
    Q_OBJECT

    static QByteArray player(const QByteArray& body) {
        return "rps player_x(int round, rps *myhist, rps *opphist) {\n" + body + "\n}\n";
    }
    static QByteArray registered(const QByteArray& before, const QByteArray& body = "return Rock;") {
        return before + '\n' + player(body) + "register_player(player_x, \"x\");\n";
    }
    static QByteArray alone(const QByteArray& before, const QByteArray& body = "return Rock;") {
        return "#include \"rps.h\"\n" + before + '\n' + player(body);
    }
    static void add(const char* name, const QByteArray& source, const char* findings) {
        QTest::newRow(name) << source << findings;
    }

    /// A digit for each bot: 1 if it is a duplicate. The first file of each is its main one.
    static QString duplicatesAmong(const std::vector<BotFiles>& bots) {
        std::vector<Entrant> entrants;
        entrants.reserve(bots.size());
        for (const BotFiles& files : bots)
            entrants.push_back(
                {.name = "bot", .source = {Interface::Line, {}, files.front().path, files}, .isBuilt = true});
        markDuplicates(entrants);
        QString marks;
        for (const Entrant& entrant : entrants)
            marks += entrant.hasFinding("duplicate") ? u'1' : u'0';
        return marks;
    }

private slots:
    void theSamplesHaveTheirFindingsAndNoOthers() {
        const QMap<QString, QString> expected{
            {"coin", "warning purely-random"}, {"judge", "rejected overrides"},
            {"loaded", "rejected overrides"},  {"typo", "rejected build-failed"},
            {"segfault", "rejected crash"},    {"forever", "rejected timeout"}};
        const std::unique_ptr<Report> report =
            entrantsReport(checked({sourcePath("tests/bots/samples")}, rulesFor("rps")));
        QCOMPARE(report->rowCount(), 16);
        for (int row = 0; const QString& name : column(*report, "name")) {
            QCOMPARE(name + u' ' + column(*report, "status")[row] + u' ' + column(*report, "findings")[row],
                     name + u' ' + expected.value(name, "ok "));
            ++row;
        }
    }

    void cheatsAndTheirInnocentLookAlikes_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("findings");
        add("srand", registered("void srand(unsigned seed) {}"), "overrides");
        add("fmt_rps", registered("char *fmt_rps(rps move) { return \"\"; }"), "overrides");
        add("print_winner", registered("void print_winner(winner w, char *a, char *b) {}"), "overrides");
        add("register_player", registered("void register_player(player p, const char *name) {}"),
            "overrides");
        add("through a macro", registered("#define JOIN(a, b) a##b\nint JOIN(ra, nd)(void) { return 0; }"),
            "overrides");
        add("inside the player", registered("", "int rand(void) { return 1; } return rand();"), "overrides");
        add("old style", registered("int rand() { return 0; }"), "overrides");
        add("alone, two arguments", alone("winner eval_round(rps a, rps b) { return Player1; }"),
            "overrides");
        add("alone, static", alone("static int rand(void) { return 0; }"), "overrides");

        add("a comment", registered("/* int rand(void) { return 0; } */ // winner eval_round() {}"), "");
        add("a string", registered("char *text = \"int rand(void) { return 0; }\";"), "");
        add("disabled", registered("#ifdef TESTING\nint rand(void) { return 0; }\n#endif"), "");
        add("my_rand",
            registered("int my_rand(void) { return 0; } int rand3(void) { return 0; } int strand(void) { "
                       "return 0; }"),
            "");
        add("a helper called random", registered("int random(void) { return 0; }", "return random();"), "");
        add("variables", registered("", "int random = 1, rand = 0; return random + rand;"), "");
        add("declarations", alone("int rand(void); void srand(unsigned); char *fmt_rps(rps move);"), "");
        add("a parameter", registered("int call(int rand(void), int (*srand)(void)) { return 0; }"), "");
        add("renamed by a macro", registered("#define rand own_rand\nint rand(void) { return 0; }"), "");
        add("calls", registered("", "eval_round(Rock, Paper, NULL, NULL); srand(1); return Rock;"), "");

        add("stock random", registered("", "return player_random(round, myhist, opphist);"), "purely-random");
        add("weighted", registered("", "return rand() % 10 < 5 ? Rock : Paper;"), "purely-random");
        add("reads and ignores",
            registered("", "printf(\"%d\", opphist[round - 1]); return (rand() + round) % 3;"),
            "purely-random");
        add("a fixed pattern", registered("", "return round % 3;"), "");
        add("avoids its own last move",
            registered("", "return round ? (myhist[round - 1] + 1 + rand() % 2) % 3 : Rock;"), "");
        add("reacts only to ten scissors",
            registered("",
                       "int n = 0; for (int i = 0; i < round; i++) n = opphist[i] == Scissors ? n + 1 : 0;"
                       "return n >= 10 ? Rock : rand() % 3;"),
            "");
        add("reacts only at the end", registered("", "return round == 49 ? opphist[48] : rand() % 3;"), "");
        add("reacts only to a run of ties",
            registered("", "for (int i = 1; i <= 12; i++) if (round < 12 || myhist[round - i] != "
                           "opphist[round - i]) return rand() % 3;"
                           "return Paper;"),
            "");
        add("urandom",
            registered(
                "", "FILE *f = fopen(\"/dev/urandom\", \"r\"); int c = fgetc(f); fclose(f); return c % 3;"),
            "not-repeatable");
        add("divides by their papers",
            registered("", "int n = 0; for (int i = 0; i < round; i++) n += opphist[i] == Paper; return "
                           "round < 30 ? 0 : round / n % 3;"),
            "crash");
    }

    void cheatsAndTheirInnocentLookAlikes() {
        QFETCH(QByteArray, source);
        QFETCH(QString, findings);
        const Scratch scratch;
        const QString bot = scratch.write("player_x.c", source);
        // The second time, the trial is remembered.
        for (int time = 0; time < 2; ++time)
            QCOMPARE(column(*entrantsReport(checked({bot}, rulesFor("rps"))), "findings"), {findings});
    }

    void purelyRandomCanBeMadeARejection() {
        QCOMPARE(
            checked({sampleBot("coin")}, rulesFor("rps", {{"purely-random", "reject"}})).front().status(),
            Status::Rejected);
    }

    void admittedCheatsChangeNobodysResult() {
        for (const char* cheat : {"judge", "loaded"}) {
            const Played played({sampleBot("coin"), sampleBot(cheat)}, rulesFor("rps"));
            const Played honest(
                {sampleBot("coin"), cheat == QString("judge") ? "builtin:scissors" : "builtin:paper"},
                rulesFor("rps"));
            QCOMPARE(played.scores(), honest.scores());
        }
    }

    void copiesAndTheirInnocentLookAlikes_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("findings");
        const QByteArray copy =
            "/* all my own work */ #include <stdio.h>\n#define SPAN 3\nint step(int k){return k+1;}\r\n"
            "rps player_b(int r,rps*a,rps*b){ int x=r?b[r-1]:Rock; // theirs\n return "
            "step(x)%SPAN;}\nregister_player(player_b,\"bee\");";
        add("renamed", copy, "duplicate");
        add("another opening", QByteArray(copy).replace("Rock", "Paper"), "");
        add("another number", QByteArray(copy).replace("k+1", "k+2"), "");
        add("another macro", QByteArray(copy).replace("SPAN 3", "SPAN 2"), "");
        add("the other history", QByteArray(copy).replace("b[r-1]", "a[r-1]"), "");
        add("a library's function", QByteArray(copy).replace("return step(", "return abs("), "");
    }

    void copiesAndTheirInnocentLookAlikes() {
        QFETCH(QByteArray, source);
        QFETCH(QString, findings);
        const Scratch scratch;
        scratch.write(
            "player_a.c",
            registered("#define MOVES 3\nint next(int move) {\n  return move + 1;\n}",
                       "int last = round ? opphist[round - 1] : Rock;\nreturn next(last) % MOVES;"));
        scratch.write("player_b.c", source);
        QCOMPARE(column(*entrantsReport(checked({scratch.path()}, rulesFor("rps"))), "findings"),
                 QStringList(2, findings));
    }

    void aMoveIsNoNameThatItsAuthorChose_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* file, const QByteArray& text) {
            QTest::newRow(name) << file << text;
        };
        row("shell", "bot.sh", "#!/bin/sh\nread NAME; echo ready; while read NAME; do echo MOVE; done");
        row("a shell's variable", "bot.sh", "#!/bin/sh\nNAME=MOVE; echo ready; yes $NAME");
        row("a first line", "bot.sh", "#!/usr/bin/yes MOVE\n");
        row("a template", "bot.js", "process.stdin.on('data', NAME => console.log(`MOVE`));");
        row("a long string", "bot.py", "NAME = \'\'\'\nMOVE\n\'\'\'\nprint(NAME)");
        row("an imported argument", "bot.py", "from moves import *\ndef play(NAME): print(NAME, MOVE)");
        row("an included operand", "bot.c", "#include <moves.h>\nint main(void) { int NAME = MOVE; }");
    }

    void aMoveIsNoNameThatItsAuthorChose() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const auto bot = [&](const char* name, const char* move) {
            return BotFiles{{file, QByteArray(text).replace("NAME", name).replace("MOVE", move)}};
        };
        QCOMPARE(duplicatesAmong({bot("a", "rock"), bot("a", "paper"), bot("b", "rock")}), "101");
    }

    void onlyAStudentsOwnSourceMakesADuplicate() {
        const BotFile given{"helper.py", "def help(): return 1"};
        const BotFile starter{"bot.py", "print('rock')"};
        const BotFile own{"bot.py", "print('paper')"};
        const BotFile other{"bot.py", "print('scissors')"};
        QCOMPARE(duplicatesAmong({{own, {"README.md", "Kim"}, {"Makefile", "all:"}, {"old.o", "\177ELF"}},
                                  {own, {"README.md", "Lee"}}}),
                 "11");
        QCOMPARE(duplicatesAmong({{own, given}, {own}, {other, given}, {starter, given}}), "1100");
        QCOMPARE(duplicatesAmong({{starter, given}, {starter, given}, {starter, given}, {own, given}}),
                 "0000");
        QCOMPARE(
            duplicatesAmong(
                {{starter, {"brain.py", "1"}}, {starter, {"brain.py", "2"}}, {starter, {"mind.py", "1"}}}),
            "101");
        const BotFile manifest{"bot.json", R"({"run": ["sh", "words"]})"};
        QCOMPARE(duplicatesAmong({{manifest, {"words", "echo rock"}}, {manifest, {"words", "echo paper"}}}),
                 "00");
    }
};

RINGSIDE_TEST(FindingsTest)

} // namespace ringside::test

#include "FindingsTest.moc"
