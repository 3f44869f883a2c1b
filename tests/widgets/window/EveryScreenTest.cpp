#include "core/Translation.h"
#include "document/Document.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/replay/ReplayBar.h"
#include "widgets/WindowControl.h"
#include "window/Application.h"
#include "window/presentation/Presentation.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

/// Is asked before the real translator, and notes Ringside's texts that the real one lacks. English needs
/// only its plurals.
class MissingTexts : public QTranslator {
public:
    explicit MissingTexts(const QString& language) : m_needsAll(language != u"en") {
        if (!m_real.load(":/translations/ringside_" + language))
            m_missing << language;
    }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const std::lock_guard lock(m_mutex);
        if (!QByteArray(context).startsWith("ringside") || *text == 0 || (!m_needsAll && count < 0))
            return {};
        m_wasAsked = true;
        if (m_real.translate(context, text, comment, count).isEmpty())
            m_missing << QString(context) + ": " + text;
        return {};
    }

    QString list() const {
        const std::lock_guard lock(m_mutex);
        return m_wasAsked ? m_missing.values().join(u'\n') : "No text was looked up";
    }

private:
    bool m_needsAll;
    QTranslator m_real;
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_missing;
    mutable bool m_wasAsked = false;
};

/// Visits every screen in each language. With RINGSIDE_SCREENSHOTS=FOLDER it saves them there.
class EveryScreenTest : public QObject {
    Q_OBJECT

    static bool isCutOff(const QWidget& widget) {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label && label->wordWrap())
            return label->heightForWidth(label->width()) > label->height();
        const bool showsText = label || qobject_cast<const QAbstractButton*>(&widget);
        if (widget.objectName() == u"qt_toolbar_ext_button")
            return true;
        return showsText && !widget.inherits("QLineEditIconButton") &&
               !widget.objectName().startsWith("qt_dockwidget") && !widget.inherits("QCommandLinkButton") &&
               widget.sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
               widget.width() < widget.minimumSizeHint().width();
    }

    static bool lacksName(QWidget& widget) {
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
        const bool isPartOfAnother = widget.focusProxy() || widget.objectName().startsWith("qt_") ||
                                     widget.inherits("QTabBar") || qobject_cast<QScrollArea*>(&widget);
        return (widget.focusPolicy() & Qt::TabFocus) != 0 && !isPartOfAnother &&
               widget.accessibleName().isEmpty() && accessible &&
               accessible->text(QAccessible::Name).isEmpty();
    }

    void checkScreen(QWidget& window, const QString& screen) {
        const QString folder = qEnvironmentVariable("RINGSIDE_SCREENSHOTS");
        QTest::qWait(folder.isEmpty() ? 10 : 500);
        // A text that has only just come has still to pass up through the layouts.
        for (int depth = 0; depth < 10; ++depth)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (!folder.isEmpty())
            window.grab().save(QString("%1/%2-%3-%4.png")
                                   .arg(folder, QTest::currentDataTag())
                                   .arg(++m_screens, 2, 10, QChar(u'0'))
                                   .arg(screen));
        if (window.minimumSizeHint().width() > 1280 || window.minimumSizeHint().height() > 690)
            m_problems << screen + " does not fit";
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const QString name = QString("%1: %2 %3 %4")
                                     .arg(screen, widget->metaObject()->className(), widget->objectName(),
                                          widget->property("text").toString());
            if (widget->isVisible() && widget->window() == &window && isCutOff(*widget))
                m_problems << name + " is cut off";
            if (widget->isVisible() && widget->window() == &window && lacksName(*widget))
                m_problems << name + " has no accessible name";
        }
    }

    void checkDialog(MainWindow& window, const QString& action) {
        WAIT_FOR(child<QAction>(window, action).isEnabled());
        child<QAction>(window, action).trigger();
        auto& dialog = child<QDialog>(window);
        checkScreen(dialog, action);
        dialog.reject();
        WAIT_FOR(!window.findChild<QDialog*>());
    }

    void checkTabs(MainWindow& window, QTabWidget& tabs, const QString& screen) {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (!tabs.isTabVisible(tab))
                continue;
            tabs.setCurrentIndex(tab);
            if (auto* inner = qobject_cast<QTabWidget*>(tabs.currentWidget()))
                checkTabs(window, *inner, screen + "-analysis");
            else
                checkScreen(window, screen);
        }
    }

    static void openFile(MainWindow& window, const QString& path) {
        window.openPaths({path});
        WAIT_FOR(window.document() && window.document()->path() == path);
    }

    void checkWizard(MainWindow& window) {
        window.openPaths({m_scratch.filePath("class.zip")});
        auto& wizard = child<QWizard>(window);
        click(wizard, "referee");
        checkScreen(wizard, "wizard-game");
        advance(wizard);
        checkScreen(wizard, "wizard-referee");
        wizard.back();
        click(wizard, "othello");
        advance(wizard);
        WAIT_FOR(child<ReplayBar>(wizard).isEnabled());
        checkScreen(wizard, "wizard-python");
        wizard.back();
        click(wizard, "rps");
        for (const QString page : {"entrants", "rules", "summary"}) {
            advance(wizard);
            WAIT_FOR(wizard.currentPage()->isComplete());
            checkScreen(wizard, "wizard-" + page);
        }
        wizard.reject();
        WAIT_FOR(!window.findChild<QDialog*>());
    }

    void checkClass(MainWindow& window) {
        openFile(window, m_scratch.filePath("class.ringside"));
        checkScreen(window, "bracket");
        // The first student's, after the built-ins.
        window.document()->selection().select({8, 1});
        WAIT_FOR(window.document()->selection().record());
        checkTabs(window, child<QTabWidget>(*window.centralWidget()), "class");
        for (const QString action : {"export", "verify", "machine", "newBot", "newGame", "environment",
                                     "practise-rps", "rubric", "regrade", "fillGradebook", "manual"})
            checkDialog(window, action);
        Presentation presentation(*window.document(), &window);
        presentation.setAttribute(Qt::WA_DeleteOnClose, false);
        present(presentation);
        QTest::keyClick(&presentation, Qt::Key_Space);
        checkScreen(presentation, "presentation");
    }

    Scratch m_scratch;
    QStringList m_others;
    QStringList m_problems;
    int m_screens = 0;

private slots:
    void initTestCase() {
        const auto play = [this](const QString& name, const QStringList& options) {
            const QString path = m_scratch.filePath(name + ".ringside");
            QCOMPARE(cli(QStringList{"run", path, "--seed", "1"} + options).status, 0);
            m_others << path;
        };
        play("class", builtinField("rps", 8) << m_scratch.write("class.zip", blackboardClass()));
        QCOMPARE(cli({"odds", m_others.takeLast(), "--runs", "100", "--samples", "2"}).status, 0);
        for (const QString format : {"round-robin", "swiss", "gauntlet"})
            play(format, builtinField("rps", 10) << "--format" << format);
        play("highlow", builtinField("highlow", 7) << "--game" << "highlow");
        play("sevens", builtinField("sevens", 8)
                           << "--game" << "sevens" << "--set" << "deals=3" << "--set" << "ladder-rounds=4");
        play("othello", {"builtin:first", "builtin:greedy", "--game", "othello"});
        const QString examples = sourcePath("resources/examples/referee");
        play("referee", {examples + "-bots/Banker.py", examples + "-bots/Magpie.py", "--game", "referee",
                         "--set", "referee=python3 referee.py", "--set", "referee-folder=" + examples,
                         "--set", "referee-protocol=relay"});
    }

    void cleanup() {
        QSettings().clear();
        useLanguage("en");
    }

    void everyScreenFitsAndIsTranslated_data() {
        QTest::addColumn<QString>("language");
        for (const Keyword& language : interfaceLanguages())
            QTest::newRow(qPrintable(language.key)) << language.key;
    }

    void everyScreenFitsAndIsTranslated() {
        QFETCH(QString, language);
        m_problems.clear();
        QSettings().setValue("language", language);
        QSettings().setValue("colours", qEnvironmentVariable("RINGSIDE_SCREENSHOT_COLOURS", "light"));
        Application desktop({});
        MissingTexts missing(language);
        QCoreApplication::installTranslator(&missing);
        MainWindow& window = desktop.window();
        present(window);
        checkScreen(window, "start");
        checkWizard(window);
        checkClass(window);
        for (const QString& path : std::as_const(m_others)) {
            openFile(window, path);
            window.document()->selection().select({0, 1});
            WAIT_FOR(window.document()->selection().record());
            window.document()->selection().replay().seek(12);
            for (const int tab : path.contains("sevens") ? std::vector{0, 1} : std::vector{0}) {
                child<QTabWidget>(*window.centralWidget()).setCurrentIndex(tab);
                checkScreen(window, QFileInfo(path).baseName());
            }
        }
        checkDialog(window, "referee");
        for (const QString& problem : std::as_const(m_problems))
            qWarning().noquote() << problem;
        QCOMPARE(m_problems.size(), 0);
        QVERIFY2(missing.list().isEmpty(), qPrintable(missing.list()));
    }

    void choosingALanguageKeepsTheTournamentOpen() {
        Application desktop({m_others.first()});
        WAIT_FOR(desktop.window().document());
        child<QAction>(desktop.window(), "language-de").trigger();
        WAIT_FOR(desktop.window().menuBar()->actions().first()->text().contains("Datei") &&
                 desktop.window().document());
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove(u'&'),
                 "Abbrechen");
        QCOMPARE(QLocale().toString(1234.5), "1.234,5");
    }
};

RINGSIDE_TEST(EveryScreenTest)

} // namespace ringside::test

#include "EveryScreenTest.moc"
