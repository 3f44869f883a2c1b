#include "actions/OpenTournament.h"
#include "course/CsvSheet.h"
#include "store/TournamentFile.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDirIterator>
#include <QTest>

namespace ringside::test {

class CorrectionsTest : public QObject {
    Q_OBJECT

    /// Rock, paper, scissors and rock again, as ann, bob, cal and dee.
    void start(const QStringList& options) {
        m_scratch = std::make_unique<Scratch>();
        m_path = m_scratch->filePath("t.ringside");
        for (const auto& [name, move] : std::map<QByteArray, QByteArray>{
                 {"ann", "Rock"}, {"bob", "Paper"}, {"cal", "Scissors"}, {"dee", "Rock"}})
            handIn("class", name, move);
        cliOk(QStringList{"run", m_path, m_scratch->filePath("class"), "--seed", "1", "--set", "rounds=5"} +
              options);
    }

    QString handIn(const QString& folder, const QByteArray& name, const QByteArray& move) const {
        return m_scratch->write(folder + u'/' + name + "/player_" + name + ".c", labSource(name, move));
    }

    QString run(const QString& command, const QStringList& arguments = {}) const {
        return cliOk(QStringList{command, m_path} + arguments).trimmed();
    }

    QString refusal(const QString& command, const QStringList& arguments = {}) const {
        const QByteArray before = run("export", {"history"}).toUtf8();
        const CliRun refused = cli(QStringList{command, m_path} + arguments);
        QVERIFY2(refused.status != 0, qPrintable(refused.out));
        QCOMPARE(run("export", {"history"}).toUtf8(), before);
        return refused.err;
    }

    /// "ann:8 bob:10"
    QString cells(const QString& table, const QStringList& columns) const {
        const CsvSheet sheet(run("export", {table}).toUtf8(), table, u',');
        QStringList rows;
        for (const CsvSheet::Row& row : std::span(sheet.rows()).subspan(1)) {
            QStringList own;
            for (const QString& column : columns)
                own << row.cells.at(sheet.rows().front().cells.indexOf(column));
            rows << own.join(u':');
        }
        return rows.join(u' ');
    }

    qsizetype movesIn(int match) const {
        return cells("moves", {"match"}).split(u' ').count(QString::number(match));
    }
    QString grades() const { return cells("grades", {"student", "grade"}); }
    void verify() const { VERIFY_CONTAINS(run("verify"), "All results match"); }

    std::unique_ptr<Scratch> m_scratch;
    QString m_path;

private slots:
    void aLateStudentInARoundRobinPlaysOnlyTheirOwnMatches() {
        start({"--format", "round-robin"});
        const std::vector<MatchRecord> before = recordsIn(m_path);
        QCOMPARE(run("add", {handIn("late", "eve", "Paper"), "--student", "e5", "--name", "Eve"}),
                 "eve joins. The ID e5 is new to this tournament. If it is mistyped, undo this.");
        run("resume");
        std::vector<MatchRecord> after = recordsIn(m_path);
        QCOMPARE(after.size(), 10U);
        after.resize(6);
        QCOMPARE(after, before);
        QCOMPARE(cells("standings", {"name", "points"}), "bob:2.5 eve:2.5 cal:2 ann:1.5 dee:1.5");
        verify();
    }

    void aLaterDownloadAddsAndUpdatesAndNeverDoubles() {
        start({"builtin:rock", "--format", "baselines", "--set", "repeats=4", "--set",
               "grade-baselines=rock:75=2"});
        QCOMPARE(grades(), "ann:8 bob:10 cal:8 dee:8");
        for (const auto& [name, move] : std::map<QByteArray, QByteArray>{
                 {"ann", "Paper"}, {"bob", "Paper"}, {"cal", "Oops"}, {"dee", "Rock"}, {"eve", "Paper"}})
            handIn("again", name, move);
        VERIFY_CONTAINS(run("add", {m_scratch->filePath("again")}),
                        QRegularExpression("ann has a new version.*\nbob is unchanged.\nThe upload of cal is "
                                           "rejected.*\ndee is unchanged.\neve joins."));
        run("resume");
        QCOMPARE(grades(), "ann:10 bob:10 cal:8 dee:8 eve:10");
        QCOMPARE(run("add", {m_scratch->filePath("again")}).count("unchanged"), 4);
        VERIFY_CONTAINS(cells("versions", {"name", "version", "outcome", "played"}),
                        "cal:1:accepted:4 cal:2:rejected:0");
        VERIFY_CONTAINS(cells("versions", {"name", "version", "outcome", "played"}),
                        "ann:1:earlier:4 ann:2:accepted:4");
        verify();
    }

    void aBlackboardDownloadIsKnownAgainByItsIds() {
        m_scratch = std::make_unique<Scratch>();
        m_path = m_scratch->filePath("t.ringside");
        const QString download = m_scratch->write("download.zip", blackboardClass());
        run("run", {download, "--set", "deadline=2016-03-18"});
        const QString before = grades();
        const QString report = run("add", {m_scratch->write("elsewhere/second.zip", blackboardClass())});
        QCOMPARE(report.count("unchanged"), report.count(u'\n') + 1);
        QCOMPARE(grades(), before);
    }

    void afterABracketALatecomerIsGradedOnAllButTheBracket() {
        start({"builtin:rock", "--format", "baselines,single-elimination", "--set", "repeats=4", "--set",
               "grade-baselines=rock:75=2", "--set", "grade-ranks=4=1"});
        const QString standings = run("export", {"standings"});
        VERIFY_CONTAINS(run("add", {handIn("late", "eve", "Paper"), "--student", "eve"}),
                        "too late for a place");
        QCOMPARE(grades(), "ann:9 bob:11 cal:9 dee:9 eve:8");
        VERIFY_CONTAINS(cells("grades", {"reason"}), "It has not played rock. Not final");
        run("resume");
        QCOMPARE(grades(), "ann:9 bob:11 cal:9 dee:9 eve:10");
        VERIFY_CONTAINS(run("replace", {"ann", handIn("mended", "ann", "Paper")}),
                        "place in the bracket and the standings stands");
        run("resume");
        VERIFY_CONTAINS(grades(), "ann:11");
        QCOMPARE(run("export", {"standings"}), standings);
        verify();
    }

    void aRegradeAgainstBaselinesPlaysThemAndSurvivesAReplay() {
        start({"builtin:rock", "--format", "baselines", "--set", "repeats=4", "--set",
               "grade-baselines=rock:75=2"});
        VERIFY_CONTAINS(run("regrade", {"cal", handIn("fix", "cal", "Paper"), "--reason", "wrong file"}),
                        "changes from 8 to 10");
        VERIFY_CONTAINS(run("regrade", {"bob", handIn("fix", "bob", "Rock"), "--reason", "asked"}),
                        "keeps the grade 10");
        run("regrade", {"dee", "--grade", "3", "--reason", "copied"});
        VERIFY_CONTAINS(refusal("set", {"--set", "rounds=7"}),
                        "Changing rounds (Rounds per match) would void the 24 matches played. To play them "
                        "again under the new "
                        "rules, add --replay.");
        run("set", {"--set", "rounds=7", "--replay"});
        QCOMPARE(grades(), "ann:8 bob:10 cal:10 dee:3");
        QCOMPARE(movesIn(1), 14);
        verify();
        run("undo");
        QCOMPARE(loadTournament(m_path).rules().settings.text("rounds"), "5");
        QCOMPARE(recordsIn(m_path).size(), 24U);

        run("export", {"sources", "-o", m_scratch->filePath("graded")});
        QCOMPARE(readAll(m_scratch->filePath("graded/cal/player_cal.c")), labSource("cal", "Paper"));
        QCOMPARE(readAll(m_scratch->filePath("graded/bob/player_bob.c")), labSource("bob", "Paper"));
        VERIFY_CONTAINS(run("add", {handIn("late", "dee", "Paper"), "--student", "DEE"}),
                        "set by hand still applies");
        for (const QString student : {"cal", "dee"})
            run("disqualify", {student, "--reason", "copied"});
        QCOMPARE(grades(), "ann:8 bob:10 cal: dee:");
        run("regrade", {"cal", "--grade", "1", "--reason", "hearing"});
        QCOMPARE(grades(), "ann:8 bob:10 cal:1 dee:");
    }

    void aChangeThatLeavesTheResultsNeedsNoReplay() {
        start({"--format", "round-robin"});
        VERIFY_CONTAINS(run("set", {"--set", "repeats=2"}), "still count");
        run("resume");
        QCOMPARE(recordsIn(m_path).size(), 12U);
        VERIFY_CONTAINS(refusal("set", {"--set", "repeats=1"}), "would void");
        VERIFY_CONTAINS(refusal("set", {"--seed", "2"}), "would void");
        verify();
    }

    void beforePlayAnythingChanges() {
        start({"--no-play"});
        m_scratch->write("class/bob/other.c", labSource("other", "Rock"));
        run("set", {"--format", "swiss", "--set", "rounds=9", "--seed", "3"});
        VERIFY_CONTAINS(run("set"), "format=swiss\nseed=3");
        run("set", {"--set", "entry=player_[abc]*"});
        QCOMPARE(cells("entrants", {"status"}), "ok ok ok rejected");
        VERIFY_CONTAINS(refusal("set", {"--set", "entry=nothing"}), "at least 2 bots");
        run("set", {"--set", "entry="});
        run("guest", {"dee"});
        run("add", {"--student", "zed"});
        QCOMPARE(grades(), "ann:8 bob:8 cal:8 zed:");
        run("rubric", {"--set", "missing-grade=0"});
        run("resume");
        QCOMPARE(grades(), "ann:8 bob:8 cal:8 zed:0");
        run("add", {handIn("late", "zed", "Oops"), "--student", "zed"});
        QCOMPARE(grades(), "ann:8 bob:8 cal:8 zed:5");
    }

    void oneFileIsReplacedAndTheOriginalIsKept() {
        start({"--no-play"});
        m_scratch->write("two/eve/move.h", "#define MOVE Oops\n");
        m_scratch->write("two/eve/player_eve.c", "#include \"move.h\"\n" + labSource("eve", "MOVE"));
        VERIFY_CONTAINS(run("add", {m_scratch->filePath("two/eve"), "--student", "eve"}), "rejected");
        run("replace", {"eve", m_scratch->write("mended.h", "#define MOVE Paper\n"), "--file", "move.h"});
        VERIFY_CONTAINS(grades(), "eve:8");
        run("export", {"sources", "-o", m_scratch->filePath("now")});
        QCOMPARE(QDir(m_scratch->filePath("now")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).join(u' '),
                 "ann bob cal dee eve");
        QCOMPARE(readAll(m_scratch->filePath("now/eve/move.h")), "#define MOVE Paper\n");
        run("export", {"sources", "--all-versions", "-o", m_scratch->filePath("all")});
        QCOMPARE(readAll(m_scratch->filePath("all/eve/1/move.h")), "#define MOVE Oops\n");
        VERIFY_CONTAINS(refusal("export", {"sources", "-o", m_scratch->filePath("now")}), "is not empty");
    }

    void aDisqualifiedBotsResultsCountForNobody() {
        start({"--format", "round-robin"});
        VERIFY_CONTAINS(refusal("disqualify", {"bob"}), "Enter a reason");
        VERIFY_CONTAINS(run("disqualify", {"bob", "--reason", "copied"}), "count for nobody");
        QCOMPARE(cells("standings", {"name", "played", "points", "note"}),
                 "ann:2:1.5: dee:2:1.5: cal:2:0: bob:0::disqualified");
        QCOMPARE(grades(), "ann:8 bob: cal:8 dee:8");
        QCOMPARE(cells("matches", {"counts"}).count("no"), 6);
        for (const QString table : {"grades", "history", "versions"})
            QVERIFY(!run("export", {table, "--aliases"}).contains(QRegularExpression("copied|bob")));
    }

    void inABracketItsResultsStandAndItForfeitsTheRest() {
        start({"--format", "single-elimination"});
        const Tournament whole = loadTournament(m_path);
        const QString champion = whole.nameOf(whole.schedule()->standings().front().entrant);
        TournamentFile(m_path, TournamentFile::Access::Write)
            .addAction({ActionKind::ChangeRules}, {.lastKeptMatch = 2});
        VERIFY_CONTAINS(run("disqualify", {champion, "--reason", "copied"}), "they stand");
        run("resume");
        QVERIFY(cells("standings", {"name"}).endsWith(champion));
        VERIFY_CONTAINS(run("log", {"3"}), "was disqualified");
        verify();
    }

    void namesChangeEverywhereAndNoMatchDoes() {
        start({"--format", "round-robin"});
        run("rename", {"bob", "=Robert", "--reason", "asked"});
        VERIFY_CONTAINS(refusal("rename", {"ann", "cal"}), "already a bot");
        for (const QString table : {"standings", "matches", "grades", "pairs", "moves", "versions"})
            VERIFY_CONTAINS(run("export", {table}), "'=Robert");
        VERIFY_CONTAINS(cells("history", {"action", "reason"}), "rename:asked");
        verify();
        QCOMPARE(run("undo"), "Undone: Renamed a bot: bob.");
        VERIFY_CONTAINS(cells("history", {"action", "undone_at"}), "rename:2");
    }

    void aLaddersRulesChangeFromItsNextRoundAndRoundsAreCancelled() {
        start({"--format", "ladder", "--set", "deals=2"});
        QCOMPARE(run("set", {"--set", "rounds=8"}), "The new rules apply from round 2.");
        VERIFY_CONTAINS(refusal("set", {"--seed", "4", "--replay"}), "once a ladder has started");
        run("resume", {"--rounds", "1"});
        QCOMPARE(movesIn(1), 10);
        QCOMPARE(movesIn(8), 16);
        verify();
        const QString standings = run("export", {"standings"});
        run("resume", {"--rounds", "100", "--no-play"});
        VERIFY_CONTAINS(cli({"resume", m_path, "--rounds", "1", "--no-play"}).err,
                        "rounds 3 to 103 will be played");
        QCOMPARE(run("cancel"), "101 rounds cancelled.");
        run("resume", {"--rounds", "1"});
        TournamentFile(m_path, TournamentFile::Access::Write)
            .addAction({ActionKind::ChangeRules}, {.lastKeptMatch = 9});
        VERIFY_CONTAINS(refusal("withdraw", {"ann"}), "or cancel it");
        VERIFY_CONTAINS(run("cancel"), "played in round 3 no longer counts");
        QCOMPARE(run("export", {"standings"}), standings);
        VERIFY_CONTAINS(refusal("cancel"), "no rounds to cancel");
    }

    void aMistypedIdIsOfferedNobodyElses() {
        start({"--no-play"});
        run("add", {"--student", "s1234567", "--name", "Kim Park"});
        const QString message = refusal("regrade", {"s1234568", "--grade", "9", "--reason", "x"});
        QVERIFY2(!message.contains("s1234567") && !message.contains("Kim"), qPrintable(message));
        QVERIFY(!refusal("regrade", {"anm", "--grade", "9", "--reason", "x"}).contains("\"ann\""));
    }

    void aCopyHasTheHistoryAndReplacesNothing() {
        start({});
        run("undo");
        saveCopy(m_path, m_scratch->filePath("copy"));
        VERIFY_CONTAINS(messageOf([&] { saveCopy(m_path, m_scratch->filePath("copy")); }), "already exists");
        VERIFY_CONTAINS(cliOk({"redo", m_scratch->filePath("copy")}), "Redone");
        QVERIFY(loadTournament(m_path).results().empty());
    }
};

RINGSIDE_TEST(CorrectionsTest)

} // namespace ringside::test

#include "CorrectionsTest.moc"
