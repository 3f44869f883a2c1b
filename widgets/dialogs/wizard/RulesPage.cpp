#include "dialogs/wizard/RulesPage.h"

#include "course/SetUpFaults.h"
#include "dialogs/SettingsForm.h"
#include "document/BackgroundJob.h"
#include "document/TournamentDraft.h"
#include "formats/Stages.h"
#include "model/Fillers.h"
#include "model/RulesFile.h"
#include "model/Tournament.h"
#include "views/Messages.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace ringside {

RulesPage::RulesPage(TournamentDraft& draft)
    : m_draft(draft),
      m_formats(new QComboBox),
      m_description(plainLabel()),
      m_scroller(new QScrollArea),
      m_conflict(plainLabel()),
      m_presets(new QMenu(this)) {
    setTitle(tr("Format and rules"));
    setSubTitle(tr("The defaults are the usual rules of this game."));
    m_formats->setObjectName("format");
    m_formats->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_conflict->setObjectName("rulesConflict");
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    auto* label = new QLabel(tr("F&ormat:"));
    label->setBuddy(m_formats);

    auto* choice = new QHBoxLayout;
    choice->addWidget(label);
    choice->addWidget(m_formats);
    choice->addWidget(m_description, 1);
    auto* presets = new QPushButton(tr("&Load Rules"));
    presets->setAutoDefault(false);
    presets->setMenu(m_presets);
    choice->addWidget(presets);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choice);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_conflict);
    connect(m_formats, &QComboBox::activated, this, [this](int index) {
        m_draft.choose(*m_draft.game, findFormat(m_formats->itemData(index).toString(), *m_draft.game));
        showForm();
    });
}

void RulesPage::initializePage() {
    m_presets->clear();
    for (const Preset& preset : m_draft.game->presets())
        m_presets->addAction(preset.keyword.label, this, [this, preset] { load(preset.keyword.key); });
    m_presets->addAction(tr("From a &File…"), this, &RulesPage::chooseRulesFile)->setObjectName("loadRules");
    listFormats();
    showForm();
}

void RulesPage::listFormats() {
    std::vector<const Format*> formats = offeredFormats(*m_draft.game);
    // A rules file may have any stages.
    if (std::ranges::count(formats, m_draft.format) == 0)
        formats.push_back(m_draft.format);
    m_formats->clear();
    for (const Format* format : formats)
        m_formats->addItem(format->title(), format->name());
    m_formats->setMaxVisibleItems(m_formats->count());
    m_formats->setCurrentIndex(m_formats->findData(m_draft.format->name()));
}

bool RulesPage::isComplete() const {
    return m_form && m_form->isValid() && conflict().isEmpty();
}

void RulesPage::showForm() {
    m_description->setText(m_draft.format->description());
    std::vector<SettingGroup> groups = Rules::settingGroups(*m_draft.game, *m_draft.format);
    // A referee's have a page of their own.
    groups.erase(groups.begin(), groups.begin() + (m_draft.game->programSettings().empty() ? 0 : 1));
    if (m_draft.rules().isContest())
        std::erase_if(groups, std::mem_fn(&SettingGroup::isForClasses));
    // Those are on earlier pages.
    for (SettingGroup& group : groups)
        std::erase_if(group.specs, [](const SettingSpec& spec) {
            return spec.name == u"entry" || spec.name == u"support" || spec.name == u"purpose";
        });
    m_form = new SettingsForm(groups, m_draft.values);
    m_scroller->setWidget(m_form);
    connect(m_form, &SettingsForm::changed, this, &RulesPage::takeValues);
    takeValues();
}

void RulesPage::takeValues() {
    for (const auto& [name, value] : m_form->values())
        m_draft.values[name] = value;
    // Such a fault does not hold the wizard, since the new file checks its bots again under these values.
    const QString problem = conflict();
    showNote(*m_conflict, problem.isEmpty() ? setUpFault(m_draft.checked, m_draft.rules()) : problem,
             Colours(palette()).bad);
    emit completeChanged();
}

QString RulesPage::conflict() const {
    const Tournament preview(m_draft.rules(), withFillers(m_draft.rules(), m_draft.checked));
    const QString problem = preview.fieldProblem();
    return problem.isEmpty() ? preview.rubricProblem(preview.rules().settings) : problem;
}

void RulesPage::chooseRulesFile() {
    auto* dialog = new QFileDialog(this, tr("Load Rules"), {}, tr("Rules (*.json);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &RulesPage::load);
    dialog->open();
}

void RulesPage::load(const QString& source) {
    try {
        const RulesFile file = RulesFile::read(source);
        const Game& game = *m_draft.game;
        if (file.game != game.name() && !(file.game.contains(u'/') && game.name().contains(u'/')))
            throw Error(tr("%1 contains rules for %2, not %3.").arg(source, file.game, game.name()));
        const Rules checked(game, file.format.isEmpty() ? *m_draft.format : findFormat(file.format, game),
                            file.values, 0);
        m_draft.choose(game, *checked.format);
        for (const auto& [name, value] : checked.settings.values()) {
            if (!file.values.contains(name) && !file.values.contains(withoutStage(name)))
                continue;
            // The referee has been read already, and its command stays with it.
            if (!name.startsWith("referee") && name != u"entry" && name != u"support")
                m_draft.values[name] = value;
        }
        listFormats();
        showForm();
        QStringList warnings = file.warnings;
        if (const QString entry = checked.settings.text("entry");
            !entry.isEmpty() && entry != m_draft.rules().settings.text("entry"))
            warnings << tr("These rules give the bot's file name as %1. To use it, go back and enter it on "
                           "the Bots page.")
                            .arg(entry);
        if (!warnings.isEmpty())
            Messages::inform(this, warnings.join(u'\n'));
    } catch (const Error& error) {
        Messages::show(this, {error.message()});
    }
}

} // namespace ringside
