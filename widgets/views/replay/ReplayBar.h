#pragma once

#include <QToolBar>

namespace ringside {

class Game;
class Replay;

/// Play, pause, step, a slider and a speed.
class ReplayBar : public QToolBar {
    Q_OBJECT

public:
    ReplayBar(Replay& replay, const Game& game, QWidget* parent = nullptr);

private:
    void addButtons(Replay& replay);
    void addSlider(Replay& replay, const Game& game);
    void addSpeed(Replay& replay, const Game& game);
};

} // namespace ringside
