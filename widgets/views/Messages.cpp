#include "views/Messages.h"

#include "document/BackgroundJob.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QUrl>
#include <QVBoxLayout>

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

void Messages::showLongText(QWidget* parent, const QString& title, const QString& heading,
                            const QString& text) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* view = new QPlainTextEdit(text);
    view->setObjectName("longText");
    view->setAccessibleName(title);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* row : QWidgetList{plainLabel(heading), view, buttons})
        layout->addWidget(row);
    dialog->resize(640, 380);
    dialog->open();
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
