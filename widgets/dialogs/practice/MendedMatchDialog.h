#pragma once

#include "document/BackgroundJob.h"
#include "document/BotFileWatcher.h"

#include <QDialog>

namespace ringside {

class Document;

/// Plays the selected match again with another bot in one entrant's place, and shows where the two first
/// differ.
class MendedMatchDialog : public QDialog {
    Q_OBJECT

public:
    MendedMatchDialog(Document& document, QWidget* parent);

private:
    BotFileWatcher m_watcher;
    BackgroundJob m_playing;
};

} // namespace ringside
