#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QCoreApplication>

namespace ringside::test {

/// Only HarnessTest runs it.
class FailingOnPurpose : public QObject {
    Q_OBJECT

private slots:
    void failsInAHelper() {
        const auto helper = [] { QCOMPARE(1, 2); };
        helper();
        qInfo("went on");
    }

    void throws() { readAll("/absent"); }
    void checksNothing() {}
    void looksForAnEmptyText() { VERIFY_CONTAINS("text", ""); }
    void passes() { QCOMPARE(QTest::currentTestFunction(), "passes"); }
};

class HarnessTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureEndsItsOwnTestAndNoOther() {
        const CliRun run =
            script("/", "exec \"" + QCoreApplication::applicationFilePath() + "\" FailingOnPurpose");
        for (const char* failure : {"failsInAHelper.. Compared values", "throws.. .*/absent",
                                    "checksNothing.. .*no check", "looksForAnEmptyText"})
            VERIFY_CONTAINS(run.out, QRegularExpression(QString("FAIL!.*::") + failure));
        QVERIFY2(!run.out.contains("went on"), qPrintable(run.out));
        VERIFY_CONTAINS(run.out, QRegularExpression("PASS.*::passes"));
        QCOMPARE(run.status, 4);
    }
};

RINGSIDE_TEST(FailingOnPurpose)
RINGSIDE_TEST(HarnessTest)

} // namespace ringside::test

#include "HarnessTest.moc"
