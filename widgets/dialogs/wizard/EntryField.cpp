#include "dialogs/wizard/EntryField.h"

#include "core/Error.h"
#include "core/Text.h"
#include "course/EntrantDecision.h"
#include "export/FilesTable.h"
#include "model/CourseSettings.h"
#include "views/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace ringside {

EntryField::EntryField(const QString& pattern, QWidget* parent)
    : QWidget(parent), m_field(new QLineEdit(pattern)), m_note(plainLabel()) {
    const SettingSpec spec = entrySetting();
    m_field->setObjectName(spec.name);
    m_field->setAccessibleName(spec.label);
    m_field->setToolTip(spec.help);
    m_field->setPlaceholderText(tr("For example, player_*.c"));
    m_field->setFixedWidth(30 * fontMetrics().averageCharWidth());
    m_note->setObjectName("entryMatches");
    auto* label = new QLabel(tr("&File name of each student's bot:"));
    label->setBuddy(m_field);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(m_field);
    layout->addWidget(m_note, 1);

    m_typing.setSingleShot(true);
    m_typing.setInterval(300);
    connect(&m_typing, &QTimer::timeout, this, &EntryField::takePattern);
    connect(m_field, &QLineEdit::textChanged, this, [this] {
        m_typing.start();
        emit edited();
    });
    showMatches({});
}

void EntryField::setPattern(const QString& pattern) {
    const QSignalBlocker blocker(m_field);
    m_field->setText(pattern);
    m_isValid = true;
}

void EntryField::takePattern() {
    try {
        const QString pattern = entrySetting().normalised(m_field->text());
        m_isValid = true;
        emit changed(pattern);
    } catch (const UsageError& error) {
        m_isValid = false;
        showNote(*m_note, error.message(), Colours(palette()).bad);
    }
}

void EntryField::showMatches(const std::vector<Entrant>& entrants) {
    if (!m_isValid)
        return;
    const Colours colours(palette());
    int students = 0;
    QStringList unmatched;
    for (const auto& [owner, own] : entrantsByOwner(entrants)) {
        const Submission& submission = entrants[own.front()].submission;
        students += submission.version() ? 1 : 0;
        if (submission.version() && !submission.version()->isBot())
            unmatched << submission.joined(&Student::name);
    }
    if (m_field->text().trimmed().isEmpty() || students == 0) {
        showNote(*m_note, tr("Optional. If empty, Ringside detects which file is the bot."), colours.quiet);
        return;
    }
    constexpr qsizetype namesShown = 4;
    unmatched.sort();
    QString note =
        tr("Matches a bot for %1 of %Ln student(s).", nullptr, students).arg(students - unmatched.size());
    if (!unmatched.isEmpty())
        note += u' ' + tr("No match for: %1.").arg(shortList(unmatched, namesShown));
    showNote(*m_note, note, unmatched.isEmpty() ? colours.good : colours.bad);
}

} // namespace ringside
