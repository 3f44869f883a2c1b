#include "dialogs/SettingsForm.h"

#include "core/Error.h"
#include "views/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace ringside {
namespace {

QWidget* editorFor(const SettingSpec& spec, const QString& value,
                   const std::function<void(const QString&)>& onEdit) {
    if (spec.type == SettingSpec::Type::Switch) {
        auto* box = new QCheckBox;
        box->setChecked(value == u"on");
        QObject::connect(box, &QCheckBox::toggled, box, [onEdit](bool isOn) { onEdit(isOn ? "on" : "off"); });
        return box;
    }
    if (spec.type == SettingSpec::Type::Choice) {
        auto* box = new QComboBox;
        for (const Keyword& choice : spec.choices)
            box->addItem(choice.label, choice.key);
        box->setCurrentIndex(box->findData(value));
        QObject::connect(box, &QComboBox::currentIndexChanged, box,
                         [box, onEdit] { onEdit(box->currentData().toString()); });
        return box;
    }
    // Not a spin box: those hold 32 bits, and put a bad value right without a word.
    auto* field = new QLineEdit(value);
    QObject::connect(field, &QLineEdit::textChanged, field, onEdit);
    return field;
}

} // namespace

SettingsForm::SettingsForm(const std::vector<SettingGroup>& groups, const SettingValues& initial,
                           QWidget* parent)
    : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (const SettingGroup& group : groups) {
        auto* box = new QGroupBox(group.title);
        auto* form = new QFormLayout(box);
        for (const SettingSpec& spec : group.specs) {
            if (spec.isUnused)
                continue;
            const auto given = initial.find(spec.name);
            addRow(*form, spec, given == initial.end() ? spec.defaultValue : given->second);
        }
        layout->addWidget(box);
    }
    layout->addStretch();
}

void SettingsForm::addRow(QFormLayout& form, const SettingSpec& spec, const QString& value) {
    QLabel* note = plainLabel();
    note->setObjectName(spec.name + "Note");
    QWidget* editor =
        editorFor(spec, value, [this, spec, note](const QString& typed) { take(spec, typed, *note); });
    editor->setObjectName(spec.name);
    editor->setAccessibleName(spec.label);
    const int letters =
        spec.type == SettingSpec::Type::Words || spec.type == SettingSpec::Type::Choice ? 32 : 15;
    const int width = (spec.name == u"referee" ? 64 : letters + (spec.name == u"grade-baselines" ? 16 : 0)) *
                      fontMetrics().averageCharWidth();
    // A drop-down cannot be scrolled, so it grows to fit its longest choice.
    editor->setFixedWidth(spec.type == SettingSpec::Type::Choice ? std::max(width, editor->sizeHint().width())
                                                                 : width);
    QLabel* label = plainLabel(spec.label);
    label->setBuddy(editor);
    label->setFixedWidth(28 * fontMetrics().averageCharWidth());
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(editor);
    row->addWidget(note, 1);
    form.addRow(row);
    take(spec, value, *note);
}

void SettingsForm::take(const SettingSpec& spec, const QString& typed, QLabel& note) {
    const Colours colours(palette());
    m_invalid.removeAll(spec.name);
    try {
        m_values[spec.name] = spec.normalised(typed);
        showNote(note, spec.help, colours.quiet);
    } catch (const UsageError& error) {
        m_invalid << spec.name;
        showNote(note, error.message(), colours.bad);
    }
    emit changed();
}

} // namespace ringside
