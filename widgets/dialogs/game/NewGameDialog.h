#pragma once

#include <QDialog>

namespace ringside {

/// Writes a working Python game to edit.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewGameDialog(QWidget* parent);

signals:
    /// The user wants a tournament of the game in that folder.
    void tournamentWanted(const QString& folder);
};

} // namespace ringside
