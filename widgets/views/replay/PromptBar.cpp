#include "views/replay/PromptBar.h"

#include "document/Document.h"
#include "views/Theme.h"
#include "views/replay/ChoiceButtons.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ringside {

PromptBar::PromptBar(Document& document, QWidget* parent)
    : QFrame(parent),
      m_document(document),
      m_news(plainLabel()),
      m_question(headingLabel({}, 1.1)),
      m_choices(new ChoiceButtons(document.person())),
      m_leave(new QPushButton(tr("Leave the Match"))) {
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
    auto* showsAll = new QCheckBox(tr("Show everything"));
    showsAll->setObjectName("showEverything");
    showsAll->setToolTip(tr("For a lecture: also shows what a bot in your seat would not see."));
    m_leave->setObjectName("leaveMatch");
    m_leave->setAutoDefault(false);
    m_leave->setToolTip(tr("You forfeit this match. At a larger table, the others play on."));
    auto* options = new QVBoxLayout;
    options->setSpacing(0);
    options->addWidget(showsAll);
    options->addWidget(m_leave);
    row->addSpacing(12);
    row->addLayout(options);
    connect(showsAll, &QCheckBox::toggled, &document.selection(), &Selection::showEverything);
    connect(m_leave, &QPushButton::clicked, &document.person(), &WindowHumanInput::leave);
    connect(&document.person(), &WindowHumanInput::promptChanged, this, &PromptBar::showPrompt);
    connect(&document.selection(), &Selection::recordChanged, this, &PromptBar::showPrompt);
    connect(&document, &Document::stateChanged, this, &PromptBar::showPrompt);
    hide();
}

void PromptBar::showPrompt() {
    const std::optional<Prompt>& prompt = m_document.person().prompt();
    const LiveMatch* live = m_document.selection().live();
    // It stays between questions, so that the layout does not jump.
    setVisible(prompt || (isVisible() && live && live->transcript()->viewer()));
    m_leave->setEnabled(prompt.has_value());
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
