#include "views/replay/ReplayBar.h"

#include "core/Text.h"
#include "document/Replay.h"
#include "games/Game.h"
#include "views/GamePictures.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace ringside {

ReplayBar::ReplayBar(Replay& replay, const Game& game, QWidget* parent) : QToolBar(parent) {
    setIconSize({18, 18});
    addButtons(replay);
    addSlider(replay, game);
    addSpeed(replay, game);
    connect(&replay, &Replay::turnChanged, this, [this, &replay] { setEnabled(replay.turnCount() > 0); });
    setEnabled(false);
}

void ReplayBar::addButtons(Replay& replay) {
    const auto add = [this](const QString& name, const QString& text, QKeyCombination key,
                            const std::function<void()>& run) {
        QAction* action = addAction(icon(name), text, key, this, run);
        action->setObjectName("replay-" + name);
        action->setToolTip(tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        return action;
    };
    add("first", tr("Go to start"), Qt::ALT | Qt::Key_Home, [&replay] { replay.seek(0); });
    add("back", tr("Step back"), Qt::ALT | Qt::Key_Left, [&replay] { replay.seek(replay.turn() - 1); });
    QAction* play = add("run", tr("Play or pause the replay"), Qt::CTRL | Qt::Key_Space,
                        [&replay] { replay.setPlaying(!replay.isPlaying()); });
    add("forward", tr("Step forward"), Qt::ALT | Qt::Key_Right,
        [&replay] { replay.seek(replay.turn() + 1); });
    add("last", tr("Go to end"), Qt::ALT | Qt::Key_End, [&replay] { replay.seek(replay.turnCount() - 1); });
    connect(&replay, &Replay::playingChanged, play,
            [play, &replay] { play->setIcon(icon(replay.isPlaying() ? "pause" : "run")); });
}

void ReplayBar::addSlider(Replay& replay, const Game& game) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("replaySlider");
    slider->setAccessibleName(tr("Position in the match"));
    addWidget(slider);
    QLabel* position = plainLabel();
    position->setWordWrap(false);
    position->setAlignment(Qt::AlignCenter);
    position->setMinimumWidth(fontMetrics().horizontalAdvance(game.turnName(1'000'000).text()));
    addWidget(position);

    connect(slider, &QSlider::valueChanged, &replay, &Replay::seek);
    connect(&replay, &Replay::turnChanged, this, [slider, position, &replay, game = game.shared_from_this()] {
        const QSignalBlocker blocker(slider);
        slider->setRange(0, std::max(replay.turnCount() - 1, 0));
        slider->setValue(replay.turn());
        position->setText(
            replay.turn() < 0
                ? QString()
                : capitalised(game->turnName(replay.transcript()->turnNumber(replay.turn())).text()));
    });
}

void ReplayBar::addSpeed(Replay& replay, const Game& game) {
    auto* speed = new QComboBox;
    speed->setAccessibleName(tr("Replay speed"));
    speed->setToolTip(speed->accessibleName());
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0})
        speed->addItem(tr("%1×").arg(locale().toString(factor)), factor);
    addWidget(speed);
    connect(speed, &QComboBox::currentIndexChanged, &replay,
            [speed, &replay, usual = usualTurnDuration(game)] {
                replay.setTurnDuration(
                    std::chrono::round<std::chrono::milliseconds>(usual / speed->currentData().toDouble()));
            });
    speed->setCurrentIndex(speed->findData(1.0));
}

} // namespace ringside
