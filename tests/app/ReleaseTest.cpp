#include "actions/ExportTable.h"
#include "actions/Undo.h"
#include "course/CsvSheet.h"
#include "store/TournamentFile.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace ringside::test {

/// Holds this build to the files and exports that each release made with tests/releases/make.
class ReleaseTest : public QObject {
    Q_OBJECT

    static bool isProse(const QString& column) {
        return QStringList{"detail", "reason", "original_reason"}.contains(column);
    }

    /// The tables that a release had wrong for that case. Its files go on as they began, and new ones differ.
    static QString correctedTables(const QString& name) {
        const QString all = "matches moves pairs ratings standings";
        return QMap<QString, QString>{
            {"1/forfeits", "pairs ratings"},  {"1/highlow-gauntlet", "standings"},
            {"1/highlow-ladder-copies", all}, {"1/referee-gauntlet", "standings"},
            {"1/rps-gauntlet", "standings"},  {"1/sevens-gauntlet", "pairs ratings standings"},
            {"1/sevens-sprt", all},           {"1/sprt", "standings"}}
            .value(name);
    }

    static QByteArray exported(const QString& path, const QString& table) {
        QBuffer text;
        text.open(QIODevice::WriteOnly);
        exportTable(path, table, text);
        return text.data();
    }

    static QStringList cellsOf(const CsvSheet& sheet, int column) {
        QStringList cells;
        for (const CsvSheet::Row& row : sheet.rows())
            cells << row.cells.value(column);
        return cells;
    }

    QString caseFolder(const QString& name) const {
        return m_unpacked.filePath(QString(name).replace(u'/', "/cases/"));
    }
    QString inputsOf(const QString& name) const {
        return m_unpacked.filePath(name.section(u'/', 0, 0) + "/inputs");
    }

    /// Each released column, in its place, whose values are not those of `state`.
    QStringList differences(const QString& path, const QString& name, const QString& state) const {
        const QDir expected(caseFolder(name) + u'/' + state);
        const QFileInfoList tables = expected.entryInfoList({"*.csv"});
        QVERIFY2(!tables.isEmpty(), qPrintable(expected.path()));
        QStringList found;
        for (const QFileInfo& table : tables) {
            const CsvSheet released(readAll(table.filePath()), table.fileName(), u',');
            const CsvSheet current(exported(path, table.baseName()), table.fileName(), u',');
            for (int index = 0; const QString& column : released.rows().front().cells) {
                const QStringList was = cellsOf(released, index);
                const QStringList is = cellsOf(current, index++);
                if (isProse(column) ? is.size() != was.size() || is.first() != column : is != was)
                    found << QString("%1 %2: %3 was %4")
                                 .arg(table.baseName(), state, is.join(u' '), was.join(u' '));
            }
        }
        const auto settingsIn = [](const QByteArray& json) {
            return QJsonDocument::fromJson(json)["settings"].toObject().toVariantMap();
        };
        const QVariantMap settings = settingsIn(exported(path, "rules"));
        const QVariantMap released = settingsIn(readAll(expected.filePath("rules.json")));
        QVERIFY(!released.isEmpty());
        for (const auto& [setting, value] : released.asKeyValueRange()) {
            if (settings[setting] != value)
                found << "rules " + state + u' ' + setting;
        }
        return found;
    }

    void addCases(int step = 1) const {
        QTest::addColumn<QString>("name");
        int index = 0;
        for (const QString& release : QDir(m_unpacked.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QString& name :
                 QDir(m_unpacked.filePath(release + "/cases")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                if (isSampled(index++, step) || !correctedTables(release + u'/' + name).isEmpty())
                    QTest::newRow(qPrintable(release + u'/' + name)) << release + u'/' + name;
            }
        }
    }

private slots:
    void initTestCase() {
        const QFileInfoList archives = QDir(sourcePath("tests/releases")).entryInfoList({"*.tar.gz"});
        QVERIFY(!archives.isEmpty());
        for (const QFileInfo& archive : archives)
            runIn(m_unpacked.path(), {"tar", "-xf", archive.filePath(), "--one-top-level"});
    }

    void itsFilesOpenResumeAndVerify_data() { addCases(); }

    void itsFilesOpenResumeAndVerify() {
        QFETCH(QString, name);
        const Scratch scratch;
        const QFileInfoList files = QDir(caseFolder(name)).entryInfoList({"*.ringside"});
        QVERIFY(files.size() >= 3);
        for (const QFileInfo& file : files) {
            const QString state = file.baseName();
            const QString path = scratch.write(file.fileName(), readAll(file.filePath()));
            QCOMPARE(differences(path, name, state).join(u'\n'), "");
            QCOMPARE(readAll(path), readAll(file.filePath()));
            const bool isPlayedAgain =
                state == u"half" || state == u"amended" || isSampled(m_openedFiles++, 11);
            if (state == u"unplayed" || state == u"half") {
                if (isPlayedAgain) {
                    finishTournament(path);
                    QCOMPARE(differences(path, name, "finished").join(u'\n'), "");
                }
            } else {
                if (isPlayedAgain)
                    cliOk({"verify", path});
                const TournamentFile upgraded(path, TournamentFile::Access::Write);
                QCOMPARE(differences(path, name, state).join(u'\n'), "");
            }
        }
    }

    void allThatWasDoneToItsFilesCanBeUndone_data() { addCases(); }

    void allThatWasDoneToItsFilesCanBeUndone() {
        QFETCH(QString, name);
        const Scratch scratch;
        const QString state = QFile::exists(caseFolder(name) + "/amended.ringside") ? "amended" : "finished";
        const QString path =
            scratch.write("t.ringside", readAll(caseFolder(name) + u'/' + state + ".ringside"));
        int undone = 0;
        for (; loadTournament(path).history().size() > 1; ++undone)
            undoLastAction(path);
        QVERIFY(loadTournament(path).results().empty());
        while (undone-- > 0)
            redoAction(path);
        QCOMPARE(differences(path, name, state).join(u'\n'), "");
    }

    // A sample, since itsFilesOpenResumeAndVerify() plays the second half of every case.
    void itsSeedsGiveTheSameOutcomes_data() { addCases(4); }

    void itsSeedsGiveTheSameOutcomes() {
        QFETCH(QString, name);
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const CliRun run =
            script(inputsOf(name), "set -e; file='" + path + "'\n" + readAll(caseFolder(name) + "/setup.sh") +
                                       "\"$cli\" resume \"$file\"");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const QStringList found = differences(path, name, "finished");
        QStringList tables = QStringList(found).replaceInStrings(QRegularExpression("(?s) .*"), {});
        tables.removeDuplicates();
        QVERIFY2(tables.join(u' ') == correctedTables(name),
                 qPrintable(tables.join(u' ') + u'\n' + found.join(u'\n')));
    }

    void itsGradebooksAreFilledAlike_data() {
        QTest::addColumn<QString>("system");
        for (const char* system : {"blackboard", "canvas", "gradescope", "moodle", "plain"})
            QTest::newRow(system) << system;
    }

    void itsGradebooksAreFilledAlike() {
        QFETCH(QString, system);
        const Scratch scratch;
        const QString name = "1/" + system;
        const CliRun run = cli({"export", caseFolder(name) + "/finished.ringside", "gradebook", "--into",
                                inputsOf(name) + u'/' + system + ".csv", "--column", "Lab", "-o",
                                scratch.filePath("filled.csv")});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(readAll(scratch.filePath("filled.csv")), readAll(caseFolder(name) + "/gradebook.csv"));
    }

private:
    Scratch m_unpacked;
    int m_openedFiles = 0;
};

RINGSIDE_TEST(ReleaseTest)

} // namespace ringside::test

#include "ReleaseTest.moc"
