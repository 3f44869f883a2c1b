#pragma once

#include "document/Job.h"

#include <QWizardPage>

class QLabel;
class QLineEdit;

namespace ringside {

struct Draft;
class PathField;

/// Says what will be played, and creates the file.
class SummaryPage : public QWizardPage {
    Q_OBJECT

public:
    explicit SummaryPage(Draft& draft);

    void initializePage() override;
    bool isComplete() const override;
    /// Starts writing the file, and accepts the wizard once it is there.
    bool validatePage() override;

private:
    QString problem() const;
    void showProblem(const QString& text);

    Draft& m_draft;
    QLabel* m_facts;
    QLabel* m_found;
    QLabel* m_luck;
    QLineEdit* m_seed;
    PathField* m_path;
    QLabel* m_problem;
    bool m_isCreated = false;
    Job m_creating;
};

} // namespace ringside
