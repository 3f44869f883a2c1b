#include "views/Messages.h"

#include "document/BackgroundJob.h"

#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace ringside {

void Messages::show(QWidget* parent, const JobError& problem, const std::function<void()>& onUnconfined) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Ringside"), {}, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(problem.message);
    if (problem.isMissingSandbox && onUnconfined) {
        box->setText(problem.message + "\n\n" +
                     tr("Without the sandbox, bots have full access to your files and network."));
        const QPushButton* unconfined =
            box->addButton(tr("Run &Without Sandbox"), QMessageBox::DestructiveRole);
        QObject::connect(unconfined, &QPushButton::clicked, parent, onUnconfined);
        box->setDefaultButton(QMessageBox::Close);
    }
    box->open();
}

void Messages::inform(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Information, tr("Ringside"), {}, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text.left(1500));
    box->open();
}

void Messages::about(QWidget* parent) {
    QMessageBox::about(parent, tr("About Ringside"),
                       tr("<h3>Ringside %1</h3><p>A tournament manager for game-playing programs.</p>")
                           .arg(RINGSIDE_VERSION));
}

QStringList droppedPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace ringside
