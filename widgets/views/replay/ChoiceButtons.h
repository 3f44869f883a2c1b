#pragma once

#include <QWidget>

class QComboBox;
class QPushButton;

namespace ringside {

class WindowHumanInput;

/// A button for each move that a person is offered, or a list if there are many.
class ChoiceButtons : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceButtons(WindowHumanInput& person, QWidget* parent = nullptr);

    /// Call it once it is visible, whenever the person's prompt has changed.
    void showPrompt();

private:
    QPushButton* buttonAt(int index);

    WindowHumanInput& m_person;
    QComboBox* m_list;
    QPushButton* m_playListed;
    QList<QPushButton*> m_buttons;
};

} // namespace ringside
