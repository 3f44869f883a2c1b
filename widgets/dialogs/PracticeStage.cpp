#include "dialogs/PracticeStage.h"

#include "views/Theme.h"
#include "views/frames/FrameView.h"
#include "views/replay/ChoiceButtons.h"
#include "views/replay/ReplayBar.h"

#include <QLabel>
#include <QVBoxLayout>

namespace ringside {

PracticeStage::PracticeStage(Rules rules, QWidget* parent)
    : QWidget(parent),
      m_rules(std::move(rules)),
      m_picture(new QWidget),
      m_question(headingLabel()),
      m_choices(new ChoiceButtons(m_person)) {
    m_question->setObjectName("practiceQuestion");
    auto* picture = new QVBoxLayout(m_picture);
    picture->setContentsMargins({});
    picture->addWidget(new FrameView(m_replay, &m_person), 1);
    picture->addWidget(new ReplayBar(m_replay, *m_rules.game));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_picture, 1);
    layout->addWidget(m_question);
    layout->addWidget(m_choices);
    connect(&m_person, &WindowHumanInput::promptChanged, this, &PracticeStage::showPrompt);
    clear();
}

void PracticeStage::clear() {
    m_live.reset();
    m_replay.load(nullptr, Replay::At::Start);
    for (QWidget* part : QWidgetList{this, m_picture, m_question, m_choices})
        part->hide();
}

void PracticeStage::showLive(const LiveUpdate& update) {
    if (update.isFirst) {
        m_live = std::make_unique<LiveMatch>(m_rules, update);
        m_replay.load(m_live->transcript(), Replay::At::End);
    } else {
        m_live->apply(update);
        m_replay.takeGrowth();
    }
    if (!update.frames.empty())
        m_picture->show();
    for (QWidget* part : QWidgetList{this, m_question, m_choices})
        part->show();
    showPrompt();
}

void PracticeStage::showFinished(std::shared_ptr<const Transcript> transcript, bool hasFrames) {
    clear();
    m_replay.load(std::move(transcript), Replay::At::End);
    m_picture->setVisible(hasFrames);
    setVisible(hasFrames);
}

void PracticeStage::showPrompt() {
    const std::optional<Prompt>& prompt = m_person.prompt();
    if (prompt && m_live) {
        m_live->transcript()->showOnlyWhatIsSeenFrom(prompt->seat);
        m_replay.takeGrowth();
    }
    m_question->setText(prompt ? tr("%1: %2").arg(prompt->name, prompt->situation)
                               : tr("Waiting for the others."));
    m_choices->showPrompt();
}

} // namespace ringside
