#include "bots/Starters.h"
#include "formats/Stages.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <csignal>

#include <sys/prctl.h>
#include <sys/wait.h>

namespace ringside::test {

/// Kills runs at seeded random moments, in every game and format, and under each kind of outside referee.
/// `./bootstrap soak` has it take every case, and sets RINGSIDE_KILLS.
class KillTest : public QObject {
    Q_OBJECT

    /// Orphans come to this process, so none is left once it has no children.
    static bool hasNoChildren() {
        while (waitpid(-1, nullptr, WNOHANG) > 0) {
        }
        return waitpid(-1, nullptr, WNOHANG) < 0;
    }

    static QStringList filesBelow(const QString& folder) {
        QStringList files;
        for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entry.hasNext();)
            files << QDir(folder).relativeFilePath(entry.next());
        return files;
    }

    /// Runs, or resumes if there is a file, with its own cache and temporary folder. False if it was killed
    /// first.
    static bool finishes(const Scratch& place, const QStringList& arguments, int milliseconds) {
        const QString path = place.filePath("t.ringside");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CACHE_HOME", place.filePath("cache"));
        environment.insert("TMPDIR", place.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        startProcess(process, QFile::exists(path) ? QStringList{cliPath(), "resume", path, "--jobs", "3"}
                                                  : QStringList{cliPath(), "run", path} + arguments);
        const bool isKilled = !process.waitForFinished(milliseconds);
        if (isKilled) {
            process.kill();
            process.waitForFinished(-1);
        }
        const bool hasExited = process.exitStatus() == QProcess::NormalExit;
        // After a signal, Qt gives its number as the exit code.
        QVERIFY2(hasExited ? process.exitCode() == 0 : isKilled && process.exitCode() == SIGKILL,
                 process.readAllStandardError().constData());
        return hasExited;
    }

    static std::vector<const Format*> formatsOf(const Game& game) {
        std::vector<const Format*> formats = formatsFor(game);
        formats.push_back(&findFormat(
            game.hasDuels() ? "baselines,swiss,single-elimination" : "round-robin,knockout", game));
        return formats;
    }

    QStringList argumentsFor(const Game& game, const Format& format) const {
        QStringList arguments{"--game", game.name(), "--format", format.name(), "--seed", "7"};
        const QMap<QString, QString> brief{
            {"deals", "3"},
            {"ladder-rounds", "4"},
            {"repeats", game.seats().max == 2 || format.seatsEveryoneTogether() ? "12" : "1"},
            {"games", "10"},
            {"1.repeats", "2"},
            {"2.repeats", "3"},
            {"3.best-of", "9"}};
        for (const SettingSpecs& specs : {game.settings(), format.settings(game)}) {
            for (const SettingSpec& spec : specs)
                arguments += brief.contains(spec.name)
                                 ? QStringList{"--set", spec.name + u'=' + brief[spec.name]}
                                 : QStringList();
        }
        const int entrants = format.seatsEveryoneTogether() ? std::min(game.seats().max, 5) : 7;
        const QDir folder(m_bots.filePath(QString::number(m_cases)));
        for (int bot = 0; bot < entrants / 2; ++bot)
            arguments << writeStarter(folder.filePath(QString::number(bot)), game, "c");
        return arguments + QStringList(entrants - entrants / 2, "builtin:random");
    }

    /// Few matches, for bots that are slow.
    static QStringList briefFormat(const QString& format) {
        const QMap<QString, QStringList> brief{{"baselines", {"repeats=3"}},
                                               {"knockout", {"repeats=2"}},
                                               {"ladder", {"deals=3", "ladder-rounds=2"}},
                                               {"table", {"repeats=6"}},
                                               {"gauntlet", {"repeats=3"}}};
        QStringList arguments{"--format", format, "--seed", "7"};
        for (const QString& setting : brief.value(format.section(u',', 0, 0)))
            arguments << "--set" << setting;
        return arguments;
    }

    static QStringList pythonArguments(const QString& game, const QString& format) {
        const QString starter = sourcePath("resources/games/" + game + "/starter");
        QStringList arguments = briefFormat(format) << "--game" << game << starter << "builtin:random";
        return format == u"table"
                   ? arguments
                   : arguments << starter
                               << (game == u"prisoners-dilemma" ? "builtin:grudger" : "builtin:greedy");
    }

    /// One that is batched with its heap, and one that is forked.
    QStringList labArguments(const QString& format) const {
        QStringList arguments = briefFormat(format)
                                << m_bots.write("player_heap.c",
                                                labSource("heap", "(*(int *)calloc(1, 4) + rand()) % 3"))
                                << "builtin:markov";
        return format == u"table"
                   ? arguments
                   : arguments << sampleBot("coin")
                               << m_bots.write("player_file.c",
                                               labSource("file", "(!fopen(\"x\", \"r\") + rand()) % 3"));
    }

    /// Four bots whose answers depend on the match's seed, so that a match played with another seed differs.
    QStringList refereeArguments(const QString& command, const QString& protocol,
                                 const QString& format) const {
        QStringList arguments{"--game", "referee",
                              "--set",  "referee=" + command,
                              "--set",  "referee-protocol=" + protocol,
                              "--set",  "referee-folder=" + sourcePath("tests/bots/referees")};
        for (const QByteArray& limit :
             QByteArrayList{"11", "13", "17", "19"}.first(format == u"table" ? 2 : 4))
            arguments << (limit == "19" ? "guest:" : "student:") +
                             m_bots.write("below-" + limit,
                                          "#!/bin/sh\nread word seed; echo $((seed % " + limit + "))\n");
        return arguments + briefFormat(format);
    }

private slots:
    void initTestCase() { QCOMPARE(prctl(PR_SET_CHILD_SUBREAPER, 1), 0); }

    void aKilledRunLeavesNothingAndResumesToTheSameResults_data() {
        QTest::addColumn<QStringList>("arguments");
        const auto add = [this](const QString& name, const QStringList& arguments) {
            if (!isSampled(m_cases++, 13))
                return;
            QTest::newRow(qPrintable(name)) << arguments;
            ++m_rows;
        };
        for (const Format* format : formatsOf(findGame("rps"))) {
            const QString name = format->name();
            for (const QString game : {"connect-four", "othello", "prisoners-dilemma"})
                add(game + u' ' + name, pythonArguments(game, name));
            add("lab bots " + name, labArguments(name));
            add("relay referee " + name, refereeArguments("python3 relay.py", "relay", name));
            // It starts the bots itself, and reaches them through proxies.
            add("json referee " + name, refereeArguments("python3 ranks.py {seed} {players}", "json", name));
        }
        for (const Game* game : gamesWithBuiltins()) {
            for (const Format* format : formatsOf(*game))
                add(game->name() + u' ' + format->name(), argumentsFor(*game, *format));
        }
    }

    void aKilledRunLeavesNothingAndResumesToTheSameResults() {
        QFETCH(QStringList, arguments);
        const Scratch unbroken;
        QElapsedTimer timer;
        timer.start();
        QVERIFY(finishes(unbroken, arguments, -1));
        const auto duration = static_cast<int>(timer.elapsed());
        QVERIFY(loadTournament(unbroken.filePath("t.ringside")).isFinished());

        const int wanted =
            std::max((qEnvironmentVariableIntValue("RINGSIDE_KILLS") + m_rows - 1) / m_rows, 1);
        for (int kills = 0; kills < wanted;) {
            const Scratch place;
            // Again and again, sooner each time, since less is left to do.
            for (int tries = 1; !finishes(
                     place, arguments, kills < wanted && tries <= 3 ? m_random.below(duration / tries) : -1);
                 ++tries) {
                ++kills;
                ++m_kills;
                QTRY_VERIFY(hasNoChildren());
            }
            QCOMPARE(recordsIn(place.filePath("t.ringside")), recordsIn(unbroken.filePath("t.ringside")));
            QCOMPARE(loadTournament(place.filePath("t.ringside")).entrants(),
                     loadTournament(unbroken.filePath("t.ringside")).entrants());
            QCOMPARE(filesBelow(place.path())
                         .filter(QRegularExpression("^(?!cache/ringside/builds-3/[0-9a-f]{64}$)")),
                     {"t.ringside"});
        }
    }

    void cleanupTestCase() const { qInfo("Kills: %d", m_kills); }

private:
    Scratch m_bots;
    Random m_random{1};
    int m_rows = 0;
    int m_cases = 0;
    int m_kills = 0;
};

RINGSIDE_TEST(KillTest)

} // namespace ringside::test

#include "KillTest.moc"
