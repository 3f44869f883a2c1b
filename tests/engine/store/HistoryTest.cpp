#include "export/HistoryTable.h"
#include "store/Database.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static QStringList historyOf(const QString& path, const QString& key) {
        const Tournament tournament = loadTournament(path);
        return column(*historyReport(tournament), key);
    }

    static QString gradedClass(const Scratch& scratch) {
        for (const QByteArray name : {"ann", "bob", "cal"})
            scratch.write("class/" + name + "/player_" + name + ".c",
                          labSource(name, name == "ann" ? "Rock" : "Paper"));
        QString path = scratch.filePath("t");
        cliOk({"run", path, scratch.filePath("class"), "--no-play", "--format", "round-robin"});
        cliOk({"reject", path, "cal"});
        cliOk({"rubric", path, "--set", "grade-passed=7"});
        cliOk({"resume", path});
        cliOk({"regrade", path, "cal", "--grade", "6", "--reason", "appeal"});
        return path;
    }

private slots:
    void aClassHasItsActionsInOrder() {
        const Scratch scratch;
        const QString path = gradedClass(scratch);
        QCOMPARE(historyOf(path, "action").join(u' '), "enter decide set play regrade");
        QCOMPARE(historyOf(path, "subject").join(u'|'), "class|cal|||cal");
        QCOMPARE(historyOf(path, "detail").join(u'|'),
                 "|cal: Rejected|grade-passed=7 (was 8)|Match numbers 1 to 1, including any byes|appeal");
        QCOMPARE(historyOf(path, "user").last(), script({}, "id -un").out.trimmed());
        QVERIFY(QDateTime::fromString(historyOf(path, "time").last(), Qt::ISODate).isValid());
        const QString hidden = cliOk({"export", path, "history", "--aliases"});
        VERIFY_CONTAINS(hidden, "regrade");
        QVERIFY2(!hidden.contains("cal") && !hidden.contains("appeal"), qPrintable(hidden));
    }

    void rulingsAndRegradesFollowFromIt() {
        const Scratch scratch;
        const QString path = gradedClass(scratch);
        QCOMPARE(loadTournament(path).rules().settings.text("grade-passed"), "7");
        QCOMPARE(loadTournament(path).entrants().back().ruling, Ruling::Rejected);
        for (const QString table : {"results", "rulings", "regrades"})
            Database(path, path).run("DELETE FROM " + table);
        const Tournament without = loadTournament(path);

        QCOMPARE(without.entrants().back().ruling, Ruling::None);
        QVERIFY(without.regrades().empty());
    }

    void anEffectWithoutItsActionIsDamage() {
        const Scratch scratch;
        const QString path = gradedClass(scratch);
        Database(path, path).run("DELETE FROM history WHERE kind = 'regrade'");
        VERIFY_CONTAINS(messageOf([&] { loadTournament(path); }), "history is damaged");
    }

    void aLadderHasItsRoundsBetweenItsChanges() {
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        cliOk(
            {"run", path, "builtin:rock", "builtin:paper", "--format", "ladder", "--set", "ladder-rounds=1"});
        cliOk({"add", path, "builtin:scissors"});
        cliOk({"withdraw", path, "rock"});
        cliOk({"resume", path, "--rounds", "2"});
        QCOMPARE(historyOf(path, "action").join(u' '), "enter play enter withdraw rounds play");
        QCOMPARE(historyOf(path, "detail").mid(2, 2).join(u' '),
                 "scissors joins at the bottom. rock has withdrawn.");
    }
};

RINGSIDE_TEST(HistoryTest)

} // namespace ringside::test

#include "HistoryTest.moc"
