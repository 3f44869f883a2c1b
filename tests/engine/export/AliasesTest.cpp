#include "export/Export.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QDir>
#include <QTest>

namespace ringside::test {

class AliasesTest : public QObject {
    Q_OBJECT

private slots:
    void nothingThatABotSaidIsExported_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QByteArray>("talker");
        QTest::addColumn<QByteArray>("other");
        QTest::newRow("an illegal answer")
            << "rps"
            << QByteArray("read a; echo ready; read a; echo Zanzibar >&2; echo Quorra Zanzibar; read a")
            << QByteArray("while read a b; do case $a in start) echo ready;; move) echo rock;; esac; done");
        QTest::newRow("under a referee")
            << "referee" << QByteArray("read a; echo Quorra Zanzibar") << QByteArray("read a; echo 1");
    }

    void nothingThatABotSaidIsExported() {
        QFETCH(QString, game);
        QFETCH(QByteArray, talker);
        QFETCH(QByteArray, other);
        const Scratch scratch;
        const QString path = scratch.filePath("t");
        scratch.write("class/Quorra/bot.sh", "#!/bin/sh\n" + talker + '\n');
        scratch.write("class/Wystan/bot.sh", "#!/bin/sh\n" + other + '\n');
        // It passes seat 0's answer on, and quotes it against seat 1.
        const QString referee = scratch.write(
            "referee",
            "#!/bin/sh\nread a; read a; printf '###Input 0\\ngo\\n###Output 0 1\\n'; read said\n"
            "printf '###Input 1\\n%s\\n###Error 1 lost to %s\\n###End 0 1\\n' \"$said\" \"$said\"\n");
        QStringList run{"run", path, scratch.filePath("class"), "--game", game, "--set", "admit=all"};
        if (game == u"referee")
            run << "--set" << "referee=" + referee << "--set" << "referee-protocol=relay";
        QCOMPARE(cli(run).status, 0);
        QCOMPARE(cli({"odds", path, "--runs", "2", "--samples", "2"}).status, 0);
        VERIFY_CONTAINS(cli({"log", path}).out, "Zanzibar");

        QString all = cli({"log", path, "--aliases"}).out;
        VERIFY_CONTAINS(all, "forfeits (illegal)");
        for (const Keyword& table : exportTables()) {
            const CliRun exported = cli({"export", path, table.key, "--aliases"});
            QCOMPARE(exported.status, 0);
            all += exported.out;
        }
        for (const QString kind : {"site", "feedback"})
            QCOMPARE(cli({"export", path, kind, "--aliases", "-o", scratch.filePath(kind)}).status, 0);
        for (const QFileInfo& page : QDir(scratch.filePath("site")).entryInfoList(QDir::Files))
            all += readAll(page.filePath());
        QVERIFY2(!all.contains("Wystan"), qPrintable(all));
        all += readAll(QDir(scratch.filePath("feedback")).entryInfoList({"wystan*"}).at(0).filePath());
        for (const char* name : {"Quorra", "Zanzibar"})
            QVERIFY2(!all.contains(name), qPrintable(all));
    }
};

RINGSIDE_TEST(AliasesTest)

} // namespace ringside::test

#include "AliasesTest.moc"
