#pragma once

#include "document/BackgroundJob.h"
#include "model/Entrant.h"
#include "model/Rules.h"
#include "platform/SandboxOptions.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace ringside {

class BotPicker;
class PracticeStage;

/// Plays one match outside any tournament, and shows its log and any pictures.
class PracticeDialog : public QDialog {
    Q_OBJECT

public:
    /// Offers `known` beside the built-ins and files.
    PracticeDialog(Rules rules, std::vector<Entrant> known, Isolation isolation, QWidget* parent);

    /// Starts a match between a person, in the first seat, and one of the known entrants.
    void playAgainst(EntrantId opponent);

private:
    void showSeats();
    void play();

    Rules m_rules;
    std::vector<Entrant> m_known;
    Isolation m_isolation;
    QList<QLabel*> m_labels;
    QSpinBox* m_count;
    QList<BotPicker*> m_pickers;
    QLineEdit* m_seed;
    QCheckBox* m_debug;
    QPlainTextEdit* m_log;
    PracticeStage* m_stage;
    BackgroundJob m_playing;
};

} // namespace ringside
