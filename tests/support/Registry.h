#pragma once

#include <QObject>

#include <functional>

namespace ringside::test {

bool registerTest(const char* className, std::function<QObject*()> create);

/// Gives the process a home, settings and cache of its own. Call it before making the application.
void isolateFromUser();

/// Runs the test class named by the first argument, and passes the rest to Qt Test.
int runNamedTest(QStringList arguments);

} // namespace ringside::test

#define RINGSIDE_TEST(Class)                                                                                 \
    const bool is##Class##Registered = ringside::test::registerTest(#Class, [] { return new (Class); });
