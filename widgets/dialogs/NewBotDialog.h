#pragma once

#include "document/BackgroundJob.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;

namespace ringside {

class Game;
class PathField;

/// Writes a starter bot.
class NewBotDialog : public QDialog {
    Q_OBJECT
public:
    NewBotDialog(const Game& game, QWidget* parent);

private:
    void loadAndWrite();
    void write(const Game& game);

    QComboBox* m_game;
    QComboBox* m_language;
    PathField* m_folder;
    QLabel* m_note;
    QDialogButtonBox* m_buttons;
    std::shared_ptr<const Game> m_given;
    BackgroundJob m_loading;
};

} // namespace ringside
