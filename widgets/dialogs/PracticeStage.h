#pragma once

#include "document/LiveMatch.h"
#include "document/Replay.h"
#include "document/WindowHumanInput.h"

#include <QWidget>

class QLabel;

namespace ringside {

class ChoiceButtons;

/// The picture of a practice match, if its game shows frames, and the place where a person plays in it.
class PracticeStage : public QWidget {
    Q_OBJECT

public:
    explicit PracticeStage(Rules rules, QWidget* parent = nullptr);

    WindowHumanInput& person() { return m_person; }
    void clear();
    void showLive(const LiveUpdate& update);
    void showFinished(std::shared_ptr<const Transcript> transcript, bool hasFrames);

private:
    void showPrompt();

    Rules m_rules;
    Replay m_replay;
    WindowHumanInput m_person;
    std::unique_ptr<LiveMatch> m_live;
    QWidget* m_picture;
    QLabel* m_question;
    ChoiceButtons* m_choices;
};

} // namespace ringside
