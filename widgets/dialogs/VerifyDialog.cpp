#include "dialogs/VerifyDialog.h"

#include "document/Document.h"
#include "run/Verify.h"
#include "views/Messages.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace ringside {

VerifyDialog::VerifyDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_whose(new QComboBox),
      m_progress(new QProgressBar),
      m_summary(plainLabel(tr("Reruns the saved matches in the sandbox, and checks that every move is the "
                              "same. Nothing is changed."))),
      m_differences(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Verify Results"));
    m_whose->addItem(tr("All bots"));
    for (const Entrant& entrant : document.tournament().entrants())
        m_whose->addItem(entrant.name);
    m_progress->setValue(0);
    m_summary->setObjectName("verifySummary");
    m_differences->setObjectName("differences");
    m_differences->setAccessibleName(tr("Matches that differ"));
    m_differences->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_start = buttons->addButton(tr("&Verify"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("startVerifying");
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Matches of:"), m_whose);
    for (QWidget* row : QWidgetList{m_summary, m_progress, m_differences, buttons})
        form->addRow(row);
    resize(640, 380);

    connect(buttons, &QDialogButtonBox::accepted, this, &VerifyDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &QObject::destroyed, this, &QDialog::reject);
    connect(m_differences, &QListWidget::itemClicked, &document, [&document](const QListWidgetItem* item) {
        if (const int match = item->data(Qt::UserRole).toInt();
            match <= std::ssize(document.tournament().results()))
            document.selection().select({{}, match});
    });
    connect(&m_verifying, &BackgroundJob::ended, this, [this] { m_start->setEnabled(true); });
    connect(&m_verifying, &BackgroundJob::failed, this, [this](const JobError& problem) {
        Messages::show(this, problem, [this] {
            m_document.setIsolation(Isolation::None);
            start();
        });
    });
}

void VerifyDialog::start() {
    m_start->setEnabled(false);
    m_differences->clear();
    m_progress->setValue(0);
    const std::optional<EntrantId> entrant =
        m_whose->currentIndex() > 0 ? std::optional(m_whose->currentIndex() - 1) : std::nullopt;
    m_verifying.start([this, entrant, path = m_document.path(),
                       runOptions = RunOptions{defaultJobs(), m_document.isolation()}](
                          const BackgroundJob::Context& context) {
        const Verification verification =
            verifyTournament(path, entrant, runOptions, context.stop, [&](int done, int total) {
                if (done % (total / 100 + 1) == 0)
                    context.post([this, percent = static_cast<int>(100.0 * done / total)] {
                        m_progress->setValue(percent);
                    });
            });
        context.post([this, verification] {
            const Colours colours(palette());
            m_progress->setValue(100);
            showNote(*m_summary, verification.summary(),
                     verification.differences.empty() ? colours.good : colours.bad);
            for (const auto& [match, difference] : verification.differences)
                (new QListWidgetItem(tr("Match %1: %2").arg(QString::number(match), difference),
                                     m_differences))
                    ->setData(Qt::UserRole, match);
        });
    });
}

} // namespace ringside
