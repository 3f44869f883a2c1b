#pragma once

#include "support/Checks.h"

#include <QAbstractItemModel>
#include <QWidget>

class QTableView;
class QWizard;

namespace ringside {
class MainWindow;
}

namespace ringside::test {

/// Waits for an object of that type and name to exist below `parent`.
template <typename Type>
Type& child(QObject& parent, const QString& name = {}) {
    if (!QTest::qWaitFor([&] { return parent.findChild<Type*>(name) != nullptr; }, timeoutMs))
        QFAIL(qPrintable(
            QString("There is no %1 called \"%2\"").arg(Type::staticMetaObject.className(), name)));
    return *parent.findChild<Type*>(name);
}

/// Shows a window, and waits until it can take input.
void present(QWidget& window);
void click(QObject& parent, const QString& buttonName);
/// Clicks the toolbar button of the action with that name.
void clickAction(QWidget& window, const QString& actionName);
void retype(QObject& parent, const QString& fieldName, const QString& text);
/// Picks the item of a drop-down list that has this text, or this data.
void selectItem(QObject& parent, const QString& listName, const QString& item);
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
/// A column's texts, found by its title. The test fails if there is no such column.
QStringList columnOf(const QAbstractItemModel& model, const QString& title);
/// Waits until the model is filled, and that column has these texts.
void waitForColumn(const QAbstractItemModel& model, const QString& title, const QStringList& texts);

} // namespace ringside::test
