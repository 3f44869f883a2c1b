#pragma once

#include "model/Entrant.h"
#include "model/Rules.h"

#include <QWidget>

#include <stop_token>

class QComboBox;

namespace ringside {

/// Asks for a folder, or for some files, starting where the user last found bots.
void browseForBots(QWidget* parent, bool forFolder, const std::function<void(const QStringList&)>& onChosen);

/// Picks one bot: a built-in, one of some known entrants, a file or a folder.
class BotPicker : public QWidget {
    Q_OBJECT

public:
    BotPicker(const QString& name, const Rules& rules, std::vector<Entrant> known, QWidget* parent = nullptr);

    /// Adds a file or a folder, and chooses it.
    void choosePath(const QString& path);
    /// Empty unless a file or a folder is chosen.
    QString path() const;
    void chooseBuiltin(const QString& name);
    void chooseKnown(EntrantId entrant);

    /// Reads the chosen bot, unchecked. It may read the disk, so call it off the GUI thread.
    std::function<Entrant(const std::stop_token&)> reader() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void browse(bool forFolder);

    Rules m_rules;
    std::vector<Entrant> m_known;
    QComboBox* m_choices;
};

} // namespace ringside
