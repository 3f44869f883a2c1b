#pragma once

#include "model/Entrant.h"

#include <QHash>
#include <QSet>

namespace ringside {

/// What the organiser has said of students' entrants, for when their files are searched again.
class KeptDecisions {
public:
    /// Takes its ruling, its student's role and the choice of its attempt.
    void keep(const Entrant& entrant);
    void keepRemoved(const Entrant& entrant);
    void forgetRemoved() { m_removed.clear(); }

    void applyTo(std::vector<Entrant>& entrants) const;

private:
    /// By student and main file.
    QHash<QString, Ruling> m_rulings;
    QSet<QString> m_removed;
    /// By student.
    QHash<QString, Submission::Role> m_roles;
    QHash<QString, int> m_attempts;
};

} // namespace ringside
