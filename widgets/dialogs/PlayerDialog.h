#pragma once

#include "document/BackgroundJob.h"
#include "model/Rules.h"
#include "run/RunControl.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QFormLayout;
class QPlainTextEdit;

namespace ringside {

class BotPicker;
class Tournament;

/// Picks one more player, or composes a voter of three, and checks it.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Voter, Latecomer };

    /// Offers the entrants of `tournament` too, and checks by its rules.
    PlayerDialog(Purpose purpose, const Tournament& tournament, Isolation isolation, QWidget* parent);

    /// Once accepted: checked, and able to play.
    const BuiltEntrant& builtEntrant() const { return m_builtEntrant; }

private:
    void showPickers();
    void check();

    Rules m_rules;
    Isolation m_isolation;
    QFormLayout* m_form;
    QCheckBox* m_isVoter;
    QList<BotPicker*> m_pickers;
    QPlainTextEdit* m_problem;
    QDialogButtonBox* m_buttons;
    BuiltEntrant m_builtEntrant;
    BackgroundJob m_checking;
};

} // namespace ringside
