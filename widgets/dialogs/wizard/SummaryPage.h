#pragma once

#include "document/BackgroundJob.h"

#include <QWizardPage>

class QLabel;
class QLineEdit;

namespace ringside {

struct TournamentDraft;
class PathField;

/// Says what will be played, and creates the file.
class SummaryPage : public QWizardPage {
    Q_OBJECT

public:
    explicit SummaryPage(TournamentDraft& draft);

    void initializePage() override;
    bool isComplete() const override;
    /// Starts writing the file, and accepts the wizard once it is there.
    bool validatePage() override;

private:
    QString problem() const;
    void showProblem(const QString& text);

    TournamentDraft& m_draft;
    QLabel* m_facts;
    QLabel* m_found;
    QLabel* m_luck;
    QLineEdit* m_seed;
    PathField* m_path;
    QLabel* m_problem;
    bool m_isCreated = false;
    BackgroundJob m_creating;
};

} // namespace ringside
