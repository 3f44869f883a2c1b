#include "dialogs/wizard/RulesPage.h"

#include "document/TournamentDraft.h"
#include "model/RulesFile.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

class RulesPageTest : public QObject {
    Q_OBJECT

    /// Uses Load Rules, and returns the message that the page then shows, if any.
    static QString loadRules(RulesPage& page, const QByteArray& json) {
        const Scratch scratch;
        page.initializePage();
        present(page);
        child<QAction>(page, "loadRules").trigger();
        chooseInFileDialog(page, scratch.write("rules.json", json));
        const auto* box = page.findChild<QMessageBox*>();
        return box ? box->text() : QString();
    }

private slots:
    void exportedRulesAreLoadedAndShown() {
        const Scratch scratch;
        cliOk({"run", scratch.filePath("t"), "builtin:rock", "builtin:paper", "--no-play", "--format",
               "round-robin", "--set", "rounds=7", "--set", "repeats=3"});
        const QByteArray exported = cliOk({"export", scratch.filePath("t"), "rules"}).toUtf8();
        TournamentDraft draft;
        RulesPage page(draft);
        QCOMPARE(loadRules(page, exported), "");
        QCOMPARE(child<QComboBox>(page, "format").currentText(),
                 findFormat("round-robin", findGame("rps")).title());
        QCOMPARE(child<QLineEdit>(page, "rounds").text(), "7");
        QCOMPARE(child<QLineEdit>(page, "repeats").text(), "3");
        QCOMPARE(RulesFile::textOf(draft.rules()), exported);
    }

    void aBadRulesFileChangesNothing_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, QByteArray json, const char* message) {
            QTest::newRow(name) << json.replace('\'', '"') << message;
        };
        add("not JSON", "{\n'game' 1}", "line 2");
        add("no settings", "{'game': 'rps', 'format': 'swiss'}", "not a rules file");
        add("another game", "{'game': 'sevens', 'settings': {}}", "sevens");
        add("unknown format", "{'game': 'rps', 'format': 'swis', 'settings': {'rounds': 7}}", "\"swiss\"");
        add("unknown setting",
            "{'game': 'rps', 'format': 'swiss', 'settings': {'doubling': false, 'ronds': 7}}", "\"rounds\"");
        add("bad value", "{'game': 'rps', 'format': 'swiss', 'settings': {'doubling': false, 'rounds': 0}}",
            "out of range");
    }

    void aBadRulesFileChangesNothing() {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        TournamentDraft draft;
        const QByteArray before = RulesFile::textOf(draft.rules());
        RulesPage page(draft);
        VERIFY_CONTAINS(loadRules(page, json), message);
        QCOMPARE(RulesFile::textOf(draft.rules()), before);
    }

    void aRulesFilesListIsTakenAndItsUnknownKeyIsNamed() {
        TournamentDraft draft;
        RulesPage page(draft);
        VERIFY_CONTAINS(loadRules(page, "{\"game\": \"rps\", \"fromat\": \"swiss\", "
                                        "\"settings\": {\"grade-tiers\": [8.5, 9, 10]}}"),
                        "\"fromat\" is unknown");
        QCOMPARE(draft.values.at("grade-tiers"), "8.5 9 10");
    }

    void aFaultOfTheSetUpIsShownUntilItIsOverruled() {
        TournamentDraft draft;
        for (const QByteArray name : {"a", "b", "c", "d", "e"})
            draft.checked.push_back({name,
                                     {},
                                     {Interface::Line, "C", "bot", {{"bot", name}}},
                                     true,
                                     true,
                                     {{"crash", Status::Rejected}}});
        for (const QString builtin : {"rock", "paper"})
            draft.checked.push_back({builtin, {}, {Interface::Builtin, {}, builtin}, true, true});
        RulesPage page(draft);
        page.initializePage();
        VERIFY_CONTAINS(child<QLabel>(page, "rulesConflict").text(), "No bot passed its tests");
        selectItem(page, "admit", "all");
        QCOMPARE(child<QLabel>(page, "rulesConflict").text(), "");
    }
};

RINGSIDE_TEST(RulesPageTest)

} // namespace ringside::test

#include "RulesPageTest.moc"
