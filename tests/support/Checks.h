#pragma once

#include <QRegularExpression>
#include <QTest>

// Qt's checks only return, so one that fails in a helper would let the test go on. These take their place,
// and throw. RINGSIDE_TEST catches that, and goes on to the next test.

namespace ringside::test {

/// Ends a test whose failure Qt Test has reported already.
struct TestFailed {};

/// Counts a check, and throws TestFailed unless it has passed.
void require(bool hasPassed);
int checksSoFar();

/// An empty part would be found in any text, so it is found in none.
bool containsPart(const QString& text, const QString& part);
bool containsPart(const QString& text, const QRegularExpression& part);

/// Generous, since it is only ever reached by a test that fails.
constexpr int timeoutMs = 120'000;

} // namespace ringside::test

#undef QCOMPARE
#undef QFAIL
#undef QTEST
#undef QVERIFY
#undef QVERIFY2
// The tests do without these, which would still return.
#undef QCOMPARE_OP_IMPL
#undef QSKIP
#undef QVERIFY_THROWS_EXCEPTION
#undef QVERIFY_THROWS_NO_EXCEPTION

#define QCOMPARE(actual, expected)                                                                           \
    ringside::test::require(QTest::qCompare(actual, expected, #actual, #expected, __FILE__, __LINE__))
#define QFAIL(message) (QTest::qFail(message, __FILE__, __LINE__), throw ringside::test::TestFailed())
#define QTEST(actual, column)                                                                                \
    ringside::test::require(QTest::qTest(actual, column, #actual, #column, __FILE__, __LINE__))
#define QVERIFY(statement) QVERIFY2(statement, "")
#define QVERIFY2(statement, description)                                                                     \
    do {                                                                                                     \
        const bool isTrue = static_cast<bool>(statement);                                                    \
        ringside::test::require(QTest::qVerify(isTrue, #statement, description, __FILE__, __LINE__));        \
    } while (false)

/// `part` is a text or a QRegularExpression.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString actualText = QString() + (text);                                                       \
        QVERIFY2(ringside::test::containsPart(actualText, part), qPrintable(actualText));                    \
    } while (false)

/// Handles events until the condition holds.
#define WAIT_FOR(condition)                                                                                  \
    ringside::test::require(QTest::qVerify(                                                                  \
        QTest::qWaitFor([&] { return static_cast<bool>(condition); }, ringside::test::timeoutMs),            \
        #condition, "timed out", __FILE__, __LINE__))
