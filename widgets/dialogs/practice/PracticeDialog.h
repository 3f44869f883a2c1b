#pragma once

#include "document/BackgroundJob.h"
#include "document/BotFileWatcher.h"
#include "model/Entrant.h"
#include "model/Rules.h"
#include "platform/SandboxOptions.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace ringside {

class BotPicker;
class PracticeStage;

/// Plays one match outside any tournament, and again whenever a bot's file is saved.
class PracticeDialog : public QDialog {
    Q_OBJECT

public:
    /// Offers `known` beside the built-ins and files.
    PracticeDialog(Rules rules, std::vector<Entrant> known, Isolation isolation, QWidget* parent);

    /// Starts a match between a person, in the first seat, and one of the known entrants.
    void playAgainst(EntrantId opponent);

private:
    /// A match that was played, to compare the next with.
    struct Played {
        Seed seed = 0;

        std::shared_ptr<const Transcript> transcript;
    };

    QLayout* createSeats();
    QLayout* createOptions();
    QLayout* createButtons();
    void showSeats();
    /// After a save it has the deal of the last one.
    void play(bool isAfterSave);
    void rememberVersion(const QString& path, const Entrant& entrant);
    void compareVersions();

    Rules m_rules;
    std::vector<Entrant> m_known;
    Isolation m_isolation;
    QList<QLabel*> m_labels;
    QSpinBox* m_count;
    QList<BotPicker*> m_pickers;
    QLineEdit* m_seed;
    QCheckBox* m_debug;
    QCheckBox* m_playsOnSave;
    PracticeStage* m_stage;
    Played m_last;
    /// Of the first seat's file, oldest first.
    std::vector<Entrant> m_versions;
    QString m_versionsPath;
    BotFileWatcher m_watcher;
    BackgroundJob m_playing;
};

} // namespace ringside
