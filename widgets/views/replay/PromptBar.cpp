#include "views/replay/PromptBar.h"

#include "document/Document.h"
#include "views/Theme.h"
#include "views/replay/ChoiceButtons.h"

#include <QHBoxLayout>
#include <QLabel>

namespace ringside {

PromptBar::PromptBar(Document& document, QWidget* parent)
    : QFrame(parent),
      m_document(document),
      m_news(plainLabel()),
      m_question(headingLabel({}, 1.1)),
      m_choices(new ChoiceButtons(document.person())) {
    setObjectName("promptBar");
    setFrameShape(StyledPanel);
    m_question->setObjectName("question");
    m_question->setMinimumHeight(2 * m_question->fontMetrics().lineSpacing());
    m_news->setObjectName("news");
    auto* texts = new QVBoxLayout;
    texts->addWidget(m_news);
    texts->addWidget(m_question);
    auto* row = new QHBoxLayout(this);
    row->addLayout(texts, 1);
    row->addWidget(m_choices);
    connect(&document.person(), &WindowHumanInput::promptChanged, this, &PromptBar::showPrompt);
    connect(&document.selection(), &Selection::recordChanged, this, &PromptBar::showPrompt);
    connect(&document, &Document::stateChanged, this, &PromptBar::showPrompt);
    hide();
}

void PromptBar::showPrompt() {
    const std::optional<Prompt>& prompt = m_document.person().prompt();
    const LiveMatch* live = m_document.selection().live();
    // It stays between questions, so that the layout does not jump.
    setVisible(prompt || (isVisible() && live && live->transcript()->hidesAnything()));
    showNote(*m_news, m_document.person().news(), Colours(palette()).accent);
    m_choices->showPrompt();
    if (!prompt) {
        m_question->setText(m_document.state() == Document::State::Paused ? tr("Paused.")
                                                                          : tr("Waiting for the others."));
        return;
    }
    m_question->setText(tr("%1: %2").arg(prompt->name, prompt->situation));
}

} // namespace ringside
