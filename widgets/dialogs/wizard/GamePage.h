#pragma once

#include <QWizardPage>

namespace ringside {

struct TournamentDraft;

class GamePage : public QWizardPage {
    Q_OBJECT

public:
    explicit GamePage(TournamentDraft& draft);
};

} // namespace ringside
