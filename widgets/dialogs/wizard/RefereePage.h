#pragma once

#include "document/Job.h"

#include <QWizardPage>

class QLabel;

namespace ringside {

struct Draft;
class RefereeForm;

/// For another game: its referee, and a trial match under it.
class RefereePage : public QWizardPage {
    Q_OBJECT

public:
    explicit RefereePage(Draft& draft);

    bool isComplete() const override;
    /// Starts reading the referee's files, and goes on once they are in.
    bool validatePage() override;

private:
    void readFiles(const std::function<void()>& onRead);

    Draft& m_draft;
    RefereeForm* m_form;
    QLabel* m_problem;
    bool m_isRead = false;
    Job m_reading;
};

} // namespace ringside
