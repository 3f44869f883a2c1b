#pragma once

#include "run/RunControl.h"

#include <QToolBar>

class QComboBox;

namespace ringside {

class Document;

/// Run, Pause, Step and Stop, and how fast results are shown.
class RunBar : public QToolBar {
    Q_OBJECT

public:
    explicit RunBar(QWidget* parent = nullptr);

    /// Null while no tournament is open.
    void setDocument(Document* document);
    /// For the menu.
    QList<QAction*> runActions() const {
        return {m_run, m_pause, m_stepMatch, m_stepRound, m_stop, m_seat, m_present};
    }
    void slowDownForWatching();
    /// After the format has changed.
    void showFormat();

signals:
    void reviewWanted();
    void presentationWanted();

private:
    /// Calls `play` once the entrants are checked and, before a graded run, the organiser has seen the
    /// warnings.
    void whenSettled(std::function<void()> play);
    void run(RunControl::Pace pace);
    QAction* addRunAction(const QString& name, const QString& text, QKeyCombination key,
                          std::function<void(Document&)> run);
    void seatPlayer(Document& document);
    void applySpeed();
    void showState();

    Document* m_document = nullptr;
    QAction* m_run;
    QAction* m_pause;
    QAction* m_stepMatch;
    QAction* m_stepRound;
    QAction* m_stop;
    QAction* m_seat;
    QAction* m_present;
    QComboBox* m_speed;
    std::function<void()> m_afterCheck;
    bool m_isSettled = false;
};

} // namespace ringside
