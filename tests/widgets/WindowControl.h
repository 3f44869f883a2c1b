#pragma once

#include <QAbstractItemModel>
#include <QTest>
#include <QWidget>

class QTableView;
class QWizard;

namespace ringside {
class MainWindow;
}

namespace ringside::test {

/// Generous, since it is only ever reached by a test that fails.
constexpr int timeoutMs = 120'000;

/// Waits for an object of that type and name to exist below `parent`. Ends the test program if none comes.
template <typename Type>
Type& child(QObject& parent, const QString& name = {}) {
    if (!QTest::qWaitFor([&] { return parent.findChild<Type*>(name) != nullptr; }, timeoutMs))
        qFatal("There is no %s called \"%s\"", Type::staticMetaObject.className(), qPrintable(name));
    return *parent.findChild<Type*>(name);
}

/// Shows a window, and waits until it can take input.
void present(QWidget& window);
void click(QObject& parent, const QString& buttonName);
/// Clicks the toolbar button of the action with that name.
void clickAction(QWidget& window, const QString& actionName);
void retype(QObject& parent, const QString& fieldName, const QString& text);
/// Types a path into the file dialog that has opened, and accepts it.
void chooseInFileDialog(QObject& parent, const QString& path);
void clickRow(QTableView& view, int row);
void showTab(QWidget& window, const QString& titleStart);

/// Shows the window with a tournament in it, and has all its models tested.
void openIn(MainWindow& window, const QString& path);

/// Waits until the person is asked a question that holds `words`.
void awaitQuestion(MainWindow& window, const QString& words);
/// The same, and then clicks the choice with that key.
void answer(MainWindow& window, const QString& words, const QString& choice);

/// Waits until the wizard's page is complete, and goes on.
void advance(QWizard& wizard);
void pickFormat(QWizard& wizard, const QString& title);
/// Goes through the wizard from the start page, where "format" among the settings is a format's title, and
/// waits for the tournament to open.
void createThroughWizard(MainWindow& window, const QString& game, const QStringList& bots,
                         const QMap<QString, QString>& settings, const QString& path);

/// Puts a QAbstractItemModelTester on the model of every table below `parent`. Returns how many.
int testModelsOf(QWidget& parent);
/// A column's texts, found by its title.
QStringList columnOf(const QAbstractItemModel& model, const QString& title);

} // namespace ringside::test

#define WAIT_FOR(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, ringside::test::timeoutMs)
