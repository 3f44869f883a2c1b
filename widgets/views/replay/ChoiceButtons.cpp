#include "views/replay/ChoiceButtons.h"

#include "document/WindowHumanInput.h"
#include "views/Theme.h"
#include "views/frames/BoardPainter.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace ringside {

ChoiceButtons::ChoiceButtons(WindowHumanInput& person, QWidget* parent)
    : QWidget(parent),
      m_person(person),
      m_list(new QComboBox),
      m_playListed(new QPushButton(tr("Play This Move"))) {
    m_list->setObjectName("choiceList");
    m_list->setAccessibleName(tr("Legal moves"));
    m_list->setMinimumContentsLength(14);
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_playListed->setObjectName("playListed");
    m_playListed->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : QWidgetList{m_list, m_playListed}) {
        row->addWidget(part);
        part->hide();
    }
    connect(m_playListed, &QPushButton::clicked, this,
            [this] { m_person.answer(m_list->currentData().value<Move>()); });
}

QPushButton* ChoiceButtons::buttonAt(int index) {
    if (index == m_buttons.size()) {
        auto* button = m_buttons.emplace_back(new QPushButton);
        button->setAutoDefault(false);
        button->setMinimumSize(9 * fontMetrics().averageCharWidth(), 2 * fontMetrics().height() + 8);
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, button] { m_person.answer(button->property("move").value<Move>()); });
    }
    return m_buttons[index];
}

void ChoiceButtons::showPrompt() {
    constexpr int maxButtons = 9;
    const std::optional<Prompt>& prompt = m_person.prompt();
    setEnabled(prompt.has_value());
    if (!prompt)
        return;
    const bool isListed = prompt->choices.size() > maxButtons ||
                          std::ranges::any_of(prompt->choices, [](const Prompt::Choice& choice) {
                              return choice.keyword.label.size() > 16;
                          });
    const int count = isListed ? 0 : static_cast<int>(prompt->choices.size());
    m_list->clear();
    for (const Prompt::Choice& choice : prompt->choices)
        m_list->addItem(choice.keyword.label, QVariant::fromValue(choice.move));
    m_list->setVisible(isListed);
    m_playListed->setVisible(isListed);
    for (int index = 0; index < std::max(count, static_cast<int>(m_buttons.size())); ++index) {
        QPushButton* button = buttonAt(index);
        button->setVisible(index < count);
        if (index >= count)
            continue;
        const auto& [move, keyword] = prompt->choices[index];
        // A second number beside a column's would confuse.
        const bool isNumber = BoardPlace::of(keyword.key).has_value();
        const QString key = isNumber ? keyword.key : QString::number(index + 1);
        button->setObjectName("choice-" + keyword.key);
        button->setProperty("move", QVariant::fromValue(move));
        button->setText(isNumber ? keyword.label : tr("%1 (%2)").arg(withoutMnemonic(keyword.label), key));
        button->setShortcut(key.size() == 1 ? key : QString());
    }
    (isListed ? static_cast<QWidget*>(m_list) : m_buttons.front())->setFocus();
}

} // namespace ringside
