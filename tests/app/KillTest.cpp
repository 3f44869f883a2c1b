#include "bots/Starters.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <sys/prctl.h>
#include <sys/wait.h>

namespace ringside::test {

/// Kills runs at seeded random moments, in every game and format. `./bootstrap soak` sets RINGSIDE_KILLS to
/// make it many more.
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
        if (!process.waitForFinished(milliseconds)) {
            process.kill();
            process.waitForFinished(-1);
        }
        if (process.exitStatus() == QProcess::NormalExit && process.exitCode() != 0)
            qFatal("%s", process.readAllStandardError().constData());
        return process.exitStatus() == QProcess::NormalExit;
    }

    static QStringList argumentsFor(const Scratch& bots, const Game& game, const Format& format) {
        QStringList arguments{"--game", game.name(), "--format", format.name(), "--seed", "7"};
        const QMap<QString, QString> brief{
            {"deals", "3"},
            {"ladder-rounds", "4"},
            {"repeats", game.seats().max == 2 || format.seatsEveryoneTogether() ? "12" : "1"},
            {"games", "10"}};
        for (const SettingSpecs& specs : {game.settings(), format.settings(game)}) {
            for (const SettingSpec& spec : specs)
                arguments += brief.contains(spec.name)
                                 ? QStringList{"--set", spec.name + u'=' + brief[spec.name]}
                                 : QStringList();
        }
        const int entrants = format.seatsEveryoneTogether() ? std::min(game.seats().max, 5) : 7;
        for (int bot = 0; bot < entrants / 2; ++bot)
            arguments << writeStarter(bots.filePath(QString::number(bot)), game, "c");
        return arguments + QStringList(entrants - entrants / 2, "builtin:random");
    }

private slots:
    void initTestCase() { QCOMPARE(prctl(PR_SET_CHILD_SUBREAPER, 1), 0); }

    void aKilledRunLeavesNothingAndResumesToTheSameResults_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("format");
        for (const Game* game : gamesWithBuiltins()) {
            for (const Format* format : formatsFor(*game)) {
                QTest::newRow(qPrintable(game->name() + u' ' + format->name()))
                    << game->name() << format->name();
                ++m_rows;
            }
        }
    }

    void aKilledRunLeavesNothingAndResumesToTheSameResults() {
        QFETCH(QString, game);
        QFETCH(QString, format);
        const Scratch bots;
        const QStringList arguments = argumentsFor(bots, findGame(game), findFormat(format, findGame(game)));
        const Scratch unbroken;
        QElapsedTimer timer;
        timer.start();
        QVERIFY(finishes(unbroken, arguments, -1));
        const auto duration = static_cast<int>(timer.elapsed());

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
                         .filter(QRegularExpression("^(?!cache/ringside/builds-2/[0-9a-f]{64}$)")),
                     {"t.ringside"});
        }
    }

    void cleanupTestCase() const { qInfo("Kills: %d", m_kills); }

private:
    Random m_random{1};
    int m_rows = 0;
    int m_kills = 0;
};

RINGSIDE_TEST(KillTest)

} // namespace ringside::test

#include "KillTest.moc"
