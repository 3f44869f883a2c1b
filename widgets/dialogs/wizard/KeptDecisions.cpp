#include "dialogs/wizard/KeptDecisions.h"

namespace ringside {
namespace {

QString ownerKeyOf(const Entrant& entrant) {
    return entrant.submission.joined(&Student::key);
}

QString botKeyOf(const Entrant& entrant) {
    const Version* version = entrant.submission.version();
    return ownerKeyOf(entrant) + u'\n' + (version ? version->mainPath() : entrant.origin);
}

} // namespace

void KeptDecisions::keep(const Entrant& entrant) {
    const Submission& submission = entrant.submission;
    if (submission.students.empty())
        return;
    m_rulings[botKeyOf(entrant)] = entrant.ruling;
    m_roles[ownerKeyOf(entrant)] = submission.role;
    if (submission.isChosen && submission.version() && submission.versions.back().attempt > 1)
        m_attempts[ownerKeyOf(entrant)] = submission.version()->attempt;
}

void KeptDecisions::keepRemoved(const Entrant& entrant) {
    if (!entrant.submission.students.empty())
        m_removed << botKeyOf(entrant);
}

void KeptDecisions::applyTo(std::vector<Entrant>& entrants) const {
    for (Entrant& entrant : entrants) {
        const int attempt = m_attempts.value(ownerKeyOf(entrant));
        // Within an attempt, the likeliest is last.
        for (int index = 0; index < std::ssize(entrant.submission.versions); ++index) {
            if (entrant.submission.versions[index].attempt == attempt) {
                entrant.useVersion(index);
                entrant.submission.isChosen = true;
            }
        }
        entrant.submission.role = m_roles.value(ownerKeyOf(entrant), entrant.submission.role);
        entrant.ruling = m_rulings.value(botKeyOf(entrant), entrant.ruling);
    }
    std::erase_if(entrants, [this](const Entrant& entrant) { return m_removed.contains(botKeyOf(entrant)); });
}

} // namespace ringside
