#pragma once

#include "document/Draft.h"

#include <QWizard>

namespace ringside {

/// Game, entrants, rules, summary. When it is accepted, the draft's file exists.
class TournamentWizard : public QWizard {
    Q_OBJECT

public:
    TournamentWizard(Draft draft, QWidget* parent);

    int nextId() const override;
    const Draft& draft() const { return m_draft; }

private:
    Draft m_draft;
};

} // namespace ringside
