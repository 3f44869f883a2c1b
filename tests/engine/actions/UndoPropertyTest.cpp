#include "actions/AddEntrants.h"
#include "actions/ChangeEntrant.h"
#include "actions/ChangeRules.h"
#include "actions/ExportFiles.h"
#include "actions/ExportSources.h"
#include "actions/FindEntrants.h"
#include "actions/LadderRounds.h"
#include "actions/RegradeStudent.h"
#include "actions/Undo.h"
#include "actions/WithdrawEntrant.h"
#include "course/Grades.h"
#include "run/Verify.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDirIterator>
#include <QProcess>
#include <QTest>

namespace ringside::test {

/// Does one thing at random to a tournament at each step.
class RandomOrganiser {
public:
    RandomOrganiser(const QString& game, const QString& format, const QStringList& settings, Seed seed)
        : m_isRps(game == u"rps"), m_random(seed) {
        for (int student = 0; student < 4; ++student)
            handIn("class", student, 0);
        QStringList arguments{"run",
                              m_path,
                              m_scratch.filePath("class"),
                              "builtin:random",
                              "--game",
                              game,
                              "--format",
                              format,
                              "--seed",
                              "5",
                              "--no-play"};
        for (const QString& setting : settings)
            arguments << "--set" << setting;
        cliOk(arguments);
        m_exportsAt[1] = exports();
    }

    void step() {
        const QByteArray before = exports();
        const std::size_t actions = loadTournament(m_path).history().size();
        const int choice = m_random.below(18);
        bool isRefused = false;
        try {
            act(choice);
        } catch (const Error& error) {
            isRefused = true;
            QVERIFY2(!error.message().contains("damaged") && !error.message().contains("schedule"),
                     qPrintable(m_story + error.message()));
        }
        const std::size_t now = loadTournament(m_path).history().size();
        m_story += QString(isRefused ? " refused; " : " -> %1; ").replace("%1", QString::number(now));
        if (isRefused)
            requireExports(before);
        if (choice < 5) {
            requireExports(m_exportsAt.at(now));
            undone += now < actions ? 1 : 0;
        } else {
            m_exportsAt[now] = exports();
        }
    }

    void finish() {
        if (loadTournament(m_path).schedule())
            finishTournament(m_path);
        m_exportsAt[loadTournament(m_path).history().size()] = exports();
        const Verification verified = verifyTournament(m_path, {}, {}, {});
        QVERIFY2(verified.differences.empty(), qPrintable(m_story + verified.summary()));
        while (loadTournament(m_path).history().size() > 1) {
            undoLastAction(m_path);
            requireExports(m_exportsAt.at(loadTournament(m_path).history().size()));
        }
        exportSources(m_path, m_scratch.filePath("sources"), true, {});
        for (QDirIterator file(m_scratch.filePath("sources"), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            m_handedIn.remove(readAll(file.next()));
        QVERIFY2(m_handedIn.isEmpty(), qPrintable(m_story + m_handedIn.values().join('\n')));
    }

    int undone = 0;

private:
    QByteArray exports() const {
        const ExportSource source = openForExport(m_path);
        QByteArray text = cliOk({"set", m_path}).toUtf8();
        for (const QString table :
             {"standings", "grades", "matches", "entrants", "pairs", "moves", "regrades", "files", "ratings"})
            writeTable(source, table, [&](const QByteArray& bytes) { text += bytes; }, {}, {});
        return text;
    }

    void requireExports(const QByteArray& expected) const {
        const QByteArrayList is = exports().split('\n');
        const QByteArrayList was = expected.split('\n');
        const auto [one, other] = std::ranges::mismatch(is, was);
        QVERIFY2(is == was,
                 qPrintable(m_story + is.value(one - is.begin()) + " was " + was.value(other - was.begin())));
    }

    /// Version 3 does not build.
    QString handIn(const QString& folder, int student, int version) {
        const QByteArray name = "s" + QByteArray::number(student);
        QByteArray source =
            m_isRps ? labSource(name, QByteArrayList{"Rock", "Paper", "Scissors"}[(student + version) % 3])
                    : readAll(sourcePath("resources/starters/c/sevens/bot.c"));
        source += "// " + name + ' ' + QByteArray::number(version) + (version == 3 ? "\n}\n" : "\n");
        m_latest = source;
        if (folder == u"class")
            m_handedIn << source;
        return m_scratch.write(folder + u'/' + name + "/player_" + name + ".c", source);
    }

    void killDuring(const QStringList& arguments) {
        QProcess process;
        startProcess(process, QStringList{cliPath()} + arguments);
        if (!process.waitForFinished(m_random.below(arguments.first() == u"resume" ? 250 : 40)))
            process.kill();
        process.waitForFinished(-1);
    }

    void act(int choice) {
        const Tournament tournament = loadTournament(m_path);
        const EntrantId entrant = m_random.below(static_cast<int>(tournament.entrants().size()));
        const FileToChange file(m_path, "a reason");
        const QString folder = "upload" + QString::number(++m_uploads);
        const QString bot = handIn(folder, m_random.below(6), m_random.below(4));
        m_story += QString("%1 %2 %3").arg(choice).arg(entrant).arg(QString(m_latest.right(8)).simplified());
        switch (choice) {
        case 0:
        case 1:
            undoLastAction(file);
            break;
        case 2:
        case 3:
            redoAction(file);
            break;
        case 4:
            killDuring({m_random.below(2) == 0 ? "undo" : "redo", m_path});
            break;
        case 5:
        case 6:
        case 7:
            if (tournament.isFinished())
                addRounds(file, 1 + m_random.below(2));
            m_exportsAt[loadTournament(m_path).history().size()] = exports();
            if (choice == 7)
                killDuring({"resume", m_path});
            else if (tournament.schedule())
                finishTournament(m_path);
            break;
        case 8:
        case 9:
            addEntrants(file, importEntrants({"student:" + QFileInfo(bot).path()}, tournament.rules()), {},
                        {});
            m_handedIn << m_latest;
            break;
        case 10:
            replaceBot(file, {entrant, bot}, {}, {});
            m_handedIn << m_latest;
            break;
        case 11:
            renameEntrant(file, entrant, folder);
            break;
        case 12:
            m_random.below(2) == 0 ? disqualify(file, entrant) : makeGuest(file, entrant);
            break;
        case 13:
            changeRules(
                file,
                {.values = m_isRps ? SettingValues{{"rounds", QString::number(3 + m_random.below(3))}}
                                   : SettingValues{{"move-time", QString::number(900 + m_random.below(3))}},
                 .mayVoid = m_random.below(3) > 0},
                {}, {});
            break;
        case 14:
            changeRules(file,
                        {{{"names", m_random.below(2) == 0 ? "students" : "bots"},
                          {"grade-passed", QString::number(6 + m_random.below(3))}}},
                        {}, {});
            break;
        case 15:
            if (const std::vector<Grade> grades = gradesOf(tournament); !grades.empty()) {
                regrade(file, {grades[entrant % grades.size()].student.key, "appeal", {}, bot}, {}, {});
                m_handedIn << m_latest;
            }
            break;
        case 16:
            tournament.isFinished() ? withdrawEntrant(file, tournament.nameOf(entrant))
                                    : void(cancelRounds(file));
            break;
        default:
            addStudent(file, {"s" + QString::number(m_random.below(7))}, {}, {});
        }
    }

    Scratch m_scratch;
    QString m_path = m_scratch.filePath("t.ringside");
    bool m_isRps;
    Random m_random;
    int m_uploads = 0;
    QByteArray m_latest;
    QSet<QByteArray> m_handedIn;
    /// By the number of actions that stood.
    std::map<std::size_t, QByteArray> m_exportsAt;
    QString m_story;
};

/// RINGSIDE_SEQUENCES makes it that many sequences of each kind.
class UndoPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void undoingGivesBackTheEarlierExportsAndNothingIsLost_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QStringList>("settings");
        const QString rubric = "grade-baselines=random:40=1";
        int index = 0;
        const auto add = [&](const QString& game, const QString& format, const QStringList& settings) {
            if (isSampled(index++, 4))
                QTest::newRow(qPrintable(game + u' ' + format)) << game << format << settings;
        };
        add("rps", "ladder", {"rounds=3", "deals=2", "opponents=2"});
        add("rps", "round-robin", {"rounds=3", rubric, "grade-ranks=1=2"});
        add("rps", "double-elimination", {"rounds=3"});
        add("rps", "swiss", {"rounds=3"});
        add("rps", "baselines,single-elimination", {"rounds=3", "repeats=4", rubric, "grade-ranks=1=2"});
        add("sevens", "ladder", {"deals=2"});
        add("sevens", "round-robin,knockout", {"repeats=1"});
    }

    void undoingGivesBackTheEarlierExportsAndNothingIsLost() {
        QFETCH(QString, game);
        QFETCH(QString, format);
        QFETCH(QStringList, settings);
        for (int sequence = 0; sequence < std::max(qEnvironmentVariableIntValue("RINGSIDE_SEQUENCES"), 1);
             ++sequence) {
            RandomOrganiser organiser(game, format, settings, 100 * sequence + format.size() + game.size());
            for (int step = 0; step < 30; ++step)
                organiser.step();
            organiser.finish();
            m_undone += organiser.undone;
        }
    }

    void cleanupTestCase() const { QVERIFY(m_undone > 0); }

private:
    int m_undone = 0;
};

RINGSIDE_TEST(UndoPropertyTest)

} // namespace ringside::test

#include "UndoPropertyTest.moc"
