#pragma once

#include "document/BackgroundJob.h"
#include "model/Rules.h"

#include <QMenu>

namespace ringside {

/// Lists the games to practise, and loads the rules of the one that is chosen.
class PracticeMenu : public QMenu {
    Q_OBJECT

public:
    explicit PracticeMenu(QWidget* parent);

signals:
    void loaded(const ringside::Rules& rules);

private:
    /// A game's name, or the path of a rules file or a Python game.
    void load(const QString& source);

    BackgroundJob m_loading;
};

} // namespace ringside
