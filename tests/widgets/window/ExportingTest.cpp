#include "document/Document.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/MainWindow.h"
#include "window/PictureFile.h"
#include "window/PictureMenu.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void everyPictureIsSavedWhole_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("entrants");
        QTest::newRow("bracket") << "rps" << "double-elimination" << 24;
        QTest::newRow("grid") << "rps" << "swiss" << 24;
        QTest::newRow("ladder") << "sevens" << "ladder" << 24;
        QTest::newRow("table") << "highlow" << "table" << 6;
    }

    void everyPictureIsSavedWhole() {
        QFETCH(QString, game);
        QFETCH(QString, format);
        QFETCH(int, entrants);
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        QCOMPARE(cli(QStringList{"run", path, "--game", game, "--format", format, "--seed", "1"} +
                     builtinField(game, entrants))
                     .status,
                 0);
        Document document(path, loadTournament(path));
        document.selection().select({{}, 1});
        WAIT_FOR(document.selection().record());
        QCOMPARE(picturesOf(document, false).back().key, "turn");
        for (const Keyword& kind : picturesOf(document, false)) {
            const QPicture picture = drawPicture(document, kind.key, false);
            for (const QString suffix : {"svg", "png", "pdf"})
                savePicture(picture, scratch.filePath("picture." + suffix));
            const QByteArray svg = readAll(scratch.filePath("picture.svg"));
            for (const Standing& place : kind.key == u"turn" ? std::vector<Standing>()
                                                             : document.tournament().schedule()->standings())
                QVERIFY2(svg.contains(document.tournament().nameOf(place.entrant).toUtf8()),
                         qPrintable(kind.key + document.tournament().nameOf(place.entrant)));
            QVERIFY(svg.contains("<text"));
            QCOMPARE(QImage(scratch.filePath("picture.png")).size(), 2 * picture.boundingRect().size());
            QVERIFY(readAll(scratch.filePath("picture.pdf")).contains("/FontDescriptor"));
        }
    }

    void theKeyboardIsEnough() {
        const Scratch scratch;
        MainWindow window;
        present(window);
        window.statusBar()->showMessage("of an earlier export", 50);
        child<QWidget>(window, "example-sevens").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        WAIT_FOR(window.document());
        QVERIFY(child<QLabel>(window, "runStatus").isVisible());
        child<QWidget>(window, "standingsFilter").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        auto& dialog = child<QDialog>(window);
        WAIT_FOR(QApplication::activeWindow() == &dialog);
        QTest::keyClick(&dialog, Qt::Key_S, Qt::AltModifier);
        QTest::keyClicks(QApplication::focusWidget(), scratch.filePath("typed.csv"));
        QCOMPARE(child<QLineEdit>(dialog, "outputPath").text(), scratch.filePath("typed.csv"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        WAIT_FOR(QFileInfo::exists(scratch.filePath("typed.csv")));
    }

    void theWindowSavesPicturesTablesAndTheSiteWithAliases() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        QCOMPARE(cli({"run", path, sampleBot("beatlast"), "builtin:rock"}).status, 0);
        QSettings().setValue("aliases", true);
        MainWindow window;
        openIn(window, path);
        auto& menu = child<PictureMenu>(window);
        emit menu.aboutToShow();
        menu.actions().first()->trigger();
        chooseInFileDialog(window, scratch.filePath("bracket.svg"));
        WAIT_FOR(QFileInfo::exists(scratch.filePath("bracket.svg")));

        for (const QString table : {"standings", "site"}) {
            clickAction(window, "export");
            auto& dialog = child<QDialog>(window);
            selectItem(dialog, "style", "JSON");
            WAIT_FOR(child<QPlainTextEdit>(dialog, "exportPreview")
                         .toPlainText()
                         .contains("{\"rank\": 2, \"name\": \"rock\""));
            selectItem(dialog, "table", table);
            child<QDialogButtonBox>(dialog).button(QDialogButtonBox::Save)->click();
            WAIT_FOR(!window.findChild<QDialog*>());
        }
        for (const QString name : {"bracket.svg", "t-standings.json", "t-site/index.html"}) {
            QVERIFY(readAll(scratch.filePath(name)).contains("rock"));
            QVERIFY(!readAll(scratch.filePath(name)).contains("beatlast"));
        }
    }
};

RINGSIDE_TEST(ExportingTest)

} // namespace ringside::test

#include "ExportingTest.moc"
