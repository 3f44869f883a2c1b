#include "dialogs/EnvironmentDialog.h"

#include "core/Error.h"
#include "dialogs/PathField.h"
#include "platform/Environment.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace ringside {

namespace {

void useChosenEnvironments(QStringList folders) {
    folders.removeAll(QString());
    useEnvironments(folders);
}

} // namespace

void EnvironmentDialog::restore() {
    useChosenEnvironments(QSettings().value("environments").toStringList());
}

EnvironmentDialog::EnvironmentDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Environment"));
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(plainLabel(
        tr("Bots and games normally see only the system's programs and libraries. Choose a folder to let "
           "them use its own, such as numpy in a virtual environment. They cannot change it.")));
    const QStringList chosen = QSettings().value("environments").toStringList();
    auto* python = new PathField("pythonEnvironment", QFileDialog::AcceptOpen, QString());
    auto* java = new PathField("javaEnvironment", QFileDialog::AcceptOpen, QString());
    for (int index = 0; PathField * field : {python, java}) {
        field->setForFolder(true);
        field->setPath(chosen.value(index++));
    }
    form->addRow(tr("&Virtual or conda environment:"), python);
    for (const QString& active : activeEnvironments()) {
        auto* use = new QPushButton(withoutMnemonic(tr("Use the active one: %1").arg(active)));
        use->setAutoDefault(false);
        connect(use, &QPushButton::clicked, python, [python, active] { python->setPath(active); });
        form->addRow(QString(), use);
    }
    form->addRow(tr("&JDK:"), java);
    QLabel* note = plainLabel();
    note->setObjectName("environmentNote");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("useEnvironment");
    form->addRow(note);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        try {
            const QStringList folders{python->path(), java->path()};
            useChosenEnvironments(folders);
            QSettings().setValue("environments", folders);
            accept();
        } catch (const Error& error) {
            showNote(*note, error.message(), Colours(palette()).bad);
        }
    });
}

} // namespace ringside
