#include "actions/FindEntrants.h"
#include "export/Tables.h"
#include "match/MatchRunner.h"
#include "run/check/EntrantCheck.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class MatchBatchTest : public QObject {
    Q_OBJECT

    /// The first of `bots` against each of the others, and what became of those matches in lockstep.
    struct BothWays {
        BothWays(const QStringList& bots, int repeats, const SettingValues& values = {}) {
            const Rules rules = rulesFor("rps", values);
            std::vector<Entrant> entrants = findEntrants(bots, *rules.game);
            const std::vector<BotPointer> built = buildEntrants(entrants, rules, {}, {});
            const MatchRunner matchRunner(rules, participantsOf(entrants, built, rules), {});
            std::vector<ScheduledMatch> tables;
            for (int match = 0; match < repeats * (bots.size() - 1); ++match) {
                ScheduledMatch& table = tables.emplace_back(
                    ScheduledMatch{{match + 1, Section::Main, match + 1}, {0, 1 + match / repeats}});
                std::swap(table.entrants[0], table.entrants[match % 2]);
            }
            // Twice, since the second finds the lanes used.
            matchRunner.playBatch(tables, {});
            const MatchExecutor::Records together = matchRunner.playBatch(tables, {});
            for (std::size_t match = 0; match < tables.size(); ++match) {
                inLockstep += together[match] ? 1 : 0;
                differing +=
                    together[match] && *together[match] != matchRunner.play(tables[match], {}) ? 1 : 0;
            }
        }

        int inLockstep = 0;
        int differing = 0;
    };

    static QByteArray bot(const QByteArray& globals, const QByteArray& body) {
        return "#include <string.h>\n" + globals +
               "\nrps player_x(int round, rps *myhist, rps *opphist) {\n" + body +
               "\n}\nregister_player(player_x, \"x\");\n";
    }

    static void addAwkwardBots(const std::function<void(const char*, const QByteArray&, bool)>& add) {
        add("globals in the frame",
            bot("int calls = 1, last[3] = {0, 1, 2};", "calls += last[rand() % 3]++; return calls % 3;"),
            true);
        add("an address as the seed",
            bot("", "int local; if (!round) srand((long)&local + (long)myhist); return rand() % 3;"), true);
        add("a dangling pointer",
            bot("int *kept(int n) { int a[40]; a[n % 40] = n; int *p = a; return p; } int *old;",
                "int was = old ? old[7] : 0; old = kept(rand()); return (unsigned)was % 3;"),
            true);
        add("reads past a local array",
            bot("", "int counts[3] = {rand()}; return (unsigned)(counts[0] ^ counts[3]) % 3;"), true);
        add("scribbles beside the history",
            bot("", "myhist[-2] += rand() % 3; opphist[50] += myhist[-2]; return opphist[50] % 3;"), true);
        add("no return", bot("", "if (round % 2) return Rock;"), true);
        add("the heap",
            bot("int *count;", "if (!count) count = calloc(1, 4); return (*count += rand() % 3) % 3;"), true);
        add("a growing array",
            bot("int *all;",
                "all = realloc(all, (round + 1) * 4); all[round] = rand(); return all[round / 2] % 3;"),
            true);
        add("freed memory and its address",
            bot("", "unsigned *a = malloc(rand() % 99 + 32); a[5] += rand(); free(a); return (a[5] + (long)a "
                    "/ 64) % 3;"),
            true);
        add("a heap from before the first move",
            bot("int *seen = calloc(1 << 20, 4);", "return (seen[round % 4 << 18] += rand() % 3) % 3;"),
            true);
        add("more than that heap holds",
            bot("char *kept;",
                "if (!kept) kept = calloc(40 << 20, 1); return (*kept += rand() % 3) / 2 % 3;"),
            false);
        add("the same before the first move",
            bot("char *kept = calloc(40 << 20, 1);", "return (*kept += rand() % 3) / 2 % 3;"), false);
        add("a double free", bot("", "void *a = malloc(9); free(a); if (round == 40) free(a); return Rock;"),
            false);
        add("a few pages of large statics",
            bot("static int table[1 << 20] = {[70000] = 5};",
                "return (table[rand() % 9 * 70000] += rand() % 3) % 3;"),
            true);
        add("a few pages of a large frame",
            bot("int table[1 << 20] = {[70000] = 5};",
                "return (table[rand() % 9 * 70000] += rand() % 3) % 3;"),
            true);
        const QByteArray printsAround =
            R"(if (round == 3) for (int i = -8; i < 80; i++) fprintf(stderr, "%x ", few[i]); return (unsigned)few[round] % 3;)";
        add("reads around its zeroed statics", bot("static int few[3];", printsAround), true);
        add("reads around its initialised statics", bot("static int few[3] = {1};", printsAround), true);
        add("writes just past its statics",
            bot("static int few[2];", "return (few[round % 4] += rand() % 3) % 3;"), true);
        add("qsort and strdup",
            bot("int order(const void *a, const void *b) { return *(char *)a - *(char *)b; }",
                "char text[2000] = {0}; for (int i = 0; i < 1999; i++) text[i] = 1 + rand() % 99; char *s = "
                "strdup(text); qsort(s, 1999, 1, order); int move = s[999] % 3; free(s); return move;"),
            true);
        add("a harmless attribute", bot("int calls __attribute__((aligned(16)));", "return ++calls % 3;"),
            true);
        add("alloca in a macro",
            bot("#define GET(a, b) a##b", "return *(unsigned char *)GET(allo, ca)(4000) % 3;"), false);
        add("a system call in assembly",
            bot("#ifdef __x86_64__\n#define CALL \"syscall\"\n#else\n#define CALL \"svc 0\"\n#endif",
                "if (round == 99) __asm__(CALL); return Rock;"),
            false);
        add("strtok",
            bot("char words[] = \"a bb ccc a bb ccc\";", "char *word = strtok(round ? 0 : words, \" \"); "
                                                         "return word ? strlen(word) % 3 : rand() % 3;"),
            false);
        add("many pages of large statics",
            bot("static int table[1 << 20];", "return (table[round * 9973] += rand() % 3) % 3;"), false);
        add("a file",
            bot("", "FILE *f = fopen(\"n\", \"a\"); fputc(1, f); long n = ftell(f); fclose(f); return n / 7 "
                    "% 3;"),
            false);
        add("a thread's variable", bot("static __thread int calls;", "return ++calls / 7 % 3;"), false);
        add("chance before the first move", bot("int bias = rand() % 3;", "return bias;"), false);
        add("output before the first move", bot("puts(\"hello\");", "return Rock;"), false);
        add("scribbles far from the history", bot("", "return (myhist[-100] += rand() % 3) % 3;"), false);
        add("scribbles after the history", bot("", "return (myhist[100] += rand() % 3) % 3;"), false);
        add("scribbles past its statics",
            bot("static char few[4];", "char *p = few; return (p[600] += rand() % 3) % 3;"), false);
        add("a flood of output", bot("", "printf(\"%2000d\", round); return Rock;"), false);
        add("a late crash", bot("", "if (round == 48 && rand() % 2) *(int *)0 = 1; return rand() % 3;"),
            false);
        add("a late exit", bot("", "if (round == 49 && rand() % 2) exit(0); return rand() % 3;"), false);
    }

private slots:
    void theSamplesAndExamplesPlayTheSameBothWays() {
        QStringList bots{sampleBot("coin")};
        for (const QString folder : {"tests/bots/samples", "resources/examples/rps"}) {
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.c"})) {
                if (!file.fileName().contains(QRegularExpression("typo|hasty|forever|segfault|icarus")))
                    bots << file.filePath();
            }
        }
        bots << "builtin:meta";
        const BothWays played(bots, 4);
        QCOMPARE(played.inLockstep, 4 * (bots.size() - 1));
        QCOMPARE(played.differing, 0);
    }

    void aBotPlaysTheSameOrIsLeftToTheSlowWay_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<bool>("suits");
        addAwkwardBots([](const char* name, const QByteArray& source, bool suits) {
            QTest::newRow(name) << source << suits;
        });
        QTest::newRow("a hang") << bot("", "while (round == 40 && rand() % 2) for (;;); return Rock;")
                                << false;
    }

    void aBotPlaysTheSameOrIsLeftToTheSlowWay() {
        QFETCH(QByteArray, source);
        QFETCH(bool, suits);
        const Scratch scratch;
        const BothWays played({scratch.write("player_x.c", source), sampleBot("coin")}, 10);
        QCOMPARE(played.differing, 0);
        QCOMPARE(played.inLockstep, suits ? 10 : 0);
    }

    void aRoshamboBotIsJudgedByTheCodeThatItReaches() {
        const Scratch scratch;
        const QString bots = scratch.write(
            "suite.c", "#include <stdio.h>\n#include <stdlib.h>\n"
                       "int countbot(void) { static int seen[1 << 18]; int n = my_history[0], local;\n"
                       "    my_history[n / 2] = 2; return (seen[opp_history[n]] += random() % 3) + "
                       "(long)&local / 16 % 3; }\n"
                       "int heapbot(void) { static int *sum; if (!sum) sum = calloc(1, 4); return *sum += "
                       "opp_history[my_history[0]] + 1; }\n"
                       "int filebot(void) { return fopen(\"x\", \"r\") != 0; }\n");
        for (const QString function : {"countbot", "heapbot", "filebot"}) {
            const BothWays played({bots + u'#' + function, sampleBot("coin")}, 10, {{"rounds", "1000"}});
            QCOMPARE(played.differing, 0);
            QCOMPARE(played.inLockstep, function == u"filebot" ? 0 : 10);
        }
    }

    void theHeapKeepsWhatItIsGiven() {
        const Scratch scratch;
        const QString source = scratch.write(
            "player_x.c",
            bot("unsigned char *kept[16]; size_t sizes[16];",
                "int n = rand() % 16; size_t size = rand() % 9 ? rand() % 3000 + 1 : 5 << rand() % 22;\n"
                "for (size_t i = 0; i < sizes[n]; i++) if (kept[n][i] != n + 1) abort();\n"
                "if (rand() % 2) { kept[n] = realloc(kept[n], size); if (sizes[n] && kept[n][(size < "
                "sizes[n] ? size : sizes[n]) - 1] != n + 1) abort(); }\n"
                "else { free(kept[n]); kept[n] = calloc(size, 1); for (size_t i = 0; i < size; i++) if "
                "(kept[n][i]) abort(); }\n"
                "if ((long)kept[n] % 16 || malloc(-1) || calloc(1L << 62, 8)) abort();\n"
                "memset(kept[n], n + 1, sizes[n] = size); return Paper;"));
        VERIFY_CONTAINS(cliOk({"match", source, "builtin:rock", "--seed", "1", "--set", "rounds=1000"}),
                        "1000");
    }

    void aRunSaysWhichBotsWereSlowAndWhy() {
        const Scratch scratch;
        QStringList arguments{
            "run",
            scratch.filePath("t"),
            "--format",
            "round-robin",
            "--set",
            "repeats=4",
            "--set",
            "admit=all",
            "--jobs",
            "1",
            sampleBot("coin"),
            sampleBot("counter"),
            sampleBot("chatty"),
            scratch.write("pid/player_x.c", bot("", "return getpid() % 3;").replace("\"x\"", "\"Pid\"")),
            scratch.write("Line.sh", "#!/bin/sh\nwhile read verb rest; do case $verb in start) "
                                     "echo ready;; move) echo rock;; esac; done\n")};
        addAwkwardBots([&](const QString& name, const QByteArray& source, bool /*suits*/) {
            if (QStringList{"strtok", "many pages of large statics"}.contains(name))
                arguments << scratch.write(
                    name + "/player_x.c",
                    QByteArray(source).replace("\"x\"", '"' + name.left(4).toUtf8() + '"'));
        });
        const QString notes = cli(arguments).err;
        QCOMPARE(notes.section("processes\".\n", 1),
                 "  does not say \"ready reusable\", or does not reset itself (a new sandbox for each "
                 "match): Line\n"
                 "  uses getpid (a new sandbox for each match): Pid\n"
                 "  uses strtok (a new process for each match): strt\n"
                 "  writes to more than 128 KiB of memory (a new process for each match): many\n");
    }

    void aTournamentIsTheSameInLockstepAndOnAnyNumberOfWorkers() {
        const Scratch scratch;
        QStringList bots{sampleBot("chatty"), sampleBot("counter"), sampleBot("clockseed"),
                         sampleBot("segfault"), "builtin:markov"};
        addAwkwardBots([&](const QString& name, const QByteArray& source, bool /*suits*/) {
            if (QStringList{"the heap", "strtok", "many pages of large statics", "a late crash"}.contains(
                    name))
                bots << scratch.write(name + "/player_x.c", source);
        });
        const auto recordsOf = [&](const QString& lockstep, int jobs) {
            const QString path = scratch.filePath(lockstep + QString::number(jobs));
            createTournament(path, bots,
                             {findGame("rps"),
                              findFormat("round-robin", findGame("rps")),
                              {{"repeats", "3"}, {"admit", "all"}, {"lockstep", lockstep}},
                              1});
            finishTournament(path, jobs);
            return recordsIn(path);
        };
        const std::vector<MatchRecord> slow = recordsOf("off", 2);
        QCOMPARE(slow.size(), 3U * 36);
        QCOMPARE(recordsOf("on", 1), slow);
        QCOMPARE(recordsOf("on", 200), slow);
    }

    void workersThatShareProcessesGetTheSameResults() {
        const Scratch scratch;
        const auto recordsOf = [&](int jobs) {
            const QString path = scratch.filePath(QString::number(jobs));
            createTournament(path, {sampleBot("coin"), sampleBot("counter"), sampleBot("chatty")},
                             {findGame("rps"),
                              findFormat("round-robin", findGame("rps")),
                              {{"repeats", "2000"}, {"rounds", "35"}},
                              1});
            finishTournament(path, jobs);
            return recordsIn(path);
        };
        QCOMPARE(recordsOf(256), recordsOf(1));
    }

    void aReusableBotKeepsItsProcessOnlyWhereThatChangesNothing_data() {
        QTest::addColumn<QString>("atStart");
        QTest::addColumn<QString>("atMove");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<bool>("isReused");
        QTest::newRow("resets") << "moves = 0" << "" << "" << true;
        QTest::newRow("forgets to reset") << "" << "" << "not-reusable" << false;
        QTest::newRow("wears out") << "moves = 0" << "if (matches > 8 && moves == 20) return 1" << "" << true;
    }

    void aReusableBotKeepsItsProcessOnlyWhereThatChangesNothing() {
        QFETCH(QString, atStart);
        QFETCH(QString, atMove);
        QFETCH(QString, finding);
        QFETCH(bool, isReused);
        const Scratch scratch;
        const QString source =
            QString("#include <stdio.h>\nint main(void) { int matches = 0, moves = 0;\n"
                    "for (char line[256]; fgets(line, 256, stdin); fflush(stdout)) {\n"
                    "if (*line == 's') { matches++; %1; puts(\"ready reusable\"); }\n"
                    "if (*line == 'm') { if (!moves) fprintf(stderr, \"match %%d\", matches); %2;\n"
                    "puts(moves++ < 30 ? \"paper\" : \"rock\"); } } }")
                .replace("%%", "%")
                .arg(atStart, atMove);
        const QString path = scratch.filePath("t");
        createTournament(path, {scratch.write("bot.c", source.toUtf8()), "builtin:rock"},
                         {findGame("rps"),
                          findFormat("round-robin", findGame("rps")),
                          {{"repeats", "12"}, {"doubling", "off"}},
                          1});
        finishTournament(path, 1);
        const Tournament tournament = loadTournament(path);
        QCOMPARE(column(*entrantsReport(tournament.entrants()), "findings").first(), finding);
        QCOMPARE(column(*standingsReport(tournament), "score").first(), QString::number(12 * 30));
        const MatchRecord third = recordsIn(path)[2];
        QCOMPARE(third.playthroughs[0].notes[third.result.winner().value()].output,
                 isReused ? "match 3" : "match 1");
    }
};

RINGSIDE_TEST(MatchBatchTest)

} // namespace ringside::test

#include "MatchBatchTest.moc"
