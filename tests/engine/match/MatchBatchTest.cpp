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
            bot("int *count;", "if (!count) count = calloc(1, 4); return (*count += rand() % 3) % 3;"),
            false);
        add("strtok",
            bot("char words[] = \"a bb ccc a bb ccc\";", "char *word = strtok(round ? 0 : words, \" \"); "
                                                         "return word ? strlen(word) % 3 : rand() % 3;"),
            false);
        add("large statics",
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

    void aTournamentIsTheSameInLockstepAndOnAnyNumberOfWorkers() {
        const Scratch scratch;
        QStringList bots{sampleBot("chatty"), sampleBot("counter"), sampleBot("clockseed"),
                         sampleBot("segfault"), "builtin:markov"};
        addAwkwardBots([&](const QString& name, const QByteArray& source, bool /*suits*/) {
            if (QStringList{"the heap", "strtok", "large statics", "a late crash"}.contains(name))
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
