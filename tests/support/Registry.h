#pragma once

#include "support/Checks.h"

#include <functional>

namespace ringside::test {

bool registerTest(const char* className, std::function<QObject*()> create);

/// Gives the process a home, settings and cache of its own. Call it before making the application.
void isolateFromUser();

/// Runs the test class named by the first argument, and passes the rest to Qt Test.
int runNamedTest(QStringList arguments);

/// Calls a test's slot as moc's code does. A test fails if it throws, or if it makes no check.
void callTestSlot(const QMetaObject& type, QObject* test, QMetaObject::Call call, int slot, void** arguments);

/// Sends Qt Test's calls through callTestSlot. Before Qt 6.8, any exception ends the whole test program.
template <typename Test>
class CatchingTest : public Test {
public:
    const QMetaObject* metaObject() const override {
        static const QMetaObject redirected = [] {
            QMetaObject copy = Test::staticMetaObject;
            copy.d.static_metacall = [](QObject* test, QMetaObject::Call call, int slot, void** arguments) {
                callTestSlot(Test::staticMetaObject, test, call, slot, arguments);
            };
            return copy;
        }();
        return &redirected;
    }
};

} // namespace ringside::test

#define RINGSIDE_TEST(Class)                                                                                 \
    const bool is##Class##Registered =                                                                       \
        ringside::test::registerTest(#Class, [] { return new ringside::test::CatchingTest<Class>; });
