#include "dialogs/corrections/RulesDialog.h"

#include "dialogs/SettingsForm.h"
#include "document/Document.h"
#include "formats/Stages.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace ringside {

RulesDialog::RulesDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_format(new QComboBox),
      m_seed(new QLineEdit),
      m_scroller(new QScrollArea),
      m_note(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    const Rules& rules = document.tournament().rules();
    setWindowTitle(tr("Rules"));
    std::vector<const Format*> formats = offeredFormats(*rules.game);
    if (std::ranges::count(formats, rules.format) == 0)
        formats.push_back(rules.format);
    for (const Format* format : formats)
        m_format->addItem(format->title(), format->name());
    m_format->setObjectName("format");
    m_format->setCurrentIndex(m_format->findData(rules.format->name()));
    m_seed->setObjectName("seed");
    m_seed->setText(QString::number(rules.seed));
    for (QWidget* field : QWidgetList{m_format, m_seed})
        field->setEnabled(!rules.format->takesChanges() || !document.tournament().hasBegun());
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_note->setObjectName("rulesNote");
    auto* reason = new QLineEdit;
    reason->setObjectName("reason");
    reason->setPlaceholderText(tr("Saved in the history"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName("saveRules");

    auto* form = new QFormLayout(this);
    form->addRow(tr("F&ormat:"), m_format);
    form->addRow(tr("Random s&eed:"), m_seed);
    form->addRow(m_scroller);
    form->addRow(tr("Re&ason:"), reason);
    form->addRow(m_note);
    form->addRow(buttons);
    resize(980, 660);

    connect(m_format, &QComboBox::currentIndexChanged, this, &RulesDialog::showForm);
    connect(m_seed, &QLineEdit::textChanged, this, &RulesDialog::showState);
    connect(&document, &Document::stateChanged, this, &RulesDialog::showState);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document,
            [this, reason] { m_document.changeRules(request(), reason->text()); });
    showForm();
}

void RulesDialog::showForm() {
    const Rules rules =
        RulesRequest{.format = m_format->currentData().toString()}.appliedTo(m_document.tournament().rules());
    std::vector<SettingGroup> groups = Rules::settingGroups(*rules.game, *rules.format);
    std::erase_if(groups, [&](const SettingGroup& group) {
        return group.specs.empty() || (group.isForClasses && rules.isContest());
    });
    for (SettingGroup& group : groups)
        std::erase_if(group.specs, [this](const SettingSpec& spec) {
            return spec.name == u"ladder-rounds" && !m_format->isEnabled();
        });
    m_shown = rules.settings.values();
    m_form = new SettingsForm(groups, m_shown);
    m_scroller->setWidget(m_form);
    connect(m_form, &SettingsForm::changed, this, &RulesDialog::showState);
    showState();
}

RulesRequest RulesDialog::request() const {
    RulesRequest request{{}, m_format->currentData().toString(), m_seed->text().toULongLong()};
    std::ranges::set_difference(m_form->values(), m_shown,
                                std::inserter(request.values, request.values.end()));
    return request;
}

void RulesDialog::showState() {
    const Tournament& tournament = m_document.tournament();
    bool hasSeed = false;
    m_seed->text().toULongLong(&hasSeed);
    const bool isIdle = m_document.state() == Document::State::Idle;
    m_save->setEnabled(isIdle && hasSeed && m_form->isValid());
    QString note = tr("If a change would void the matches that have been played, you are asked first.");
    if (!hasSeed)
        note =
            tr("The random seed must be a whole number from 0 to %1.").arg(std::numeric_limits<Seed>::max());
    else if (!isIdle)
        note = tr("Stop the tournament to change its rules.");
    else if (!tournament.hasBegun())
        note = tr("Nothing has been played yet, so you can change anything.");
    else if (tournament.rules().format->takesChanges())
        note = tr("Changes apply from the next round. Earlier rounds keep their results.");
    showNote(*m_note, note, hasSeed ? Colours(palette()).text : Colours(palette()).bad);
}

} // namespace ringside
