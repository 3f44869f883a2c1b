#include "widgets/WindowControl.h"

#include "document/Document.h"
#include "window/MainWindow.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>
#include <QWizard>

namespace ringside::test {

void present(QWidget& window) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void click(QObject& parent, const QString& buttonName) {
    auto& button = child<QAbstractButton>(parent, buttonName);
    WAIT_FOR(button.isVisible() && button.isEnabled());
    QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
}

void clickAction(QWidget& window, const QString& actionName) {
    const auto& action = child<QAction>(window, actionName);
    WAIT_FOR(action.isEnabled());
    for (QToolButton* button : window.findChildren<QToolButton*>()) {
        if (button->defaultAction() == &action) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("No button for " + actionName));
}

void retype(QObject& parent, const QString& fieldName, const QString& text) {
    auto& field = child<QLineEdit>(parent, fieldName);
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
    QCOMPARE(field.text(), text);
}

void selectItem(QObject& parent, const QString& listName, const QString& item) {
    auto& list = child<QComboBox>(parent, listName);
    const int index = std::max(list.findText(item), list.findData(item));
    QVERIFY2(index >= 0, qPrintable(listName + " has no " + item));
    list.setCurrentIndex(index);
}

void chooseInFileDialog(QObject& parent, const QString& path) {
    const QPointer<QFileDialog> dialog = &child<QFileDialog>(parent);
    child<QLineEdit>(*dialog, "fileNameEdit").setText(path);
    static_cast<QDialog*>(dialog)->accept();
    WAIT_FOR(!dialog);
}

void clickRow(QTableView& view, int row) {
    const QModelIndex index = view.model()->index(row, 0);
    QVERIFY(index.isValid());
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void showTab(QWidget& window, const QString& titleStart) {
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(titleStart)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                return;
            }
        }
    }
    QFAIL(qPrintable("No tab " + titleStart));
}

void openIn(MainWindow& window, const QString& path) {
    present(window);
    window.openPaths({path});
    WAIT_FOR(window.document());
    QVERIFY(testModelsOf(window) >= 4);
}

void awaitQuestion(MainWindow& window, const QString& words) {
    const auto isAsked = [&] {
        const std::optional<Prompt>& prompt = window.document()->person().prompt();
        return prompt && prompt->situation.contains(words) &&
               child<QLabel>(window, "question").text().contains(prompt->situation);
    };
    WAIT_FOR(isAsked());
}

void answer(MainWindow& window, const QString& words, const QString& choice) {
    awaitQuestion(window, words);
    click(window, "choice-" + choice);
}

void advance(QWizard& wizard) {
    QAbstractButton* button =
        wizard.button(wizard.currentPage()->isFinalPage() ? QWizard::FinishButton : QWizard::NextButton);
    WAIT_FOR(button->isEnabled());
    QTest::mouseClick(button, Qt::LeftButton);
}

void pickFormat(QWizard& wizard, const QString& title) {
    auto& formats = child<QComboBox>(wizard, "format");
    QTest::keyClick(&formats, Qt::Key_Home);
    for (int step = 0; step < formats.count() && formats.currentText() != title; ++step)
        QTest::keyClick(&formats, Qt::Key_Down);
    QCOMPARE(formats.currentText(), title);
}

void createThroughWizard(MainWindow& window, const QString& game, const QStringList& bots,
                         const QMap<QString, QString>& settings, const QString& path) {
    click(window, "startNew");
    auto& wizard = child<QWizard>(window);
    QCOMPARE(testModelsOf(wizard), 2);
    click(wizard, game);
    advance(wizard);
    for (const QString& bot : bots) {
        retype(wizard, "botPath", bot);
        QTest::keyClick(&child<QLineEdit>(wizard, "botPath"), Qt::Key_Return);
    }
    advance(wizard);
    for (const auto& [name, value] : settings.asKeyValueRange()) {
        if (name == u"format")
            pickFormat(wizard, value);
        else
            retype(wizard, name, value);
    }
    advance(wizard);
    retype(wizard, "seed", "1");
    retype(wizard, "filePath", path);
    advance(wizard);
    WAIT_FOR(window.document() && !window.findChild<QWizard*>());
    // With no window manager, nothing else gives the keyboard back.
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

int testModelsOf(QWidget& parent) {
    const QList<QTableView*> views = parent.findChildren<QTableView*>();
    for (QTableView* view : views)
        new QAbstractItemModelTester(view->model(), QAbstractItemModelTester::FailureReportingMode::QtTest,
                                     view);
    return static_cast<int>(views.size());
}

QStringList columnOf(const QAbstractItemModel& model, const QString& title) {
    QStringList titles;
    for (int column = 0; column < model.columnCount(); ++column)
        titles << model.headerData(column, Qt::Horizontal).toString();
    QVERIFY2(titles.count(title) == 1, qPrintable(title + " among " + titles.join(", ")));
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, static_cast<int>(titles.indexOf(title))).data().toString();
    return texts;
}

void waitForColumn(const QAbstractItemModel& model, const QString& title, const QStringList& texts) {
    std::ignore =
        QTest::qWaitFor([&] { return model.rowCount() > 0 && columnOf(model, title) == texts; }, timeoutMs);
    QCOMPARE(columnOf(model, title), texts);
}

} // namespace ringside::test
