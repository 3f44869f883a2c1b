#include "dialogs/referee/RefereeForm.h"

#include "dialogs/PathField.h"
#include "dialogs/SettingsForm.h"
#include "games/referee/RefereeGame.h"

#include <QFormLayout>

namespace ringside {

RefereeForm::RefereeForm(const SettingValues& initial, bool withSeats, QWidget* parent)
    : QWidget(parent), m_folder(new PathField("referee-folder", QFileDialog::AcceptOpen, QString())) {
    SettingSpecs specs = referee::game().settings();
    std::erase_if(specs, [&](const SettingSpec& spec) {
        return spec.name == u"referee-folder" || (spec.name == u"seats" && !withSeats);
    });
    m_rest = new SettingsForm({{tr("Referee options"), specs}}, initial);
    m_folder->setForFolder(true);
    m_folder->suggest(initial.contains("referee-folder") ? initial.at("referee-folder") : QString());
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Referee f&older:"), m_folder);
    form->addRow(m_rest);
    connect(m_folder, &PathField::changed, this, &RefereeForm::changed);
    connect(m_rest, &SettingsForm::changed, this, &RefereeForm::changed);
}

bool RefereeForm::isValid() const {
    return m_rest->isValid() && !m_rest->values().at("referee").isEmpty();
}

SettingValues RefereeForm::values() const {
    SettingValues values = m_rest->values();
    values["referee-folder"] = m_folder->path();
    return values;
}

} // namespace ringside
