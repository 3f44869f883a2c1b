#include "dialogs/wizard/RulesPage.h"

#include "document/TournamentDraft.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"

#include <QTest>
#include <QtWidgets>

namespace ringside::test {

class RulesPageTest : public QObject {
    Q_OBJECT

private slots:
    void aRulesFilesListIsTakenAndItsUnknownKeyIsNamed() {
        const Scratch scratch;
        TournamentDraft draft;
        RulesPage page(draft);
        page.initializePage();
        present(page);
        child<QAction>(page, "loadRules").trigger();
        chooseInFileDialog(page,
                           scratch.write("rules.json", "{\"game\": \"rps\", \"fromat\": \"swiss\", "
                                                       "\"settings\": {\"grade-tiers\": [8.5, 9, 10]}}"));
        VERIFY_CONTAINS(child<QMessageBox>(page).text(), "\"fromat\" is unknown");
        QCOMPARE(draft.values.at("grade-tiers"), "8.5 9 10");
    }

    void aFaultOfTheSetUpIsShownUntilItIsOverruled() {
        TournamentDraft draft;
        for (const QByteArray name : {"a", "b", "c", "d", "e"})
            draft.checked.push_back(
                {name, {}, {Interface::Line, "C", "bot", {{"bot", name}}}, true, true, {{"crash", Status::Rejected}}});
        for (const QString builtin : {"rock", "paper"})
            draft.checked.push_back({builtin, {}, {Interface::Builtin, {}, builtin}, true, true});
        RulesPage page(draft);
        page.initializePage();
        VERIFY_CONTAINS(child<QLabel>(page, "rulesConflict").text(), "No bot passes its check");
        child<QComboBox>(page, "admit").setCurrentText("all");
        QCOMPARE(child<QLabel>(page, "rulesConflict").text(), "");
    }
};

RINGSIDE_TEST(RulesPageTest)

} // namespace ringside::test

#include "RulesPageTest.moc"
