#pragma once

#include "course/EntrantDecision.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace ringside {

/// What the organiser can decide about one entrant.
class RulingBar : public QWidget {
    Q_OBJECT
public:
    explicit RulingBar(QWidget* parent = nullptr);

    void showFor(const std::vector<Entrant>& entrants, EntrantId entrant);

signals:
    void decided(const ringside::EntrantDecision& decision);

private:
    EntrantId m_entrant = 0;
    std::map<Ruling, QPushButton*> m_rulings;
    QCheckBox* m_isGuest;
    QPushButton* m_counts;
    QComboBox* m_versions;
    QPushButton* m_chooseForAll;
};

} // namespace ringside
