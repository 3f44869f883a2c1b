#include "dialogs/AdditionsDialog.h"

#include "views/EntrantReview.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace ringside {

AdditionsDialog::AdditionsDialog(const std::vector<Addition>& additions, bool leavesMatches, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Bots Added or Updated"));
    QStringList lines;
    QStringList unchanged;
    std::vector<Entrant> withFindings;
    for (const Addition& addition : additions) {
        // A whole class that is added again has few changes.
        const bool isUnchanged = addition.outcome == Addition::Outcome::Unchanged;
        (isUnchanged ? unchanged : lines) << addition.summary();
        if (!addition.entrant.findings.empty() && !isUnchanged &&
            addition.outcome != Addition::Outcome::NotSubmitted)
            withFindings.push_back(addition.entrant);
    }
    auto* summary = new QPlainTextEdit((lines + unchanged).join(u'\n'));
    summary->setObjectName("additions");
    summary->setAccessibleName(windowTitle());
    summary->setReadOnly(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary, 1);
    resize(withFindings.empty() ? QSize(620, additions.size() > 3 ? 300 : 150) : QSize(980, 620));
    if (!withFindings.empty()) {
        auto* review = new EntrantReview;
        review->setEntrants(withFindings);
        review->showEntrant(0);
        layout->addWidget(review, 4);
    }
    if (leavesMatches)
        layout->addWidget(headingLabel(tr("There are matches left to play. Press Run.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace ringside
