#include "views/replay/PromptBar.h"

#include "document/Document.h"
#include "views/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ringside {

PromptBar::PromptBar(Document& document, QWidget* parent)
    : QFrame(parent),
      m_document(document),
      m_news(plainLabel()),
      m_question(headingLabel({}, 1.1)),
      m_row(new QHBoxLayout(this)) {
    setObjectName("promptBar");
    setFrameShape(StyledPanel);
    m_question->setObjectName("question");
    m_question->setMinimumHeight(2 * m_question->fontMetrics().lineSpacing());
    m_news->setObjectName("news");
    auto* texts = new QVBoxLayout;
    texts->addWidget(m_news);
    texts->addWidget(m_question);
    m_row->addLayout(texts, 1);
    connect(&document.person(), &WindowHumanInput::promptChanged, this, &PromptBar::showPrompt);
    connect(&document.selection(), &Selection::recordChanged, this, &PromptBar::showPrompt);
    connect(&document, &Document::stateChanged, this, &PromptBar::showPrompt);
    hide();
}

QPushButton* PromptBar::buttonAt(int index) {
    if (index == m_buttons.size()) {
        auto* button = m_buttons.emplace_back(new QPushButton);
        button->setMinimumSize(9 * fontMetrics().averageCharWidth(), 2 * fontMetrics().height() + 8);
        m_row->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, button] { m_document.person().answer(button->property("move").value<Move>()); });
    }
    return m_buttons[index];
}

void PromptBar::showPrompt() {
    const std::optional<Prompt>& prompt = m_document.person().prompt();
    const LiveMatch* live = m_document.selection().live();
    // It stays between questions, so that the layout does not jump.
    setVisible(prompt || (isVisible() && live && live->transcript()->hidesAnything()));
    showNote(*m_news, m_document.person().news(), Colours(palette()).accent);
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(prompt.has_value());
    if (!prompt) {
        m_question->setText(m_document.state() == Document::State::Paused ? tr("Paused.")
                                                                          : tr("Waiting for the others."));
        return;
    }
    m_question->setText(tr("%1: %2").arg(prompt->name, prompt->situation));
    const int count = static_cast<int>(prompt->choices.size());
    for (int index = 0; index < std::max(count, static_cast<int>(m_buttons.size())); ++index) {
        QPushButton* button = buttonAt(index);
        button->setVisible(index < count);
        if (index >= count)
            continue;
        const Prompt::Choice& choice = prompt->choices[index];
        button->setObjectName("choice-" + choice.keyword.key);
        button->setProperty("move", QVariant::fromValue(choice.move));
        button->setText(tr("%1 (%2)").arg(choice.keyword.label, QString::number(index + 1)));
        button->setShortcut(QString::number(index + 1));
    }
    m_buttons.front()->setFocus();
}

} // namespace ringside
