#pragma once

#include "document/BackgroundJob.h"

#include <QWizardPage>

class QLabel;

namespace ringside {

struct TournamentDraft;
class RefereeForm;

/// For another game: its referee, and a trial match under it.
class RefereePage : public QWizardPage {
    Q_OBJECT

public:
    explicit RefereePage(TournamentDraft& draft);

    bool isComplete() const override;
    /// Starts reading the referee's files, and goes on once they are in.
    bool validatePage() override;

private:
    void readFiles(const std::function<void()>& onRead);

    TournamentDraft& m_draft;
    RefereeForm* m_form;
    QLabel* m_problem;
    bool m_isRead = false;
    BackgroundJob m_reading;
};

} // namespace ringside
