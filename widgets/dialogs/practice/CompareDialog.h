#pragma once

#include "document/BackgroundJob.h"
#include "model/Entrant.h"
#include "model/Rules.h"
#include "platform/SandboxOptions.h"

#include <QDialog>

namespace ringside {

/// Plays a bot's new version against an old one, and says which is better.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// `earlier` are versions of the bot at `path`, oldest first. With one that differs, it starts at once.
    CompareDialog(const Rules& rules, const QString& path, const std::vector<Entrant>& earlier,
                  Isolation isolation, QWidget* parent);

private:
    BackgroundJob m_playing;
};

} // namespace ringside
