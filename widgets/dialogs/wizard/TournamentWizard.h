#pragma once

#include "document/TournamentDraft.h"

#include <QWizard>

namespace ringside {

/// Game, entrants, rules, summary. When it is accepted, the draft's file exists.
class TournamentWizard : public QWizard {
    Q_OBJECT

public:
    TournamentWizard(TournamentDraft draft, QWidget* parent);

    int nextId() const override;
    const TournamentDraft& draft() const { return m_draft; }

private:
    TournamentDraft m_draft;
};

} // namespace ringside
