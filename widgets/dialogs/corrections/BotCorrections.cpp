#include "dialogs/corrections/BotCorrections.h"

#include "actions/ChangeEntrant.h"
#include "actions/WithdrawEntrant.h"
#include "dialogs/BotPicker.h"
#include "dialogs/PathField.h"
#include "dialogs/corrections/CorrectionDialog.h"
#include "document/Document.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace ringside {
namespace {

EntrantId chosen(const QComboBox* bot) {
    return bot->currentData().toInt();
}

/// Calls it now too, if one is chosen.
void whenChosen(QComboBox* bot, const std::function<void(EntrantId)>& show) {
    QObject::connect(bot, &QComboBox::currentIndexChanged, bot, [bot, show] { show(chosen(bot)); });
    if (bot->currentIndex() >= 0)
        show(chosen(bot));
}

} // namespace

void BotCorrections::addStudent(Document& document, QWidget* parent) {
    auto* dialog = new CorrectionDialog(tr("Add a Student"), tr("A&dd"), parent);
    QLineEdit* id = dialog->addField(tr("Student &ID:"), "studentId");
    QLineEdit* name = dialog->addField(tr("&Name:"), "studentName");
    auto* bot = new PathField("studentBot", QFileDialog::AcceptOpen, {});
    dialog->addRow(tr("Their &bot:"), bot);
    const auto explain = [=, &document] {
        QString known;
        for (const Entrant& entrant : document.tournament().entrants()) {
            for (const Student& student : entrant.submission.students)
                known = !student.id.isEmpty() &&
                                student.id.compare(id->text().trimmed(), Qt::CaseInsensitive) == 0
                            ? student.name
                            : known;
        }
        name->setEnabled(known.isEmpty());
        dialog->setNote(
            known.isEmpty()
                ? tr("Give the ID as your gradebook has it. The bot is a file, a folder or an archive. Leave "
                     "it empty for a student who submitted nothing: you can then give a grade with Regrade.")
                : tr("That is the ID of %1, so the bot becomes their new version.").arg(known));
    };
    QObject::connect(id, &QLineEdit::textChanged, dialog, explain);
    explain();
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.enter(dialog->reason(), [student = StudentToAdd{id->text(), name->text(), bot->path()}](
                                             const auto& file, const auto& runOptions, const auto& stop) {
            return ringside::addStudent(file, student, runOptions, stop);
        });
    });
    dialog->start([id] { return !id->text().trimmed().isEmpty(); });
}

void BotCorrections::replace(Document& document, QWidget* parent) {
    auto* dialog = new CorrectionDialog(tr("Replace a Bot"), tr("&Replace"), parent);
    QComboBox* bot = dialog->addBotChoice(document);
    auto* part = new QComboBox;
    part->setObjectName("replacedFile");
    dialog->addRow(tr("&What to replace:"), part);
    auto* path = new PathField("replacement", QFileDialog::AcceptOpen, {});
    dialog->addRow(tr("Wi&th:"), path);
    whenChosen(bot, [part, &document](EntrantId entrant) {
        part->clear();
        part->addItem(tr("The whole bot"));
        for (const BotFile& file : document.tournament().entrants()[entrant].source.files)
            part->addItem(tr("Only %1").arg(file.path), file.path);
    });
    const Tournament& tournament = document.tournament();
    QString effect;
    if (tournament.rules().format->takesChanges())
        effect = tr("The new version plays from the next round.");
    else if (tournament.hasBegun() && tournament.schedule()->takesLatecomers())
        effect = tr("The old version's matches will count for nobody, and the new one plays its own.");
    else if (tournament.hasBegun())
        effect = tr("The old version's place in the bracket and the standings stands. The new one is graded "
                    "on everything else.");
    dialog->setNote(tr("The original is kept.") + u' ' + effect);
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.enter(dialog->reason(),
                       [replacement = Replacement{chosen(bot), path->path(), part->currentData().toString()}](
                           const auto& file, const auto& runOptions, const auto& stop) {
                           return replaceBot(file, replacement, runOptions, stop);
                       });
    });
    dialog->start([bot, path] { return bot->currentIndex() >= 0 && !path->path().isEmpty(); });
}

void BotCorrections::rename(Document& document, QWidget* parent) {
    auto* dialog = new CorrectionDialog(tr("Rename a Bot"), tr("&Rename"), parent);
    QComboBox* bot = dialog->addBotChoice(document);
    QLineEdit* name = dialog->addField(tr("&New name:"), "newName");
    dialog->setNote(tr("The new name is used in the window and in all exports. No result changes."));
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.correct(dialog->reason(),
                         [entrant = chosen(bot), text = name->text()](const auto& file, const auto&...) {
                             return renameEntrant(file, entrant, text);
                         });
    });
    dialog->start([bot, name] { return bot->currentIndex() >= 0 && !name->text().trimmed().isEmpty(); });
}

void BotCorrections::changeRole(Document& document, QWidget* parent) {
    auto* dialog = new CorrectionDialog(tr("Guest or Student"), tr("&Change"), parent);
    QComboBox* bot = dialog->addBotChoice(document);
    const auto isGraded = [&document](EntrantId entrant) {
        return document.tournament().entrants()[entrant].submission.isGraded();
    };
    whenChosen(bot, [=](EntrantId entrant) {
        dialog->setNote(
            isGraded(entrant)
                ? tr("It becomes a guest: it plays, but is not graded, and takes no student's rank.")
                : tr("It is a guest now. It becomes a student's bot, and is graded."));
    });
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.correct(dialog->reason(),
                         [entrant = chosen(bot), isGuest = isGraded(chosen(bot))](
                             const auto& file, const auto&...) { return makeGuest(file, entrant, isGuest); });
    });
    dialog->start([bot] { return bot->currentIndex() >= 0; });
}

void BotCorrections::disqualify(Document& document, QWidget* parent) {
    auto* dialog = new CorrectionDialog(tr("Disqualify a Bot"), tr("&Disqualify"), parent);
    QComboBox* bot = dialog->addBotChoice(document);
    whenChosen(bot, [dialog, &document](EntrantId entrant) {
        dialog->setNote(effectOfDisqualifying(document.tournament(), entrant) + u' ' +
                        tr("A reason is required."));
    });
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.correct(dialog->reason(), [entrant = chosen(bot)](const auto& file, const auto&...) {
            return ringside::disqualify(file, entrant);
        });
    });
    dialog->start([bot, dialog] { return bot->currentIndex() >= 0 && !dialog->reason().isEmpty(); });
}

void BotCorrections::withdraw(Document& document, QWidget* parent) {
    auto* dialog = new CorrectionDialog(tr("Withdraw a Bot"), tr("&Withdraw"), parent);
    QComboBox* bot = dialog->addBotChoice(document);
    dialog->setNote(
        tr("It leaves the ladder. Its past matches still count, and you can add it again later."));
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.correct(dialog->reason(), [name = document.tournament().nameOf(chosen(bot))](
                                               const auto& file, const auto&...) {
            withdrawEntrant(file, name);
            return tr("%1 has withdrawn.").arg(name);
        });
    });
    dialog->start([bot] { return bot->currentIndex() >= 0; });
}

void BotCorrections::offerSources(Document& document, QMenu* menu, QWidget* parent) {
    const auto add = [&document](const QStringList& sources) { document.addEntrants(sources); };
    menu->addAction(tr("From a F&older…"), parent, [parent, add] { browseForBots(parent, true, add); })
        ->setObjectName("addFolder");
    menu->addAction(tr("From F&iles or a Download…"), parent,
                    [parent, add] { browseForBots(parent, false, add); })
        ->setObjectName("addFiles");
    menu->addSeparator();
    for (const Keyword& builtin : builtinNames(*document.tournament().rules().game))
        menu->addAction(tr("%1: %2").arg(builtin.key, builtin.label), parent,
                        [add, builtin] { add({"builtin:" + builtin.key}); });
}

} // namespace ringside
