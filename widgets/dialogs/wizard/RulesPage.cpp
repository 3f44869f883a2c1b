#include "dialogs/wizard/RulesPage.h"

#include "dialogs/SettingsForm.h"
#include "document/Draft.h"
#include "store/Tournament.h"
#include "views/Look.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace ringside {

RulesPage::RulesPage(Draft& draft)
    : m_draft(draft),
      m_formats(new QComboBox),
      m_description(plainLabel()),
      m_scroller(new QScrollArea),
      m_conflict(plainLabel()) {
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
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choice);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_conflict);
    connect(m_formats, &QComboBox::activated, this, [this](int index) {
        m_draft.choose(*m_draft.game, *formatsFor(*m_draft.game)[index]);
        showForm();
    });
}

void RulesPage::initializePage() {
    m_formats->clear();
    for (const Format* format : formatsFor(*m_draft.game))
        m_formats->addItem(format->title());
    m_formats->setCurrentText(m_draft.format->title());
    showForm();
}

bool RulesPage::isComplete() const {
    return m_form && m_form->isValid() && conflict().isEmpty();
}

void RulesPage::showForm() {
    m_description->setText(m_draft.format->description());
    m_form = new SettingsForm(Rules::settingGroups(*m_draft.game, *m_draft.format), m_draft.values);
    m_scroller->setWidget(m_form);
    connect(m_form, &SettingsForm::changed, this, &RulesPage::takeValues);
    takeValues();
}

void RulesPage::takeValues() {
    for (const auto& [name, value] : m_form->values())
        m_draft.values[name] = value;
    showNote(*m_conflict, conflict(), Colours(palette()).bad);
    emit completeChanged();
}

QString RulesPage::conflict() const {
    return Tournament(m_draft.rules(), m_draft.checked).fieldProblem();
}

} // namespace ringside
