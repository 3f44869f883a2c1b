#include "support/Registry.h"

#include "core/Translation.h"

#include <QMetaMethod>
#include <QTemporaryDir>

#include <map>

namespace ringside::test {
namespace {

std::map<QString, std::function<QObject*()>>& testClasses() {
    static std::map<QString, std::function<QObject*()>> classes;
    return classes;
}

} // namespace

bool registerTest(const char* className, std::function<QObject*()> create) {
    return testClasses().emplace(className, std::move(create)).second;
}

void isolateFromUser() {
    static const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.filePath(name).toUtf8());
    // ctest gives all classes one build cache, so that each sample bot is compiled once.
    if (qEnvironmentVariableIsSet("RINGSIDE_TEST_CACHE"))
        qputenv("XDG_CACHE_HOME", qgetenv("RINGSIDE_TEST_CACHE"));
    qputenv("LC_ALL", "C.UTF-8");
    // EveryScreenTest takes its screenshots on a real display.
    if (!qEnvironmentVariableIsSet("RINGSIDE_SCREENSHOTS"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("RINGSIDE_LANGUAGE");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
}

int runNamedTest(QStringList arguments) {
    const auto named = testClasses().find(arguments.value(1));
    if (named == testClasses().end()) {
        qWarning("Name a test class:");
        for (const auto& [name, create] : testClasses())
            qWarning("  %s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    useLanguage("en");
    const std::unique_ptr<QObject> test(named->second());
    return QTest::qExec(test.get(), arguments);
}

void callTestSlot(const QMetaObject& type, QObject* test, QMetaObject::Call call, int slot,
                  void** arguments) {
    const int checksBefore = checksSoFar();
    try {
        type.d.static_metacall(test, call, slot, arguments);
    } catch (const TestFailed&) {
        return;
    } catch (const std::exception& error) {
        QTest::qFail(QByteArray("Exception: ").append(error.what()).constData(), __FILE__, __LINE__);
        return;
    }
    const QByteArray name = type.method(type.methodOffset() + slot).name();
    const bool isTest = call == QMetaObject::InvokeMetaMethod && name == QTest::currentTestFunction() &&
                        !name.endsWith("TestCase");
    if (isTest && checksSoFar() == checksBefore)
        QTest::qFail("The test made no check", __FILE__, __LINE__);
}

} // namespace ringside::test
